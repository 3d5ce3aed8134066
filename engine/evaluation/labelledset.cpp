#include "engine/evaluation/labelledset.h"

#include "engine/base/files.h"

namespace taxoscope {

Result<LabelledSet> LabelledSet::read(const QString &folder, const LeafMatcher &matcher, const QString &table,
                                      const QHash<QString, NodeId> &decided, const QHash<QString, QString> &stored)
{
    FoundPhotos found = findPhotos({folder});
    const Result<LabelTable> rows = table.isEmpty() ? LabelTable() : LabelTable::read(table, found.paths());
    if (!rows)
        return failure(rows.error());
    LabelledSet set{{}, {}, std::move(found.skipped)};
    for (const auto &[file, label] : rows->others)
        set.skipped.push_back({file, Tr::tr("It is in the table, but not in the folder.")});
    QHash<QString, NodeId> leafByLabel;
    for (const PhotoFile &photo : found.photos) {
        const QString whole = absolutePath(photo.path);
        const QString label =
            table.isEmpty() ? stored.value(whole, photo.subfolder()) : rows->labelByPath.value(photo.path);
        if (decided.value(whole, rootNode) == noNode) {
            set.skipped.push_back(
                {photo.path, Tr::tr("It was decided as something other than a class of this hierarchy.")});
            continue;
        }
        const auto [known, isNew] = leafByLabel.tryInsert(label, noNode);
        if (isNew)
            *known = leafForLabel(label, matcher);
        const NodeId leaf = decided.value(whole, *known);
        if (leaf != noNode && !matcher.hierarchy().node(leaf).isActive) {
            set.skipped.push_back({photo.path, Tr::tr("Its class is switched off.")});
        } else if (leaf != noNode) {
            set.paths.append(photo.path);
            set.truth.insert(photo.path, leaf);
            set.labelled.insert(photo.path, *known);
        } else if (label.isEmpty()) {
            set.skipped.push_back({photo.path,
                                   table.isEmpty() ? Tr::tr("It is not in a class subfolder.")
                                                   : Tr::tr("The table has no label for it.")});
        } else if (isNew) {
            set.skipped.push_back(
                {table.isEmpty() ? photo.path.section(u'/', 0, -2) : label, whyUnmatched(label, matcher)});
        }
    }
    return set;
}

Result<LabelledSet> LabelledSet::readExamples(const QString &folder, const LeafMatcher &matcher)
{
    return read(absolutePath(folder), matcher).and_then([&](const LabelledSet &set) -> Result<LabelledSet> {
        if (!set.paths.isEmpty())
            return set;
        return failure(Tr::tr("%1 holds no examples; they go in subfolders named after their classes. %2")
                           .arg(folder, set.skipped.empty() ? QString() : set.skipped.front().reason)
                           .trimmed());
    });
}

} // namespace taxoscope
