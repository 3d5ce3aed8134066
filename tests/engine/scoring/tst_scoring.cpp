#include "tests/support/testing.h"

#include "engine/evaluation/metrics.h"
#include "engine/prompts/nameprompts.h"
#include "engine/scoring/classifier.h"

#include <cmath>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

enum Id : std::uint8_t { Root, Cats, Lion, Tiger, Car };

HierarchyPtr tree()
{
    return std::make_shared<Hierarchy>(
        std::vector<Hierarchy::Entry>{{{}, noNode}, {{}, Root}, {{}, Cats}, {{}, Cats}, {{}, Root}});
}

constexpr float scale = 10;

Classifier classifier()
{
    return {tree(), std::vector<Embedding>{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, scale};
}

Embedding photoWith(float lion, float tiger, float car)
{
    return {std::log(lion) / scale, std::log(tiger) / scale, std::log(car) / scale};
}

Prediction predict(const Embedding &photo, int count = 5)
{
    return classifier().predict(std::array{&photo}, count).front();
}

} // namespace

class TestScoring : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void sumsProbabilitiesUpTheTree()
    {
        const NodeProbabilities sums = classifier().probabilities(photoWith(0.2F, 0.5F, 0.3F));
        for (const auto &[node, expected] :
             {std::pair(Root, 1.F), {Cats, 0.7F}, {Lion, 0.2F}, {Tiger, 0.5F}, {Car, 0.3F}})
            QCOMPARE(sums.at(node), expected);
    }

    void answersWithTheDeepestProbableNode()
    {
        QCOMPARE(predict(photoWith(0.1F, 0.85F, 0.05F)).answer.node, Tiger);
        QCOMPARE(predict(photoWith(0.4F, 0.5F, 0.1F)).answer.node, Cats);
        QCOMPARE(predict(photoWith(0.3F, 0.3F, 0.4F)).answer.node, Root);
    }

    void ranksAsManyLeavesAsThereAre()
    {
        std::vector<NodeId> order;
        for (const ScoredNode &candidate : predict(photoWith(0.2F, 0.5F, 0.3F)).candidates)
            order.push_back(candidate.node);
        QCOMPARE(order, std::vector<NodeId>({Tiger, Car, Lion}));
        QCOMPARE(predict(photoWith(0.2F, 0.5F, 0.3F), 2).candidates.size(), 2U);
    }

    void ensemblesToAUnitVector()
    {
        QCOMPARE(ensemble(std::vector<Embedding>{{3, 0}, {0, 4}}), Embedding({0.6F, 0.8F}));
    }

    void promptsWithNamesButNeverAliases()
    {
        const Taxon bird{
            .name = u"black-footed gull"_s, .commonNames = {{u"en"_s, u"Sea Mew"_s}}, .aliases = {u"n01"_s}};
        QCOMPARE(namePrompts(bird, Family::Siglip), QStringList({u"black footed gull"_s, u"Sea Mew"_s}));
        QCOMPARE(namePrompts(bird, Family::Clip).first(), u"black-footed gull");
        const Taxon latin{u"Pica pica"_s, {}, u"Pica pica"_s, {{u"en"_s, u"magpie"_s}}};
        QCOMPARE(namePrompts(latin, Family::Siglip), QStringList(u"magpie"_s));
    }

    void measuresMistakes()
    {
        const Metrics metrics = Metrics::of(
            *tree(), std::vector<Outcome>{{Lion, Lion}, {Lion, Tiger}, {Lion, Car}, {Lion, Car}, {Car, Car}});
        QCOMPARE(metrics.top1, 40.);
        QCOMPARE(metrics.meanPerClass, 62.5);
        QCOMPARE(metrics.severity.value_or(0), 5. / 3);
        QCOMPARE(metrics.hd1, 1.);
        QCOMPARE(metrics.histogram, std::vector({2, 1, 2}));
        QVERIFY(!Metrics::of(*tree(), std::vector<Outcome>{{Car, Car}}).severity);
    }
};

QTEST_GUILESS_MAIN(TestScoring)
#include "tst_scoring.moc"
