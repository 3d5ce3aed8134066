#include "engine/evaluation/labels.h"

#include "engine/base/csv.h"
#include "engine/base/files.h"
#include "engine/image/pathindex.h"

#include <QDir>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

QSet<NodeId> leavesFor(const QString &label, const LeafMatcher &matcher)
{
    if (const QSet<NodeId> whole = matcher.leavesFor(label); whole.size() == 1)
        return whole;
    QSet<NodeId> leaves;
    for (const QString &folder : label.split(u'/', Qt::SkipEmptyParts)) {
        if (const QSet<NodeId> found = matcher.leavesFor(folder); found.size() == 1)
            leaves.unite(found);
    }
    return leaves;
}

} // namespace

NodeId leafForLabel(const QString &label, const LeafMatcher &matcher)
{
    const QSet<NodeId> leaves = leavesFor(label, matcher);
    return leaves.size() == 1 ? *leaves.cbegin() : noNode;
}

QString whyUnmatched(const QString &label, const LeafMatcher &matcher)
{
    if (leavesFor(label, matcher).size() > 1)
        return Tr::tr("“%1” names two classes; move or rename the inner folder.").arg(label);
    return matcher.match(label.section(u'/', -1)).error_or(QString());
}

Result<LabelTable> LabelTable::read(const QString &file, const QStringList &paths, Holds holds)
{
    const QString labels = holds == Holds::Truth ? u"label|truth|species|class|name"_s
                                                 : u"prediction|predicted|candidate_1|label|species|class|name"_s;
    const auto fault = [&](const QString &cause) {
        return Tr::tr("%1 is not a table of files and labels: %2; correct it and try again.").arg(file, cause);
    };
    const auto rows = readTextFile(file).and_then([&](const QString &text) {
        return parseTable(text, {u"file|filename|file_name|filepath|path|image|photo"_s, labels})
            .transform_error(fault);
    });
    if (!rows)
        return failure(rows.error());
    const PathIndex index(paths, file);
    LabelTable table;
    for (const auto &[line, cells] : *rows) {
        const QString &name = cells.first();
        const QString label = cells.last().trimmed();
        if (name.isEmpty() || label.isEmpty())
            continue;
        const auto [meant, depth, beside] = index.find(name);
        if (meant.size() > 1)
            return failure(fault(Tr::tr("“%1” on line %2 fits several photos, so it needs its folder")
                                     .arg(name, QString::number(line))));
        if (meant.isEmpty())
            table.others.append({beside, label});
        else if (*table.labelByPath.tryInsert(meant.first(), label).iterator != label)
            return failure(fault(Tr::tr("line %1 gives “%2” a second label").arg(QString::number(line), name)));
    }
    return table;
}

Result<OutsideRun> OutsideRun::read(const QString &file, const Run &known, const LeafMatcher &matcher)
{
    return LabelTable::read(file, known.paths, LabelTable::Holds::Predictions)
        .and_then([&](const LabelTable &table) -> Result<OutsideRun> {
            if (table.labelByPath.isEmpty())
                return failure(Tr::tr("%1 names none of the labelled photos.").arg(file));
            OutsideRun outside;
            QHash<QString, NodeId> leafByLabel;
            QStringList paths;
            std::vector<Outcome> outcomes;
            for (const auto &[path, outcome] : std::views::zip(known.paths, known.outcomes)) {
                const QString label = table.labelByPath.value(path);
                if (!leafByLabel.contains(label))
                    leafByLabel.insert(label, leafForLabel(label, matcher));
                if (leafByLabel[label] != noNode) {
                    paths.append(path);
                    outcomes.push_back({outcome.truth, leafByLabel[label]});
                } else if (!label.isEmpty()) {
                    ++outside.unmatched[label];
                }
            }
            if (const qsizetype missing = known.paths.size() - table.labelByPath.size(); missing > 0)
                outside.warnings.append(
                    Tr::tr("Labelled photos that %1 has no prediction for: %2.").arg(file, QString::number(missing)));
            if (!outside.unmatched.isEmpty()) {
                outside.warnings.append(Tr::tr("Photos left out of %1, since their prediction matches no class: %2. %3")
                                            .arg(file, QString::number(table.labelByPath.size() - paths.size()),
                                                 whyUnmatched(outside.unmatched.firstKey(), matcher)));
            }
            RunInfo info{QFileInfo(file).completeBaseName(),
                         {},
                         Tr::tr("predictions from %1").arg(QFileInfo(file).fileName()),
                         false,
                         known.hierarchyTitle};
            if (const qsizetype lacking = known.paths.size() - paths.size(); lacking > 0)
                info.settings += u"; "_s + Tr::tr("photos left out for want of a usable one: %L1").arg(lacking);
            outside.run = std::make_shared<Run>(info, known.hierarchy, paths, outcomes);
            return outside;
        });
}

} // namespace taxoscope
