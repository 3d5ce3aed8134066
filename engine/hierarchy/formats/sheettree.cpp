#include "engine/hierarchy/formats/sheettree.h"

#include "engine/hierarchy/formats/columns.h"
#include "engine/hierarchy/formats/sheetrecord.h"
#include "engine/hierarchy/latin.h"

#include <algorithm>
#include <ranges>

namespace taxoscope {
namespace {

bool isAboveSpecies(const QString &rank)
{
    return rank != speciesRank && knownRanks().contains(rank);
}

/// Where one row has a group's parents and another leaves them blank.
void fillBlankGroups(QList<SheetRecord> &records)
{
    const qsizetype levels = records.first().groups.size();
    for (qsizetype level = levels; level > 0; --level) {
        const auto nameAt = [&](const SheetRecord &record) {
            return (level == levels ? record.taxon : record.groups[level]).name.toCaseFolded();
        };
        QHash<QString, std::optional<Taxon>> parents; // none where rows disagree
        for (const SheetRecord &record : std::as_const(records)) {
            const Taxon &parent = record.groups[level - 1];
            if (parent.name.isEmpty() || nameAt(record).isEmpty())
                continue;
            if (std::optional<Taxon> &known = *parents.tryInsert(nameAt(record), parent).iterator;
                known && known->name != parent.name)
                known.reset();
        }
        for (SheetRecord &record : records) {
            if (record.groups.at(level - 1).name.isEmpty())
                record.groups[level - 1] = parents.value(nameAt(record)).value_or(Taxon());
        }
    }
}

/// In a checklist with nothing but ranks, each row belongs to the wider ones above it.
void takeGroupsFromOrder(QList<SheetRecord> &records)
{
    constexpr qsizetype fewestInAnIndex = 5;
    const auto nameOf = [](const SheetRecord &record) { return record.taxon.name; };
    // An alphabetical list, such as a camera-trap package's, has its groups anywhere.
    if (records.size() >= fewestInAnIndex && std::ranges::is_sorted(records, {}, nameOf))
        return;
    Lineage open;
    for (SheetRecord &record : records) {
        const bool isGroup = isAboveSpecies(record.taxon.rank);
        while (isGroup && !open.isEmpty()
               && knownRanks().indexOf(open.last().rank) >= knownRanks().indexOf(record.taxon.rank))
            open.removeLast();
        record.groups = open;
        if (isGroup)
            open.append(record.taxon);
    }
}

class Assembler
{
public:
    Assembler(const Sheet &sheet, const QString &title, bool keepsSubspecies)
        : m_records(recordsOf(sheet))
        , m_builder(title)
        , m_keepsSubspecies(keepsSubspecies)
        , m_isForgiving(sheet.isChecklist)
    {
        const bool isOurs = sheet.roles.contains(role::name) && sheet.roles.contains(role::scientific);
        m_wantsSpecies = (sheet.isChecklist || (sheet.roles.contains(role::rank) && !isOurs))
            && std::ranges::any_of(m_records,
                                   [](const SheetRecord &record) { return record.taxon.rank == speciesRank; });
    }

    Result<Hierarchy> assemble(bool hasParents)
    {
        const bool hasGroups = !m_records.first().groups.isEmpty();
        if (hasGroups)
            fillBlankGroups(m_records);
        else if (!hasParents)
            takeGroupsFromOrder(m_records);
        const bool goesByParents = hasParents && !hasGroups;
        return (goesByParents ? addByParents() : addByGroups()).and_then([&] {
            addSynonyms();
            return m_builder.build(goesByParents);
        });
    }

    /// Rows that are neither classes nor their groups, synonyms or subspecies.
    [[nodiscard]] const QStringList &leftOut() const { return m_leftOut; }

private:
    [[nodiscard]] bool isLeftOut(const SheetRecord &record)
    {
        const QString &rank = record.taxon.rank;
        const bool isOut = m_wantsSpecies && rank != speciesRank && !isAboveSpecies(rank) && !isBelowSpecies(rank)
            && (!rank.isEmpty() || !record.taxon.scientificName.contains(u' '));
        if (isOut && !record.taxon.name.isEmpty())
            m_leftOut.append(record.taxon.name);
        return isOut;
    }

    [[nodiscard]] Lineage lineageIn(const SheetRecord &record) const
    {
        Lineage lineage = record.groups;
        const Taxon &taxon = record.taxon;
        lineage.removeIf([&](const Taxon &group) {
            return group.name.isEmpty() || (!taxon.rank.isEmpty() && group.rank == taxon.rank);
        });
        if (!lineage.isEmpty() && lineage.last().name.compare(taxon.name, Qt::CaseInsensitive) == 0
            && !lineage.last().rank.isEmpty()) {
            absorb(lineage.last(), taxon);
            return lineage;
        }
        const bool isBelow = m_wantsSpecies
            && (isBelowSpecies(taxon.rank)
                || (m_isForgiving && looksLikeSpecies(taxon.name.section(u' ', 1)) && taxon.aliases.isEmpty()));
        if (isBelow)
            lineage.append(
                latinTaxon(speciesOf(taxon.scientificName.isEmpty() ? taxon.name : taxon.scientificName), speciesRank));
        if (!taxon.name.isEmpty() && (!isBelow || m_keepsSubspecies))
            lineage.append(taxon);
        return lineage;
    }

    Result<> addByGroups()
    {
        QHash<std::pair<QString, QString>, std::pair<NodeId, int>> species; // by kingdom and name, with the line
        for (const SheetRecord &record : std::as_const(m_records)) {
            const Lineage lineage = record.isSynonym || isLeftOut(record) ? Lineage() : lineageIn(record);
            if (lineage.isEmpty())
                continue;
            if (m_builder.isFull())
                return pastTheLimits();
            const Taxon &last = lineage.last();
            const std::pair key(lineage.first().rank == u"kingdom" ? lineage.first().name : QString(),
                                last.name.toCaseFolded());
            const auto earlier = last.rank == speciesRank ? species.constFind(key) : species.constEnd();
            const bool isRepeat = earlier != species.constEnd();
            const NodeId node = isRepeat && (m_isForgiving || isBelowSpecies(record.taxon.rank))
                ? earlier->first
                : m_builder.addLineage(lineage);
            if (isRepeat && node != earlier->first) {
                return failure(Tr::tr("“%1” is in other groups on line %2 than on line %3; keep one of them")
                                   .arg(last.name, QString::number(record.line), QString::number(earlier->second)));
            }
            if (last.rank == speciesRank)
                species.tryInsert(key, {node, record.line});
            else if (m_wantsSpecies && !isBelowSpecies(last.rank) && !last.scientificName.contains(u' '))
                m_builder.requireChildren(node);
            m_nodeById.insert(record.id, node);
        }
        return {};
    }

    /// Gives each record's node, or `noNode`.
    Result<QList<NodeId>> addUnlinked(QHash<QString, NodeId> &byName)
    {
        QList<NodeId> nodes;
        QHash<NodeId, const SheetRecord *> firstRecords;
        for (const SheetRecord &record : std::as_const(m_records)) {
            NodeId &node = nodes.emplaceBack(noNode);
            if (record.isSynonym || record.taxon.name.isEmpty()
                || (m_wantsSpecies && isBelowSpecies(record.taxon.rank) && !m_keepsSubspecies))
                continue;
            const QString name = record.taxon.name.toCaseFolded();
            node = record.id.isEmpty() ? byName.value(name, noNode) : m_nodeById.value(record.id, noNode);
            if (const SheetRecord *first = firstRecords.value(node)) {
                if (first->parent.compare(record.parent, Qt::CaseInsensitive) != 0
                    || first->taxon.name.toCaseFolded() != name) {
                    return failure((record.id.isEmpty()
                                        ? Tr::tr("“%1” has two parents, on lines %2 and %3; keep one of them")
                                        : Tr::tr("“%1” is the id of both line %2 and line %3; change one of them"))
                                       .arg(record.id.isEmpty() ? record.taxon.name : record.id,
                                            QString::number(first->line), QString::number(record.line)));
                }
                continue;
            }
            node = m_builder.add(rootNode, record.taxon);
            firstRecords.insert(node, &record);
            byName.tryInsert(name, node);
            m_nodeById.insert(record.id, node);
            if (m_wantsSpecies && record.taxon.rank != speciesRank && !isBelowSpecies(record.taxon.rank))
                m_builder.requireChildren(node);
        }
        m_nodeById.remove({});
        return nodes;
    }

    Result<> addByParents()
    {
        QHash<QString, NodeId> byName;
        const Result<QList<NodeId>> nodes = addUnlinked(byName);
        if (!nodes)
            return failure(nodes.error());
        for (const auto &[record, node] : std::views::zip(std::as_const(m_records), *nodes)) {
            if (node == noNode || record.parent.isEmpty())
                continue;
            NodeId parent = m_nodeById.value(record.parent, byName.value(record.parent.toCaseFolded(), noNode));
            // An id that has no row lies outside the extract; a name is a group all the same.
            if (parent == noNode
                && (record.id.isEmpty() || std::ranges::none_of(record.parent, [](QChar c) { return c.isDigit(); })))
                parent = *byName.insert(record.parent.toCaseFolded(), m_builder.add(rootNode, {record.parent}));
            if (parent != noNode)
                m_builder.move(node, parent);
        }
        return checkForCycles(*nodes);
    }

    [[nodiscard]] Result<> checkForCycles(const QList<NodeId> &nodes) const
    {
        QList<qsizetype> reachedFrom(m_builder.size(), -1);
        for (const auto &[index, start] : std::views::enumerate(nodes)) {
            NodeId node = start;
            for (; node > rootNode && reachedFrom[node] < 0; node = m_builder.parentOf(node))
                reachedFrom[node] = index;
            if (node > rootNode && reachedFrom[node] == index) {
                const SheetRecord &record = m_records[nodes.indexOf(node)];
                return failure(Tr::tr("“%1” on line %2 is its own ancestor; correct its parent")
                                   .arg(record.taxon.name, QString::number(record.line)));
            }
        }
        return {};
    }

    void addSynonyms()
    {
        for (const SheetRecord &record : std::as_const(m_records)) {
            if (const NodeId node = m_nodeById.value(record.acceptedId, noNode);
                record.isSynonym && !record.acceptedId.isEmpty() && node != noNode && !record.taxon.name.isEmpty())
                m_builder.taxon(node).synonyms.append(record.taxon.name);
        }
    }

    QList<SheetRecord> m_records;
    TreeBuilder m_builder;
    bool m_keepsSubspecies;
    bool m_isForgiving;
    bool m_wantsSpecies = false;
    QHash<QString, NodeId> m_nodeById;
    QStringList m_leftOut;
};

} // namespace

Result<Hierarchy> treeFromSheet(const Sheet &sheet, const QString &title, bool keepsSubspecies, QStringList *notes)
{
    if (std::ssize(sheet.rows) > Hierarchy::mostNodes)
        return pastTheLimits();
    if (sheet.rows.empty())
        return failure(Tr::tr("it has no classes"));
    if (std::ranges::all_of(sheet.roles, &QString::isEmpty))
        return failure(Tr::tr("no column is recognised; head them with words such as family, scientific name, name or "
                              "parent, or say what each holds"));
    for (const CsvRow &row : sheet.rows) {
        if (!std::ranges::all_of(row.cells.mid(sheet.headings.size()), &QString::isEmpty))
            return failure(
                Tr::tr("line %1 has more cells than there are headings; put a name with a comma in quotation marks")
                    .arg(row.line));
    }
    Assembler assembler(sheet, title, keepsSubspecies);
    Result<Hierarchy> hierarchy = assembler.assemble(sheet.roles.contains(role::parent));
    if (notes && !assembler.leftOut().isEmpty())
        notes->append(Tr::tr("Rows that are not species were left out: %L1, such as “%2”.")
                          .arg(assembler.leftOut().size())
                          .arg(assembler.leftOut().first()));
    if (notes && hierarchy && hierarchy->height() > 1 && !sheet.isChecklist) {
        const auto isLoose = [&](NodeId leaf) { return hierarchy->node(leaf).parent == rootNode; };
        if (const auto count = std::ranges::count_if(hierarchy->leaves(), isLoose);
            count > 0 && !sheet.roles.contains(role::parent))
            notes->append(Tr::tr("Classes in no group, since their cells are blank: %L1.").arg(count));
    }
    return hierarchy;
}

} // namespace taxoscope
