#include "engine/hierarchy/frequencies.h"

#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/hierarchy/category.h"
#include "engine/hierarchy/leafmatcher.h"

#include <QFile>
#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

QStringList wordsOf(const QString &text)
{
    static const QRegularExpression gaps(uR"([^\p{L}\p{N}]+)"_s);
    return text.toCaseFolded().remove(u'\'').remove(u'’').split(gaps, Qt::SkipEmptyParts);
}

/// Adds one to each name that the caption holds. `counts` has an entry below zero for each start of a name.
void countIn(const QStringList &words, QHash<QString, qint64> &counts)
{
    QSet<QString> seen;
    for (qsizetype first = 0; first < words.size(); ++first) {
        QString phrase = words[first];
        for (qsizetype next = first + 1; counts.contains(phrase); phrase += u' ' + words.value(next++)) {
            if (counts[phrase] >= 0 && !seen.contains(phrase))
                ++counts[*seen.insert(phrase)];
        }
    }
}

} // namespace

Result<Hierarchy> withImportedCounts(const HierarchyPtr &hierarchy, const QString &path)
{
    return readJsonFile(path).and_then([&](const Json &json) -> Result<Hierarchy> {
        const LeafMatcher matcher(hierarchy);
        std::vector<Hierarchy::Entry> entries = hierarchy->entries();
        bool isUsed = false;
        try {
            for (const Json &record : json) {
                QMap<QString, qint64> counts;
                for (const auto &[name, count] : record.at("alternates").items())
                    counts.insert(QString::fromStdString(name), count.get<qint64>());
                QList<NodeId> leaves;
                for (const QString &name : QStringList(record.at("name").get<QString>()) + counts.keys())
                    leaves = leaves.isEmpty() ? matcher.leavesNamed(name) : leaves;
                for (const NodeId leaf : leaves)
                    entries[static_cast<std::size_t>(leaf)].taxon.frequencies = counts;
                isUsed = isUsed || !leaves.isEmpty();
            }
        } catch (const Json::exception &) {
            return failure(
                Tr::tr(R"(%1 is not a file of counts; give each class as {"name": "…", "alternates": {"a name": 12}}.)")
                    .arg(path));
        }
        if (!isUsed)
            return failure(Tr::tr("%1 names no class of this hierarchy.").arg(path));
        return Hierarchy(std::move(entries), hierarchy->prompting());
    });
}

Result<Hierarchy> withCountedCaptions(const Hierarchy &hierarchy, const QString &path, const std::stop_token &stop,
                                      const ProgressCallback &progress)
{
    constexpr qint64 longestCaption = 100'000;
    constexpr int linesPerReport = 20'000;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return cannotRead(path, file.errorString());
    const auto namesOf = [](const Taxon &taxon) {
        return QStringList{taxon.name, taxon.scientificName, taxon.commonNames.value(u"en"_s)}.filter(
            QRegularExpression(u"\\S"_s));
    };
    QHash<QString, qint64> counts;
    for (const NodeId leaf : hierarchy.leaves()) {
        for (const QString &name : namesOf(hierarchy.node(leaf))) {
            const QStringList words = wordsOf(name);
            for (qsizetype length = 1; length < words.size(); ++length)
                counts.tryInsert(words.first(length).join(u' '), -1);
            counts.insert(words.join(u' '), 0);
        }
    }
    for (int line = 0; !file.atEnd() && file.error() == QFile::NoError; line = (line + 1) % linesPerReport) {
        if (stop.stop_requested())
            return stopped();
        if (line == 0)
            progress(file.pos(), file.size());
        countIn(wordsOf(QString::fromUtf8(file.readLine(longestCaption))), counts);
    }
    std::vector<Hierarchy::Entry> entries = hierarchy.entries();
    for (const NodeId leaf : hierarchy.leaves()) {
        Taxon &taxon = entries[static_cast<std::size_t>(leaf)].taxon;
        taxon.frequencies.clear();
        for (const QString &name : namesOf(taxon))
            taxon.frequencies.insert(name, counts.value(wordsOf(name).join(u' ')));
    }
    return Hierarchy(std::move(entries), hierarchy.prompting());
}

QString frequentName(const Hierarchy &hierarchy, NodeId node)
{
    const Taxon &taxon = hierarchy.node(node);
    const QString common = taxon.commonNames.value(u"en"_s, taxon.name);
    const auto countOf = [&](const QString &name) {
        qint64 most = -1;
        for (const auto &[counted, count] : taxon.frequencies.asKeyValueRange())
            most = nameKey(counted) == nameKey(name) ? std::max(most, count) : most;
        return most;
    };
    if (std::ranges::all_of(taxon.frequencies, [](qint64 count) { return count == 0; }))
        return !taxon.scientificName.isEmpty() && isPlant(hierarchy, node) ? taxon.scientificName : common;
    if (common != taxon.scientificName && countOf(common) >= 0 && countOf(taxon.scientificName) >= 0)
        return countOf(taxon.scientificName) > countOf(common) ? taxon.scientificName : common;
    // The counts know names that the hierarchy does not.
    return std::ranges::max_element(taxon.frequencies).key();
}

} // namespace taxoscope
