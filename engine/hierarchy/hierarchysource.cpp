#include "engine/hierarchy/hierarchysource.h"

#include "engine/base/csv.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

Result<Hierarchy> fromLabels(const QString &labels)
{
    const auto rows = parseCsv(QStringView(labels).sliced(labels.startsWith(QChar::ByteOrderMark) ? 1 : 0));
    if (!rows)
        return failure(Tr::tr("The labels cannot be read: %1; write them as a,b,\"c, d\".").arg(rows.error()));
    std::vector<Hierarchy::Entry> entries{{{u"labels"_s}, noNode}};
    for (const CsvRow &row : *rows) {
        for (const QString &label : row.cells) {
            if (!label.trimmed().isEmpty())
                entries.push_back({{label}, rootNode});
        }
    }
    if (entries.size() == 1)
        return failure(Tr::tr("There are no labels; list them with commas between."));
    return Hierarchy(std::move(entries));
}

Result<Hierarchy> fromNameOrPath(const QString &nameOrPath, const ImportOptions &options, QStringList *notes)
{
    const bool isBundled = bundledHierarchies().contains(nameOrPath);
    if (!isBundled && !QFileInfo::exists(nameOrPath)) {
        return failure(Tr::tr("There is no hierarchy “%1”; give the path of a file, or one of: %2.")
                           .arg(nameOrPath, bundledHierarchies().join(u", ")));
    }
    return Input::open(isBundled ? u":/hierarchies/%1.json"_s.arg(nameOrPath) : nameOrPath)
        .and_then([&](const Input &input) { return importHierarchy(input, options, notes); });
}

} // namespace

QStringList bundledHierarchies()
{
    return {u"wildlife"_s, u"camera-trap"_s, u"birds-200"_s, u"flowers-102"_s,
            u"food-101"_s, u"ucf-101"_s,     u"sun-324"_s,   u"imagenet"_s};
}

QString HierarchySource::title() const
{
    return labels ? labels->simplified() : QFileInfo(nameOrPath).fileName();
}

Result<HierarchyPtr> HierarchySource::load(QStringList *notes) const
{
    return (labels ? fromLabels(*labels) : fromNameOrPath(nameOrPath, options, notes))
        .transform([](Hierarchy hierarchy) { return std::make_shared<const Hierarchy>(std::move(hierarchy)); });
}

} // namespace taxoscope
