#include "tests/support/testing.h"

#include "engine/evaluation/crossvalidation.h"
#include "engine/evaluation/metrics.h"
#include "engine/scoring/dotproducts.h"
#include "engine/scoring/judge.h"

#include <QRandomGenerator>

#include <cmath>
#include <ranges>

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

NodeProbabilities probabilitiesOf(const Classifier &scorer, const Embedding &photo)
{
    return scorer.probabilities(scorer.logits(std::array{&photo}));
}

/// No everyday word matches anything.
Judge judgeOf(const Classifier &scorer, std::size_t width, std::span<const Tutor::Taught> examples = {})
{
    const std::vector<Embedding> words(static_cast<std::size_t>(Everyday::texts().size()), Embedding(width));
    return {std::make_shared<Classifier>(scorer),
            std::make_shared<Everyday>(words, 1),
            {.refuses = false, .looksCloser = false},
            examples};
}

} // namespace

class TestScoring : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aScoreIsTheSameInAnyBatch()
    {
        QRandomGenerator random(7);
        const auto randomValues = [&](std::size_t count) {
            std::vector<float> values(count);
            std::ranges::generate(values, [&] { return static_cast<float>(random.bounded(2.) - 1); });
            return values;
        };
        constexpr std::size_t classCount = 131;
        for (const std::size_t width : {3U, 37U, 768U}) {
            const std::vector<float> photos = randomValues(29 * width);
            const std::vector<float> classes = randomValues(classCount * width);
            const std::vector<float> together = dotProducts(photos, classes, width, 2);
            for (std::size_t cell = 0; cell < together.size(); ++cell) {
                const auto photo = std::span(photos).subspan(cell / classCount * width, width);
                const auto vector = std::span(classes).subspan(cell % classCount * width, width);
                QVERIFY(together[cell] == dotProducts(photo, vector, width, 2).front());
                QCOMPARE_LT(std::abs(together[cell] - (2 * dot(photo, vector))), 1e-4);
            }
        }
    }

    void aBurstWithTwoSpeciesIsNotBlurredButOneOrganismIs()
    {
        const Judge judge = judgeOf(classifier(), 3);
        const auto answers = [&](const Embedding &first, const Embedding &second, bool isSure) {
            const std::array sights{Sight{&first}, Sight{&second}};
            std::vector<Prediction> predictions = judge.predict(sights, 3);
            judge.combine(sights, predictions, isSure, 3);
            return QList{predictions[0].answer.node, predictions[1].answer.node};
        };
        const Embedding lion = photoWith(0.99F, 0.005F, 0.005F);
        QCOMPARE(answers(lion, photoWith(0.3F, 0.6F, 0.1F), false), (QList<NodeId>{Lion, Lion}));
        QCOMPARE(answers(lion, photoWith(0.02F, 0.97F, 0.01F), false), (QList<NodeId>{Lion, Tiger}));
        QCOMPARE(answers(lion, photoWith(0.005F, 0.99F, 0.005F), true), (QList<NodeId>{Cats, Cats}));
    }

    void examplesThatTheModelIsSureOfAndWrongAboutMakeItCautious()
    {
        const Embedding photo = photoWith(0.8F, 0.19F, 0.01F);
        std::vector<Example> examples(900);
        const std::vector<float> logits = classifier().logits(std::array{&photo});
        for (std::size_t index = 0; index < examples.size(); ++index)
            examples[index] = {&photo, index % 2, logits};
        const Calibration fitted = Calibration::fitted(classifier(), examples, 0.95F);
        QCOMPARE_LT(fitted.sharpness, 1);
        QCOMPARE(classifier().decide(logits, 1, Calibration::usual(0.95F)).answer.node, Lion);
        QCOMPARE(classifier().decide(logits, 1, fitted).answer.node, Cats);
    }

    void revisingAfterEditsEqualsPredictingAfresh()
    {
        constexpr int leafCount = 60;
        QRandomGenerator random(3);
        const auto draw = [&] {
            Embedding vector(16);
            std::ranges::generate(vector, [&] { return static_cast<float>(random.generateDouble() - 0.5); });
            return normalized(vector);
        };
        std::vector<Hierarchy::Entry> entries{{{}, noNode}};
        std::vector<ClassVectors> classes;
        for (NodeId group = noNode; std::ssize(classes) < leafCount; entries.push_back({{}, group})) {
            if (classes.size() % 6 == 0) {
                group = static_cast<NodeId>(entries.size());
                entries.push_back({{}, rootNode});
            }
            classes.push_back(classes.size() % 2 == 0 ? ClassVectors{draw()} : ClassVectors{draw(), draw()});
        }
        const auto hierarchy = std::make_shared<Hierarchy>(entries);
        std::vector<Embedding> photos(200);
        std::ranges::generate(photos, draw);
        std::vector<Sight> pointers;
        std::ranges::transform(photos, std::back_inserter(pointers),
                               [](const Embedding &photo) { return Sight{&photo}; });

        const auto judge = [&] { return judgeOf({hierarchy, classes, {25, 0.4F}}, 16); };
        Judge before = judge();
        std::vector<Prediction> revised = before.predict(pointers, 5);
        int spared = 0;
        for (int edit = 0; edit < 40; ++edit) {
            classes.at(random.bounded(quint64{leafCount})).front() = draw();
            const Judge after = judge();
            revised = after.revise(before, pointers, revised, 5);
            for (const auto &[quick, exact] : std::views::zip(revised, after.predict(pointers, 5))) {
                QVERIFY(
                    std::ranges::equal(quick.candidates, exact.candidates, {}, &ScoredNode::node, &ScoredNode::node));
                QCOMPARE_LT(std::abs(quick.candidates.front().probability - exact.candidates.front().probability),
                            1.1e-4F);
                spared += quick.drift > 0 ? 1 : 0;
            }
            before = after;
        }
        QCOMPARE_GT(spared, 40 * 200 / 3);
    }

    void aBlendMovesTowardTheNearestDescriptionsAndAllOfTheUsers()
    {
        const std::vector<Embedding> names{{1, 0, 0}};
        std::vector<Embedding> descriptions(5, {0.8F, 0.6F, 0});
        const std::vector<Embedding> stray{{0, 0, 1}};
        QCOMPARE((BlendParts{names, {}, {}, {}}.blended({})), names.front());
        const Embedding moved = BlendParts{names, {}, descriptions, {}}.blended({});
        QCOMPARE_LT(std::abs(moved[1] - 0.1912F), 1e-3F); // 0.4 of a step of 0.5, lengthened by 0.956^-0.25
        descriptions.append_range(stray);
        QCOMPARE((BlendParts{names, {}, descriptions, {}}.blended({})), moved);
        QCOMPARE_GT((BlendParts{names, {}, descriptions, stray}.blended({})[2]), 0.01F);
    }

    void crossValidationTakesARealGainButNotALuckyOne()
    {
        const std::vector<int> baseline{1, 1, 1, 1, 1, 0, 0, 0, 0, 0};
        const std::vector<std::vector<int>> real{baseline, {0, 0, 0, 0, 1, 0, 0, 0, 0, 0}};
        QCOMPARE(crossValidate(real, 0).chosen, 1U);
        QCOMPARE(crossValidate(real, 0).heldOut, 0.1);
        const std::vector<std::vector<int>> lucky{baseline, {0, 1, 1, 1, 1, 0, 0, 0, 0, 0}};
        QCOMPARE(crossValidate(lucky, 0).chosen, 0U);
    }

    void sumsProbabilitiesUpTheTree()
    {
        const NodeProbabilities sums = probabilitiesOf(classifier(), photoWith(0.2F, 0.5F, 0.3F));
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
        const NodeProbabilities sums = probabilitiesOf({tree(), classes, {1, 0.25F}}, {1});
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
        QCOMPARE(metrics.value(Metric::Top1), 40.);
        QCOMPARE(metrics.value(Metric::MeanPerClass), 62.5);
        QCOMPARE(metrics.value(Metric::Severity), 5. / 3);
        QCOMPARE(metrics.value(Metric::Hd1), 1.);
        QCOMPARE(metrics.histogram, std::vector({2, 1, 2}));
        QVERIFY(!Metrics::of(*tree(), std::vector<Outcome>{{Car, Car}})[Metric::Severity]);
    }
};

QTEST_GUILESS_MAIN(TestScoring)
#include "tst_scoring.moc"
