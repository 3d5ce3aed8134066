#include "engine/describing/publisheddescriptions.h"

#include "engine/base/files.h"
#include "engine/hierarchy/leafmatcher.h"
#include "engine/net/http.h"
#include "engine/prompts/descriptionformat.h"

#include <QDir>
#include <QStandardPaths>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// A data set is recognised by a few classes that no other list is likely to have together.
QString dataSetOf(const HierarchyPtr &hierarchy)
{
    const QMap<QString, QStringList> telltales{
        {u"cub-200"_s, {u"least auklet"_s, u"slaty backed gull"_s, u"green kingfisher"_s}},
        {u"food-101"_s, {u"beef tartare"_s, u"takoyaki"_s, u"baby back ribs"_s}},
        {u"ucf-101"_s, {u"playing tabla"_s, u"pommel horse"_s, u"tennis swing"_s}},
        {u"sun-324"_s, {u"anechoic chamber"_s, u"driveway"_s, u"aquarium"_s}},
        {u"imagenet"_s, {u"rain barrel"_s, u"gila monster"_s, u"polaroid camera"_s}}};
    const LeafMatcher matcher(hierarchy);
    for (const auto &[name, classes] : telltales.asKeyValueRange()) {
        if (std::ranges::none_of(classes, [&](const QString &label) { return matcher.leavesNamed(label).isEmpty(); }))
            return name;
    }
    return {};
}

/// With %1 for the data set.
QList<DescriptionFile> filesFor(const MethodChoice &choice)
{
    const auto ours = [](const QString &part) {
        return u"Ours/chatgpt/ours_{part}/%1-ours-{part}-1.00-temp-150-mtokens.json"_s.replace(u"{part}"_s, part);
    };
    const QString vcd = u"VCD/%1-vcd-0.00-temp-100-mtokens.json"_s;
    const QMap<QString, QString> byTag{{u"lp"_s, ours(u"LP"_s)},
                                       {u"ap"_s, ours(u"AP"_s)},
                                       {u"g"_s, ours(u"path"_s)},
                                       {u"haprompts"_s, ours(u"full"_s)},
                                       {u"cupl"_s, u"CuPL/%1-cupl-0.99-temp-50-mtokens.json"_s},
                                       {u"vcd"_s, vcd},
                                       {u"names"_s, vcd},
                                       {u"hiec"_s, u"HIE_Cluster/%1-hiec-1.00-temp.json"_s},
                                       {u"hiet"_s, u"HIE_Tree/%1-hiet-1.00-temp.json"_s}};
    const bool byGroup = choice.leavesGroupsOut();
    QList<DescriptionFile> files;
    for (const QString &tag : byGroup ? questionGroups() : QStringList(choice.name)) {
        if (byTag.contains(tag))
            files.append({byTag[tag], tag, u"ChatGPT"_s});
    }
    return files;
}

Result<> downloadTo(const QString &path, const QUrl &url, const std::stop_token &stop)
{
    return fetch({url}, stop)
        .transform_error([&](const QString &cause) {
            return Tr::tr("Cannot fetch the published descriptions from %1 (%2); check the network and try again.")
                .arg(url.host(), cause);
        })
        .and_then([&](const QByteArray &body) {
            // A proxy's login page must not stay in the cache.
            return parseDescriptions(QString::fromUtf8(body), url.toString()).and_then([&](const auto &) {
                QDir().mkpath(QFileInfo(path).path());
                return writeFile(path, body);
            });
        });
}

Result<QList<DescriptionFile>> fetchPublished(const MethodChoice &choice, const HierarchyPtr &hierarchy,
                                              const std::stop_token &stop)
{
    QList<DescriptionFile> files = filesFor(choice);
    const QString dataSet = dataSetOf(hierarchy);
    if (dataSet.isEmpty())
        return failure(Tr::tr("Descriptions are published only for the classes of CUB-200, Food-101, UCF-101, SUN-324 "
                              "and ImageNet; for these, ask an LLM."));
    const QString home = qEnvironmentVariable("TAXOSCOPE_PUBLISHED_URL",
                                              u"https://raw.githubusercontent.com/ltong1130ztr/HAPrompts/"
                                              "f01db0226fc81865e6f37462585adcf7a1266829/image_prompts"_s);
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)
                      + u"/taxoscope/published"_s);
    for (DescriptionFile &file : files) {
        const QUrl url(home + u'/' + file.path.arg(dataSet));
        file.path = folder.filePath(u"published-%1-%2.json"_s.arg(dataSet, file.tag));
        if (const Result<> got = QFileInfo::exists(file.path) ? Result<>() : downloadTo(file.path, url, stop); !got)
            return failure(got.error());
    }
    return files;
}

} // namespace

Result<LoadedDescriptions> fetchDescriptions(QList<DescriptionFile> files, const MethodChoice &choice,
                                             const HierarchyPtr &hierarchy, const std::stop_token &stop)
{
    const bool asksForThem =
        files.removeIf([](const DescriptionFile &file) { return file.path == publishedFiles; }) > 0;
    if (!asksForThem || filesFor(choice).isEmpty())
        return loadDescriptions(files, hierarchy);
    return fetchPublished(choice, hierarchy, stop).and_then([&](const auto &fetched) {
        return loadDescriptions(files + fetched, hierarchy);
    });
}

bool hasPublishedDescriptions(const MethodChoice &choice)
{
    return !filesFor(choice).isEmpty();
}

} // namespace taxoscope
