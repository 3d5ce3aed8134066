#include "engine/hierarchy/formats/sheetrecord.h"

#include "engine/hierarchy/formats/columns.h"
#include "engine/hierarchy/latin.h"

#include <QRegularExpression>

#include <QSet>

#include <algorithm>
#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

class RecordReader
{
public:
    explicit RecordReader(const Sheet &sheet)
        : m_sheet(sheet)
    {
        for (const auto &[column, role] : std::views::enumerate(sheet.roles)) {
            m_columns.tryInsert(role, column);
            if (role == role::group || knownRanks().contains(role))
                m_levels.append(column);
        }
        std::ranges::stable_sort(m_levels, {},
                                 [&](qsizetype column) { return knownRanks().indexOf(sheet.roles[column]); });
    }

    [[nodiscard]] SheetRecord read(const CsvRow &row)
    {
        m_row = &row;
        SheetRecord record{row.line, {}, {}, cell(role::id), cell(role::parent), cell(role::accepted)};
        if (m_sheet.headings.value(m_columns.value(role::parent, -1)).endsWith(u"ancestry", Qt::CaseInsensitive))
            record.parent = record.parent.replace(u'\\', u'/').section(u'/', -1);
        const QString status = cell(role::status).toLower();
        record.isSynonym = status.contains(u"synonym") || status.contains(u"misapplied")
            || (!record.acceptedId.isEmpty() && record.acceptedId != record.id);
        for (const qsizetype column : std::as_const(m_levels))
            record.groups.append(groupIn(column));
        record.taxon = taxon();
        for (const QString &key : {record.id, record.taxon.scientificName})
            record.taxon.commonNames.insert(m_sheet.commonNames.value(key));
        return record;
    }

private:
    [[nodiscard]] QString cell(qsizetype column) const
    {
        static const QStringList blanks{u"NA"_s, u"N/A"_s, u"#N/A"_s, u"NULL"_s, u"-"_s, u"?"_s};
        const QString text = m_row->cells.value(column).simplified().normalized(QString::NormalizationForm_C);
        return blanks.contains(text) ? QString() : unguarded(text);
    }

    [[nodiscard]] QString cell(const QString &role) const { return cell(m_columns.value(role, -1)); }

    [[nodiscard]] Taxon groupIn(qsizetype column)
    {
        const QString &rank = m_sheet.roles[column];
        const QString text = cell(column);
        if (rank == role::group || text.isEmpty())
            return {text};
        const auto [known, isNew] = m_groups.tryInsert({column, text}, Taxon());
        if (isNew) {
            static const QRegularExpression withCommonName(uR"(\A(\S+) \(([^\d]+)\)\z)"_s);
            static const QRegularExpression latin(uR"(\A[A-Za-z]+(\z| \(?\p{Lu}.*[\d.]))"_s);
            const QRegularExpressionMatch both = withCommonName.match(text);
            *known = both.hasMatch() || text.contains(latin) ? latinTaxon(canonicalName(text, rank), rank)
                                                             : Taxon{text, rank};
            if (const QString common = both.hasMatch() ? both.captured(2) : cell(u"common-of:"_s + rank);
                !common.isEmpty())
                known->commonNames.insert(u"en"_s, common);
        }
        return *known;
    }

    [[nodiscard]] QString scientificName(const QString &rank) const
    {
        if (const QString latin = cell(role::scientific); !latin.isEmpty())
            return canonicalName(latin, rank);
        const QString genus = cell(u"genus"_s);
        const QString epithet = cell(role::epithet);
        if (epithet.isEmpty())
            return {};
        return epithet.startsWith(genus + u' ')
            ? canonicalName(epithet)
            : u"%1 %2"_s.arg(canonicalName(genus, u"genus"_s), epithet.toLower()).trimmed();
    }

    [[nodiscard]] Taxon taxon() const
    {
        static const QRegularExpression between(uR"(\s*[;|]\s*)"_s);
        Taxon taxon{cell(role::name), cell(role::rank).toLower()};
        taxon.scientificName = scientificName(taxon.rank);
        if (taxon.rank.isEmpty() && taxon.scientificName.contains(u' ') && !taxon.scientificName.endsWith(u'.')
            && !m_columns.contains(role::rank))
            taxon.rank = speciesRank;
        for (const auto &[column, role] : std::views::enumerate(m_sheet.roles)) {
            const QString text = role.isEmpty() ? role : cell(column);
            if (text.isEmpty())
                continue;
            if (role == role::common || role.startsWith(u"common:"))
                taxon.commonNames.insert(role == role::common ? u"en"_s : role.section(u':', 1), text);
            else if (role == role::synonyms || role == role::aliases)
                (role == role::synonyms ? taxon.synonyms : taxon.aliases) += text.split(between, Qt::SkipEmptyParts);
        }
        if (taxon.name.isEmpty())
            taxon.name = taxon.scientificName.isEmpty() ? taxon.commonNames.value(u"en"_s) : taxon.scientificName;
        return taxon;
    }

    const Sheet &m_sheet;
    QHash<QString, qsizetype> m_columns;
    QList<qsizetype> m_levels;
    QHash<std::pair<qsizetype, QString>, Taxon> m_groups;
    const CsvRow *m_row = nullptr;
};

/// A dog and a wolf are two classes, so they go by their common names.
void tellApartOneSpecies(QList<SheetRecord> &records)
{
    QHash<QString, QSet<QString>> commonByLatin;
    for (const SheetRecord &record : std::as_const(records)) {
        if (const QString common = record.taxon.commonNames.value(u"en"_s);
            !common.isEmpty() && !record.isSynonym && record.id.isEmpty())
            commonByLatin[record.taxon.scientificName].insert(common.toCaseFolded());
    }
    for (SheetRecord &record : records) {
        if (commonByLatin.value(record.taxon.name).size() > 1)
            record.taxon.name = record.taxon.englishName();
    }
}

} // namespace

QList<SheetRecord> recordsOf(const Sheet &sheet)
{
    RecordReader reader(sheet);
    auto records = sheet.rows | std::views::transform([&](const CsvRow &row) { return reader.read(row); })
        | std::ranges::to<QList<SheetRecord>>();
    if (!sheet.isChecklist && !sheet.roles.contains(role::rank))
        tellApartOneSpecies(records);
    return records;
}

} // namespace taxoscope
