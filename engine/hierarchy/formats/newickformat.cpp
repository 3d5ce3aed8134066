#include "engine/hierarchy/formats/format.h"
#include "engine/hierarchy/latin.h"

#include <QRegularExpression>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

constexpr QStringView punctuation = u"(),:;[]'";

class NewickReader
{
public:
    explicit NewickReader(const Input &input)
        : m_text(input.text)
        , m_rest(m_text)
        , m_title(input.title())
        , m_builder(QString())
    {
    }

    Result<Hierarchy> read() &&
    {
        for (NodeId node = rootNode; skipBlanks();) {
            Result<NodeId> next = step(node);
            if (!next)
                return failure(next.error());
            if (*next == noNode)
                return finish();
            node = *next;
        }
        return fault(Tr::tr("the tree breaks off"));
    }

private:
    [[nodiscard]] std::unexpected<QString> fault(const QString &cause) const
    {
        const QStringView before = m_text.chopped(m_rest.size());
        return failure(Tr::tr("%1 on line %2, at character %3")
                           .arg(cause)
                           .arg(before.count(u'\n') + 1)
                           .arg(before.size() - before.lastIndexOf(u'\n')));
    }

    /// Comments too. False at the end.
    bool skipBlanks()
    {
        while (!m_rest.isEmpty() && (m_rest[0].isSpace() || m_rest[0] == u'[')) {
            const qsizetype last = m_rest[0] == u'[' ? m_rest.indexOf(u']') : 0;
            m_rest.slice(last < 0 ? m_rest.size() : last + 1);
        }
        return !m_rest.isEmpty();
    }

    QString takeWord()
    {
        const auto *end = std::ranges::find_if(m_rest, [](QChar c) { return punctuation.chopped(1).contains(c); });
        const QString word = m_rest.first(end - m_rest.begin()).toString();
        m_rest.slice(word.size());
        return word;
    }

    Result<QString> takeLabel()
    {
        if (!m_rest.startsWith(u'\''))
            return takeWord().replace(u'_', u' ').simplified();
        QStringList parts; // between doubled quotes
        while (m_rest.startsWith(u'\'')) {
            const qsizetype end = m_rest.indexOf(u'\'', 1);
            if (end < 0)
                return fault(Tr::tr("a quotation mark is never closed"));
            parts.append(m_rest.sliced(1, end - 1).toString());
            m_rest.slice(end + 1);
        }
        return parts.join(u'\'').simplified();
    }

    /// Gives the node that what follows is about, or `noNode` at the end of the tree.
    Result<NodeId> step(NodeId node)
    {
        const QChar mark = m_rest[0];
        const bool isFresh = node == m_builder.size() - 1 && m_builder.taxon(node).name.isEmpty();
        if (mark == u'\'' || !punctuation.contains(mark)) {
            if (!m_builder.taxon(node).name.isEmpty())
                return fault(Tr::tr("a comma is missing"));
            return takeLabel().transform([&](const QString &label) {
                m_builder.taxon(node).name = label;
                return node;
            });
        }
        if (mark == u']' || (mark == u'(' && !isFresh)
            || (node == rootNode ? mark == u',' || mark == u')' : mark == u';'))
            return fault(Tr::tr("the brackets do not match"));
        if (isFresh && mark != u'(')
            return fault(Tr::tr("a tip has no name"));
        m_rest.slice(1);
        m_depth += (mark == u'(' ? 1 : 0) - (mark == u')' ? 1 : 0);
        if (m_depth > Hierarchy::greatestDepth || m_builder.isFull())
            return pastTheLimits();
        if (mark == u':') {
            takeWord(); // a length
            return node;
        }
        if (mark == u';' || mark == u')')
            return m_builder.parentOf(node);
        return m_builder.add(mark == u'(' ? node : m_builder.parentOf(node), {});
    }

    /// Inner nodes that have only a support value or an id are named after their first and last tips.
    Result<Hierarchy> finish()
    {
        static const QRegularExpression noName(uR"(\A([\d./eE+-]*|(mrca)?(ott\d+)+)\z)"_s);
        static const QRegularExpression ottId(uR"( ott\d+\z)"_s);
        QList<std::pair<NodeId, NodeId>> tips(m_builder.size(), {noNode, noNode});
        QStringList tipNames;
        for (NodeId id = m_builder.size() - 1; id > rootNode; --id) {
            if (tips[id].first == noNode) {
                tips[id] = {id, id};
                tipNames.append(m_builder.taxon(id).name.remove(ottId));
            }
            auto &[first, last] = tips[m_builder.parentOf(id)];
            first = tips[id].first;
            last = std::max(last, tips[id].second);
        }
        const bool areLatin = areMostlySpecies(tipNames);
        for (NodeId id = rootNode; id < m_builder.size(); ++id) {
            Taxon &taxon = m_builder.taxon(id);
            if (tips[id].first == id && areLatin && taxon.name.contains(u' '))
                taxon = latinTaxon(taxon.name, speciesRank);
            else if (tips[id].first != id && taxon.name.contains(noName))
                taxon.name = id == rootNode
                    ? m_title
                    : u"%1 – %2"_s.arg(m_builder.taxon(tips[id].first).name, m_builder.taxon(tips[id].second).name);
        }
        return m_builder.build();
    }

    QStringView m_text;
    QStringView m_rest;
    QString m_title;
    TreeBuilder m_builder;
    int m_depth = 0;
};

void appendNode(QString &text, const Hierarchy &hierarchy, const Node &node)
{
    static const QRegularExpression needsQuotes(uR"([^\p{L}\p{N} .-])"_s);
    for (const NodeId child : node.children) {
        text += child == node.children.front() ? u'(' : u',';
        appendNode(text, hierarchy, hierarchy.node(child));
    }
    if (!node.isLeaf())
        text += u')';
    QString name = node.name.simplified();
    text += name.contains(needsQuotes) ? u'\'' + name.replace(u'\'', u"''"_s) + u'\'' : name.replace(u' ', u'_');
}

QString writeNewick(const Hierarchy &hierarchy)
{
    QString text;
    appendNode(text, hierarchy, hierarchy.node(rootNode));
    return text + u";\n"_s;
}

} // namespace

HierarchyFormat newickFormat()
{
    const QStringList suffixes{u"nwk"_s, u"newick"_s, u"tre"_s, u"tree"_s};
    const auto recognises = [suffixes](const Input &input) {
        return suffixes.contains(input.suffix())
            || (input.firstLine().startsWith(u'(') && QStringView(input.text).trimmed().endsWith(u';'));
    };
    return {u"newick"_s, recognises, [](const Input &input) { return NewickReader(input).read(); },
            nullptr,     suffixes,   writeNewick};
}

} // namespace taxoscope
