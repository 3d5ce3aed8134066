#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/commands/table.h"
#include "engine/hierarchy/frequencies.h"
#include "engine/lookup/lookup.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// Lists what is left for review on standard output.
Result<Hierarchy> reviewed(const Hierarchy &hierarchy, NameMatches matches, QHash<QString, int> accepted)
{
    Table table{{Tr::tr("Name"), Tr::tr("Why"), Tr::tr("Candidates")}};
    qsizetype found = 0;
    for (auto &&[leaf, match] : matches.asKeyValueRange()) {
        const QString &name = hierarchy.node(leaf).name;
        if (const int number = accepted.value(name); number >= 1 && number <= match.candidates.size())
            match.chosen = accepted.take(name) - 1;
        found += match.chosen ? 1 : 0;
        for (qsizetype index = 0; !match.chosen && index < std::max<qsizetype>(match.candidates.size(), 1); ++index) {
            const QString candidate = match.candidates.isEmpty()
                ? QString()
                : u"%1. %2"_s.arg(QString::number(index + 1), match.candidateText(index));
            table.append(index == 0 ? QStringList{name, match.reason(), candidate} : QStringList{{}, {}, candidate});
        }
    }
    if (!accepted.isEmpty())
        return failure(Tr::tr("There is no candidate %1 for “%2”; run it without --accept to see them.")
                           .arg(QString::number(*accepted.begin()), accepted.begin().key()));
    console::tell(Tr::tr("Found: %L1 of %L2.").arg(found).arg(matches.size()));
    if (found < matches.size())
        console::tell(Tr::tr("The rest stay as they are, unless you --accept a candidate."));
    return (table.size() > 1 ? console::writeResults(formatTable(table, Format::Aligned)) : Result<>()).and_then([&] {
        return withMatches(hierarchy, matches);
    });
}

Result<Hierarchy> changed(const HierarchyPtr &hierarchy, const Options &options)
{
    if (options.command == Command::LookUpNames)
        return console::lookup().names(*hierarchy, options.reference).and_then([&](const NameMatches &matches) {
            return reviewed(*hierarchy, matches, options.accepted);
        });
    if (options.command == Command::GroupClasses)
        return console::lookup().grouping(*hierarchy, options.llm);
    if (!options.counts.isEmpty())
        return withImportedCounts(hierarchy, options.counts);
    return options.captions.isEmpty()
        ? *hierarchy
        : withCountedCaptions(*hierarchy, options.captions, {}, console::lookup().progress);
}

} // namespace

Result<> makeHierarchy(const Options &options)
{
    const auto made = [&] {
        if (options.command == Command::ListSpecies)
            return console::lookup().speciesOf(options.group, options.place);
        return console::load(options.hierarchy).and_then(std::bind_back(changed, std::cref(options)));
    };
    return checkExportable(options.output).and_then(made).and_then([&](const Hierarchy &hierarchy) {
        console::showActivity({});
        return exportHierarchy(hierarchy, options.output);
    });
}

} // namespace taxoscope
