#include "engine/hierarchy/formats/format.h"
#include "engine/hierarchy/formats/jsonformat.h"

#include <algorithm>

using namespace Qt::StringLiterals;
using namespace taxoscope;

/// libFuzzer's target for the format that TAXOSCOPE_FUZZ_FORMAT names. Whatever it reads must survive JSON.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size) // NOLINT(readability-identifier-naming)
{
    static const QString name = qEnvironmentVariable("TAXOSCOPE_FUZZ_FORMAT");
    static const HierarchyFormat &format = *std::ranges::find(formats(), name, &HierarchyFormat::name);
    Input input{u"input."_s + format.suffixes.value(0, u"txt"_s),
                QString::fromUtf8(data, static_cast<qsizetype>(size))};
    if (name == u"spreadsheet") {
        input.path = u"input.xlsx"_s;
        input.members = {u"xl/worksheets/sheet1.xml"_s, u"xl/sharedStrings.xml"_s};
    } else if (name == u"darwin-core") {
        input.members = {u"meta.xml"_s, u"taxon.txt"_s, u"names.txt"_s};
    }
    if (!input.members.isEmpty()) { // form feeds part its files
        input.readMember = [&](const QString &member) {
            return input.text.split(u'\f').value(input.members.indexOf(member));
        };
    }
    if (const Result<Hierarchy> read = importHierarchy(input)) {
        const QString json = formatJsonHierarchy(*read);
        if (parseJsonHierarchy(json, {}).transform(formatJsonHierarchy) != json)
            std::abort();
    }
    return 0;
}
