#include "engine/hierarchy/formats/columns.h"

#include "engine/hierarchy/latin.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

constexpr qsizetype mostTitleRows = 30;
constexpr qsizetype sampleSize = 2000;

/// In lower case and without accents, with a space between words.
QString wordsOf(const QString &heading)
{
    static const QRegularExpression camel(uR"((?<=\p{Ll})(?=\p{Lu}))"_s);
    static const QRegularExpression accents(uR"(\p{Mn})"_s);
    static const QRegularExpression gaps(uR"([^\p{L}\p{N}]+)"_s);
    constexpr qsizetype longest = 80;
    return heading.section(u'/', -1)
        .left(longest)
        .replace(camel, u" "_s)
        .normalized(QString::NormalizationForm_D)
        .remove(accents)
        .replace(gaps, u" "_s)
        .toLower()
        .trimmed();
}

struct Rule
{
    QRegularExpression pattern;
    QString role; // with %1 for the first capture
};

/// The first that fits counts. Most allow a prefix, such as "dwc:" or "AviList_".
const QList<Rule> &rules()
{
    static const QList<Rule> all = [] {
        const QString ranks = knownRanks().first(knownRanks().size() - 1).join(u'|');
        const QList<std::pair<QString, QString>> written{
            {uR"((?:.* )?(%1) (?:common|english|vernacular)(?: name)?)"_s.arg(ranks), u"common-of:%1"_s},
            {uR"((?:.* )?(?:parent ?(?:name ?usage ?|taxon ?)?id|ancestry))"_s, role::parent},
            {uR"((?:.* )?accepted ?(?:name ?usage ?)?id)"_s, role::accepted},
            {uR"(parent(?: ?name| taxon)?)"_s, role::parent},
            {uR"(iconic taxon name|supercategory)"_s, u"fallback"_s},
            {uR"((?:.* )?(?:taxonomic ?status))"_s, role::status},
            {uR"((?:.* )?(?:infra ?specific ?epithet|sort order|taxon order|(?:accepted|parent|original) .*))"_s, {}},
            {uR"((?:.* )?(?:specific|species)? ?epithet)"_s, role::epithet},
            {uR"((?:.* )?(?:(?:scientific|sci|latin|botanical|canonical) ?names?|binomial)|scientific|latin|nom (?:scientifique|latin)|nombre cientifico|wissenschaftlicher name)"_s,
             role::scientific},
            {uR"((?:.* )?(?:(?:common|com|english|vernacular) ?names?(?: (?:avi ?list|en|eng|english))?)|common|english|vernacular)"_s,
             role::common},
            {uR"((?:common|vernacular) ?name (\w+)|(french|spanish|german|portuguese|chinese|dutch|italian)(?: name)?)"_s,
             u"common:%1"_s},
            {uR"((?:.* )?(?:taxon ?)?rank|category)"_s, role::rank},
            {uR"((?:.* )?taxon ?id|id)"_s, role::id},
            {uR"((?:(?:dwc|taxon|ioc|avi ?list|clements|ebird) )?(%1)(?: name)?)"_s.arg(ranks), u"%1"_s},
            {u"familie|famille|familia"_s, u"family"_s},
            {u"ordnung|ordre|orden"_s, u"order"_s},
            {u"gattung|genero"_s, u"genus"_s},
            {uR"((?:sub|super)? ?(?:group|category)(?: ?\d+)?|level ?\d+)"_s, role::group},
            {u"synonyms?"_s, role::synonyms},
            {u"alias(?:es)?|species code|image dir name"_s, role::aliases},
            {uR"((?:taxon )?(?:species|taxon|label|child|leaf)(?: ?name)?|(?:class ?)?names?|labels|art|espece|especie)"_s,
             role::name}};
        QList<Rule> compiled;
        for (const auto &[pattern, role] : written)
            compiled.append({QRegularExpression(QRegularExpression::anchoredPattern(pattern)), role});
        return compiled;
    }();
    return all;
}

QString roleOf(const QString &words)
{
    for (const Rule &rule : rules()) {
        const QRegularExpressionMatch match = rule.pattern.match(words);
        if (!match.hasMatch())
            continue;
        if (!rule.role.contains(u"%1"))
            return rule.role;
        const QString detail = match.captured(match.lastCapturedIndex());
        if (!rule.role.startsWith(u"common:"))
            return rule.role.arg(detail);
        return languageCode(detail).isEmpty() ? QString() : rule.role.arg(languageCode(detail));
    }
    return {};
}

QStringList rolesOf(const QStringList &headings)
{
    QList<QStringList> words;
    for (const QString &heading : headings)
        words.append(wordsOf(heading).split(u' '));
    const auto sharesPrefix = [&](const QStringList &other) {
        return other.size() > 1 && other.first() == words.first().first();
    };
    const auto rolesNow = [&] {
        return words | std::views::transform([](const QStringList &some) { return roleOf(some.join(u' ')); })
            | std::ranges::to<QStringList>();
    };
    QStringList best = rolesNow();
    while (words.size() > 1 && std::ranges::all_of(words, sharesPrefix)) {
        for (QStringList &some : words)
            some.removeFirst();
        if (const QStringList bare = rolesNow(); bare.count(QString()) < best.count(QString()))
            best = bare;
    }
    return best;
}

QStringList sampleOf(const std::vector<CsvRow> &rows, qsizetype column)
{
    QStringList cells;
    for (const CsvRow &row : rows | std::views::stride(1 + (std::ssize(rows) / sampleSize))) {
        if (const QString cell = row.cells.value(column).trimmed(); !cell.isEmpty())
            cells.append(cell);
    }
    return cells;
}

bool mostly(const QStringList &cells, const auto &holds)
{
    return 2 * std::ranges::count_if(cells, holds) > cells.size();
}

bool isNumber(const QString &cell)
{
    static const QRegularExpression number(uR"(\A[-+]?\d[\d.,]*\z)"_s);
    return cell.contains(number);
}

/// What a heading suggests, as far as the cells bear it out.
QString confirmed(const QString &suggested, const QStringList &cells, const QStringList &roles)
{
    const bool isLevel = suggested == role::group || knownRanks().contains(suggested);
    if (cells.isEmpty() || (isLevel && mostly(cells, isNumber)))
        return {};
    if (suggested == role::rank) {
        const auto isRank = [](const QString &cell) {
            return knownRanks().contains(cell.toLower()) || isBelowSpecies(cell.toLower());
        };
        if (std::ranges::any_of(cells, isRank) || roles.contains(role::parent))
            return role::rank;
        return mostly(cells, isNumber) ? QString() : role::group;
    }
    if (suggested != role::name)
        return suggested;
    if (roles.contains(u"genus")
        && mostly(cells, [](const QString &cell) { return !cell.contains(u' ') && !cell.contains(u'_'); })
        && !roles.contains(role::rank))
        return role::epithet;
    const bool isLatin = areMostlySpecies(cells)
        || (roles.contains(role::rank) && std::ranges::any_of(cells, looksLikeSpecies)
            && mostly(cells, [](const QString &cell) { return cell[0].isUpper(); }));
    return isLatin && !roles.contains(role::scientific) ? role::scientific : role::name;
}

/// Of several columns of ids, the one that the parents are among.
void chooseIds(Sheet &sheet)
{
    const qsizetype parents = sheet.roles.indexOf(role::parent);
    if (parents < 0 || sheet.roles.count(role::id) < 2)
        return;
    const auto sample = sampleOf(sheet.rows, parents) | std::ranges::to<QSet<QString>>();
    const auto hits = [&](qsizetype column) {
        return sheet.roles[column] == role::id
            ? std::ranges::count_if(sheet.rows,
                                    [&](const CsvRow &row) { return sample.contains(row.cells.value(column)); })
            : -1;
    };
    const qsizetype best = std::ranges::max(std::views::iota(qsizetype{0}, sheet.roles.size()), {}, hits);
    std::ranges::replace(sheet.roles, QString(role::id), QString());
    sheet.roles[best] = role::id;
}

/// Only where a column of scientific names shows what kind of table it is.
QStringList rolesByCells(const std::vector<CsvRow> &rows, qsizetype width)
{
    QStringList roles(width);
    for (qsizetype column = 0; column < width; ++column) {
        const QStringList cells = sampleOf(rows, column);
        if (cells.isEmpty() || mostly(cells, isNumber))
            continue;
        const QString rank = rankByEnding(cells.last());
        if (areMostlySpecies(cells) && !roles.contains(role::scientific))
            roles[column] = role::scientific;
        else if (!rank.isEmpty())
            roles[column] = rank;
        else if (!roles.contains(role::common) && QSet(cells.begin(), cells.end()).size() == cells.size()
                 && cells.join(QString()).contains(u' '))
            roles[column] = role::common;
    }
    if (roles.contains(role::scientific))
        return roles;
    return width == 1 ? QStringList(role::name) : QStringList(width);
}

/// A lone word such as "leaf" or "label" may be a class in a list, where taking it for a heading would lose classes.
bool areHeadings(const std::vector<CsvRow> &rows, qsizetype place)
{
    static const QStringList alsoClasses = u"leaf child art english common latin"_s.split(u' ');
    const QStringList &cells = rows[static_cast<std::size_t>(place)].cells;
    if (const qsizetype score = headingScore(cells); score != 1)
        return score > 1;
    const QStringList roles = rolesOf(cells);
    const qsizetype column = std::ranges::find_if_not(roles, &QString::isEmpty) - roles.begin();
    const std::vector<CsvRow> below(rows.begin() + place + 1,
                                    rows.begin() + std::min<qsizetype>(std::ssize(rows), place + sampleSize));
    return areMostlySpecies(sampleOf(below, column))
        || (!alsoClasses.contains(wordsOf(cells.value(column))) && (place == 0 || roles.value(column) != role::name));
}

} // namespace

QStringList allRoles()
{
    return QStringList{role::name, role::scientific, role::common, role::epithet, role::group}
    + knownRanks().first(knownRanks().size() - 1)
        + QStringList{role::rank, role::id, role::parent, role::accepted, role::status, role::synonyms, role::aliases};
}

bool isRole(const QString &text)
{
    return text.isEmpty() || allRoles().contains(text) || text.startsWith(u"common:") || text.startsWith(u"common-of:");
}

qsizetype headingScore(const QStringList &cells)
{
    constexpr qsizetype mostColumns = 1000;
    const QStringList roles = rolesOf(cells.mid(0, mostColumns));
    const qsizetype known = roles.size() - roles.count(QString());
    const bool namesClasses =
        roles.contains(role::name) || roles.contains(role::scientific) || roles.contains(role::common);
    return namesClasses || known > 1 ? known : 0;
}

Sheet sheetOf(const QStringList &headings, std::vector<CsvRow> rows)
{
    Sheet sheet{headings, {}, std::move(rows)};
    const QStringList suggested = rolesOf(headings);
    for (const auto &[column, role] : std::views::enumerate(suggested))
        sheet.roles.append(role.isEmpty() ? role : confirmed(role, sampleOf(sheet.rows, column), suggested));
    chooseIds(sheet);
    const bool hasLevels =
        std::ranges::any_of(sheet.roles, [](const QString &role) { return knownRanks().contains(role); });
    for (qsizetype column = sheet.roles.size(); column-- > 0;) {
        QString &role = sheet.roles[column];
        if (role == u"fallback")
            role = hasLevels ? QString() : role::group;
        else if (role != role::group && role != role::aliases && sheet.roles.indexOf(role) < column)
            role.clear();
    }
    // An export of observations repeats its species, among records that are not identified that far.
    sheet.isChecklist =
        std::ranges::any_of(headings, [](const QString &heading) { return wordsOf(heading) == u"observed on"; });
    return sheet;
}

Sheet sheetFromRows(std::vector<CsvRow> rows)
{
    std::erase_if(rows, [](const CsvRow &row) { return row.cells.value(0).startsWith(u"```"); });
    const auto top = rows | std::views::take(mostTitleRows);
    const auto headings = std::ranges::max_element(top, {}, [](const CsvRow &row) { return headingScore(row.cells); });
    const qsizetype width = rows.empty()
        ? 0
        : std::ranges::max(rows | std::views::transform([](const CsvRow &row) { return row.cells.size(); }));
    if (headings != top.end() && areHeadings(rows, headings - top.begin())) {
        const QStringList cells = headings->cells;
        rows.erase(rows.begin(), rows.begin() + (headings - top.begin()) + 1);
        std::erase_if(rows, [&](const CsvRow &row) { return row.cells == cells; }); // repeated on each page
        return sheetOf(cells, std::move(rows));
    }
    Sheet sheet{QStringList(width), rolesByCells(rows, width), {}};
    if (const qsizetype latin = sheet.roles.indexOf(role::scientific); latin >= 0 && width > 1) {
        const auto first =
            std::ranges::find_if(rows, [&](const CsvRow &row) { return looksLikeSpecies(row.cells.value(latin)); });
        if (first != rows.begin() && first != rows.end() && !rows.front().cells.value(latin).contains(u' '))
            rows.erase(rows.begin()); // headings in words that we do not know
    }
    sheet.rows = std::move(rows);
    return sheet;
}

Result<std::vector<CsvRow>> splitTable(const QString &text)
{
    constexpr qsizetype headSize = 50'000;
    const QStringList head = linesOf(text.left(headSize)).mid(0, 3 * mostTitleRows);
    const auto merit = [&](QChar separator) {
        qsizetype score = 0;
        qsizetype split = 0;
        for (const QString &line : head) {
            const std::vector<CsvRow> row = parseCsv(line, separator).value_or(std::vector<CsvRow>());
            if (!row.empty() && row.front().cells.size() > 1) {
                score = std::max(score, headingScore(row.front().cells));
                ++split;
            }
        }
        return std::pair(score, split);
    };
    const QChar separator = std::ranges::max({QChar(u'\t'), QChar(u';'), QChar(u',')}, {}, merit);
    const auto [score, split] = merit(separator);
    // One column, in which a few names have commas.
    if (score == 0
        && 4 * split < 3 * std::ranges::count_if(head, [](const QString &line) { return !line.trimmed().isEmpty(); }))
        return parseCsv(text, QChar::Null);
    const Result<std::vector<CsvRow>> rows = parseCsv(text, separator);
    // Databases write tabs without quoting, and leave quotation marks within names.
    return rows || separator != u'\t' ? rows : parseCsv(text, separator, QChar::Null);
}

} // namespace taxoscope
