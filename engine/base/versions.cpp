#include "engine/base/versions.h"

#include <curl/curl.h>
#include <dnnl.h>
#include <opencv2/core/utility.hpp>
#include <sqlite3.h>
#include <torch/headeronly/version.h>

using namespace Qt::StringLiterals;

namespace taxoscope {

QStringList libraryVersions()
{
    const dnnl_version_t &dnnl = *dnnl_version();
    return {u"Qt %1"_s.arg(qVersion()),
            u"libtorch %1"_s.arg(TORCH_VERSION),
            u"oneDNN %1.%2.%3"_s.arg(dnnl.major).arg(dnnl.minor).arg(dnnl.patch),
            u"OpenCV %1"_s.arg(cv::getVersionString().c_str()),
            u"SQLite %1"_s.arg(sqlite3_libversion()),
            u"libcurl %1"_s.arg(curl_version_info(CURLVERSION_NOW)->version)};
}

} // namespace taxoscope
