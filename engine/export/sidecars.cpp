#include "engine/base/files.h"
#include "engine/export/cells.h"
#include "engine/export/exportformat.h"
#include "engine/export/xmp.h"
#include "engine/image/photoformat.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

QString stemOf(const QString &file)
{
    return file.chopped(QFileInfo(file).fileName().size() - QFileInfo(file).completeBaseName().size());
}

/// Lightroom reads NAME.xmp, and for RAW files only; digiKam and darktable read NAME.EXT.xmp. Any that exist are used,
/// but where files share a name, the first kind is the RAW file's.
QStringList sidecarsOf(const QString &file, bool sharesItsName)
{
    const PhotoFormat format = photoFormatOf(file);
    const bool isRaw = format == PhotoFormat::Raw
        || (format == PhotoFormat::Tiff && !QFileInfo(file).suffix().startsWith(u"tif", Qt::CaseInsensitive));
    QStringList existing{file + u".xmp"_s, file + u".XMP"_s};
    if (isRaw || !sharesItsName)
        existing << stemOf(file) + u".xmp"_s << stemOf(file) + u".XMP"_s;
    existing.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return existing.isEmpty() ? QStringList((isRaw ? stemOf(file) : file) + u".xmp"_s) : existing;
}

Keywords keywordsOf(const QList<const Survey::Entry *> &entries, const Survey &survey)
{
    Keywords keywords;
    QStringList deciders;
    QStringList probabilities;
    for (const Survey::Entry *entry : entries) {
        QStringList lineage;
        for (const Taxon &taxon : entry->lineage())
            lineage.append(taxon.displayName());
        keywords.lineages.append(lineage.isEmpty() ? QStringList(keyOf(entry->finding)) : lineage);
        deciders.append(entry->decision ? u"person"_s : u"machine"_s);
        probabilities.append(cells::number(entry->probability));
    }
    keywords.properties = {{u"DecidedBy"_s, deciders.join(u',')},
                           {u"Probability"_s, probabilities.join(u',')},
                           {u"Model"_s, survey.source.model},
                           {u"Settings"_s, survey.source.settings}};
    return keywords;
}

Result<Notes> writeSidecars(const Survey &survey, const Destination &destination)
{
    QHash<QString, QSet<QString>> filesByStem;
    for (const Survey::Entry &entry : survey.entries)
        filesByStem[stemOf(entry.cutout.file)].insert(entry.cutout.file);
    QMap<QString, QList<const Survey::Entry *>> entriesBySidecar;
    for (const Survey::Entry &entry : survey.entries) {
        if (entry.photo->encoded && entry.finding != Finding::Waiting) {
            for (const QString &sidecar :
                 sidecarsOf(entry.cutout.file, filesByStem[stemOf(entry.cutout.file)].size() > 1))
                entriesBySidecar[sidecar].append(&entry);
        }
    }
    QStringList faults;
    for (const auto &[path, entries] : entriesBySidecar.asKeyValueRange()) {
        if (destination.stop.stop_requested())
            return stopped();
        const Result<> written =
            (QFileInfo::exists(path) ? readFile(path) : QByteArray())
                .and_then([&](const QByteArray &packet) {
                    return withKeywords(packet, keywordsOf(entries, survey)).transform_error([&](const QString &cause) {
                        return Tr::tr("%1 is left as it is, since it cannot be read (%2).").arg(path, cause);
                    });
                })
                .and_then([&](const QByteArray &packet) { return writeFile(path, packet); });
        if (!written)
            faults.append(written.error());
    }
    const QString count = Tr::tr("Sidecars written: %L1 of %L2.")
                              .arg(entriesBySidecar.size() - faults.size())
                              .arg(entriesBySidecar.size());
    if (!faults.isEmpty())
        return failure((QStringList(count) + faults.mid(0, 3)).join(u' '));
    return Notes{count};
}

} // namespace

ExportFormat sidecarFormat()
{
    return {u"xmp"_s,
            Phrase{QT_TRANSLATE_NOOP("taxoscope::Tr", "Keywords in XMP sidecars")},
            Phrase{QT_TRANSLATE_NOOP(
                "taxoscope::Tr",
                "A small file beside each photo, for digiKam, darktable and Lightroom. Those that exist keep all "
                "that they hold.")},
            ExportFormat::Target::BesidePhotos,
            {},
            writeSidecars};
}

} // namespace taxoscope
