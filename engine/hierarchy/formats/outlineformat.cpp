#include "engine/hierarchy/formats/format.h"
#include "engine/hierarchy/latin.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

using namespace Qt::StringLiterals;

/// A name on each line, below its group and indented further. Lightroom's keyword lists add {synonyms} and [headings].
namespace taxoscope {
namespace {

struct Line
{
    qsizetype indent = 0;
    QString text;
    QString numbered = {}; // as written, if a number has been taken off
};

bool isSynonym(const Line &line)
{
    return line.text.startsWith(u'{') && line.text.endsWith(u'}');
}

QList<Line> splitLines(const QString &text)
{
    static const QRegularExpression bullet(uR"(\A[-*•]\s+)"_s);
    constexpr int tabWidth = 4;
    QList<Line> lines;
    for (const QString &line : linesOf(text.normalized(QString::NormalizationForm_C))) {
        const QStringView margin(line.begin(), std::ranges::find_if_not(line, [](QChar c) { return c.isSpace(); }));
        // One space is a slip.
        const qsizetype indent = (margin.size() + ((tabWidth - 1) * margin.count(u'\t'))) / 2;
        if (const QString content = line.simplified().remove(bullet);
            !content.isEmpty() && !content.startsWith(u"# ") && !content.startsWith(u"```"))
            lines.append({indent, content});
    }
    return lines;
}

/// Only if every line has one, since a name may begin with a number.
void takeOffNumbers(QList<Line> &lines)
{
    static const QRegularExpression number(uR"(\A\d+[.):_ ]+(?=\D))"_s);
    if (lines.size() < 2 || !std::ranges::all_of(lines, [](const Line &line) { return line.text.contains(number); }))
        return;
    for (Line &line : lines) {
        line.numbered = line.text;
        line.text.remove(number);
    }
}

void addLatin(Taxon &taxon, const QString &name)
{
    taxon.rank = name.contains(u' ') ? speciesRank : rankByEnding(name);
    taxon.scientificName = canonicalName(name);
}

/// Reads "Parus major", "great tit (Parus major)" and "Parus major (great tit)".
Taxon taxonOf(const Line &line, bool isLatinList, bool hasCommonNames)
{
    static const QRegularExpression withAside(uR"(\A([^()]+) \(([^()\d]+)\)\z)"_s);
    QString text = line.text;
    if (text.size() > 2 && text.startsWith(u'[') && text.endsWith(u']'))
        text = text.sliced(1).chopped(1).trimmed();
    if (!text.contains(u' '))
        text = text.replace(u'_', u' ').simplified();
    Taxon taxon{text.isEmpty() ? line.text : text};
    const QRegularExpressionMatch parts = withAside.match(text);
    const QString aside = parts.captured(2).trimmed();
    const QString main = parts.hasMatch() ? parts.captured(1) : text;
    if ((isLatinList && main.contains(u' ')) || !rankByEnding(main).isEmpty()) {
        addLatin(taxon, main);
        taxon.name = taxon.scientificName;
        if (!aside.isEmpty() && !aside.endsWith(u'.') && (hasCommonNames || !main.contains(u' '))) // else an author
            taxon.commonNames.insert(u"en"_s, aside);
    } else if (!aside.isEmpty() && aside[0].isUpper() && (looksLikeSpecies(aside) || !rankByEnding(aside).isEmpty())) {
        taxon.name = main;
        addLatin(taxon, aside);
    }
    if (!line.numbered.isEmpty() && !line.numbered.contains(u' '))
        taxon.aliases.append(line.numbered);
    return taxon;
}

void addSynonym(Taxon &taxon, const QString &name)
{
    static const QRegularExpression binomial(uR"(\A\p{Lu}\p{Ll}+ [\p{Ll}-]+\z)"_s);
    if (taxon.scientificName.isEmpty() && (name.contains(binomial) || !rankByEnding(name).isEmpty()))
        addLatin(taxon, name);
    else if (!name.isEmpty())
        taxon.synonyms.append(name);
}

Result<Hierarchy> readOutline(const Input &input)
{
    if (input.text.count(u'\n') > qsizetype{2} * Hierarchy::mostNodes)
        return pastTheLimits();
    QList<Line> lines = splitLines(input.text);
    takeOffNumbers(lines);
    QStringList names;
    for (const Line &line : std::as_const(lines)) {
        if (!isSynonym(line) && rankByEnding(line.text).isEmpty())
            names.append(line.text);
    }
    const bool isLatinList = areMostlySpecies(names);
    // One capitalised word in brackets may be an author or a name, so the rest of the list decides.
    static const QRegularExpression commonName(uR"(.* \((\p{Ll}[\p{L}-]+|[\p{L}'’-]+( [\p{L}'’-]{3,})+)\)\z)"_s);
    const bool hasCommonNames = names.indexOf(commonName) >= 0;

    TreeBuilder builder(input.title());
    QList<std::pair<qsizetype, NodeId>> open{{-1, rootNode}};
    for (const Line &line : std::as_const(lines)) {
        const Taxon taxon = isSynonym(line) ? Taxon() : taxonOf(line, isLatinList, hasCommonNames);
        // A species holds no other species, so such an indent is a slip too.
        const auto cannotHold = [&](NodeId node) {
            return isLatinList && taxon.name.count(u' ') == 1 && builder.taxon(node).rank == speciesRank;
        };
        while (open.last().first >= line.indent || cannotHold(open.last().second))
            open.removeLast();
        if (open.size() > Hierarchy::greatestDepth + 1 || builder.isFull())
            return pastTheLimits();
        if (isSynonym(line))
            addSynonym(builder.taxon(open.last().second), line.text.sliced(1).chopped(1).trimmed());
        else
            open.append({line.indent, builder.child(open.last().second, taxon)});
    }
    return builder.build(true);
}

/// As a Lightroom keyword list.
QString writeOutline(const Hierarchy &hierarchy)
{
    QString text;
    for (NodeId id = rootNode; id < hierarchy.size(); ++id) {
        const Node &node = hierarchy.node(id);
        const QString margin(node.depth, u'\t');
        const QString name = node.englishName().simplified();
        text += margin + (id == rootNode ? u"[%1]"_s.arg(name) : name) + u'\n';
        for (const QString &other : QStringList(node.scientificName) + node.synonyms) {
            if (!other.isEmpty() && other != name)
                text += u"%1\t{%2}\n"_s.arg(margin, other.simplified());
        }
    }
    return text;
}

} // namespace

HierarchyFormat outlineFormat()
{
    return {u"outline"_s, [](const Input &) { return true; }, readOutline, nullptr, {u"txt"_s}, writeOutline};
}

} // namespace taxoscope
