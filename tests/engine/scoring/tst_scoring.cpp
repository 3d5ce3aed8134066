#include "tests/support/testing.h"

#include "engine/evaluation/metrics.h"
#include "engine/scoring/classifier.h"

#include <QRandomGenerator>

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
    return {tree(), std::vector<ClassVectors>{{{1, 0, 0}}, {{0, 1, 0}}, {{0, 0, 1}}}, {scale}};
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
        QCOMPARE(normalized(meanOf(std::vector<Embedding>{{3, 0}, {0, 4}})), Embedding({0.6F, 0.8F}));
    }

    void fusesTheLeadingRunOfRisingLevels()
    {
        // With vectors of one number and a photo of 1, a level's vector is its score.
        const std::vector<ClassVectors> classes{{{0}}, {{1}, {2}, {4}, {4}, {9}}, {{1}, {-1}}};
        const NodeProbabilities sums = Classifier(tree(), classes, {1, 0.25F}).probabilities({1});
        QCOMPARE(std::log(sums[Tiger] / sums[Lion]), 0.25F + (0.75F * 3));
        QCOMPARE(std::log(sums[Car] / sums[Lion]), 0.25F - 0.75F);
    }

    void crmRanksByExpectedDistance()
    {
        QRandomGenerator random(6);
        for (int round = 0; round < 50; ++round) {
            std::vector<Hierarchy::Entry> entries(1);
            for (int count = 1; count < 30; ++count)
                entries.push_back({{}, random.bounded(count)});
            const auto hierarchy = std::make_shared<Hierarchy>(entries);
            std::vector<ClassVectors> classes(hierarchy->leaves().size());
            std::ranges::generate(classes, [&] { return ClassVectors{{static_cast<float>(random.bounded(3.))}}; });
            const Embedding photo{1};
            const auto ranked = Classifier(hierarchy, classes, {.minimizesRisk = true})
                                    .predict(std::array{&photo}, 30)
                                    .front()
                                    .candidates;
            double last = 0;
            for (const ScoredNode &candidate : ranked) {
                double risk = 0;
                for (const ScoredNode &truth : ranked)
                    risk += static_cast<double>(truth.probability) * hierarchy->distance(truth.node, candidate.node);
                QCOMPARE_GE(risk, std::exchange(last, risk) - 1e-5);
            }
        }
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
