#include "tests/support/testing.h"

#include "engine/evaluation/confusion.h"
#include "engine/evaluation/difference.h"
#include "engine/evaluation/labels.h"
#include "engine/evaluation/mistake.h"
#include "engine/evaluation/wording.h"
#include "engine/hierarchy/hierarchysource.h"

#include <QRandomGenerator>

#include <ranges>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

HierarchyPtr birds()
{
    static const HierarchyPtr tree = valueOf(HierarchySource{u"birds-200"_s}.load());
    return tree;
}

NodeId leaf(const QString &name)
{
    return valueOf(LeafMatcher(birds()).match(name));
}

/// Photos named by their number, of which the first `right` are right.
Run runWith(int right, int all, int firstRight = 0)
{
    const Outcome wrong{leaf(u"mallard"_s), leaf(u"gadwall"_s)};
    QStringList paths;
    std::vector<Outcome> outcomes;
    for (int index = 0; index < all; ++index) {
        paths.append(u"/set/%1.jpg"_s.arg(index));
        outcomes.push_back(index >= firstRight && index < right ? Outcome{wrong.truth, wrong.truth} : wrong);
    }
    return {{}, birds(), paths, outcomes};
}

} // namespace

class TestEvaluation : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void intervalsEqualTheTextbooks()
    {
        // Newcombe (1998) gives 0.2553 to 0.3662 for 81 of 263.
        const Estimate wilson = runWith(81, 263).metrics[Metric::Top1].value_or(Estimate());
        QCOMPARE(qRound(wilson.low * 100), 2553);
        QCOMPARE(qRound(wilson.high * 100), 3662);
        QCOMPARE(qRound(Estimate::meanOf(std::array{1, 2, 3, 4, 5}).high * 1000), 4386);
    }

    void intervalsCoverTheTruthNineteenTimesInTwenty()
    {
        QRandomGenerator random(11);
        const std::array predictions{leaf(u"mallard"_s), leaf(u"mallard"_s), leaf(u"gadwall"_s), leaf(u"ovenbird"_s)};
        const QList<double> truths{50, 50, 2, 1};
        QList<int> covered(truths.size());
        for (int trial = 0; trial < 1000; ++trial) {
            std::vector<Outcome> outcomes(200);
            std::ranges::generate(outcomes,
                                  [&] { return Outcome{predictions[0], predictions.at(random.bounded(4U))}; });
            for (const auto &[estimate, truth, count] :
                 std::views::zip(Metrics::of(*birds(), outcomes).estimates, truths, covered))
                count += estimate && estimate->low <= truth && truth <= estimate->high ? 1 : 0;
        }
        for (const int count : covered)
            QVERIFY2(count > 925 && count < 975, qPrintable(QString::number(count)));
    }

    void aDifferenceIsTestedOnTheSharedPhotos()
    {
        const Difference real = Difference::between(runWith(20, 50), runWith(29, 40, 1));
        QCOMPARE(std::tuple(real.photos, real.fixed, real.broken), std::tuple(40, 9, 1));
        QCOMPARE(qRound(real.pValue * 1024), 22); // 2 · (1 + 10) of 2¹⁰ ways
        VERIFY_CONTAINS(real.verdict(), u"+20.0 points: more than noise");
        VERIFY_CONTAINS(Difference::between(runWith(20, 50), runWith(23, 50, 1)).verdict(),
                        u"+4.0 points: within noise");
    }

    void everyExpansionOfTheMatrixCountsEachPhotoOnce()
    {
        QRandomGenerator random(4);
        const Hierarchy &tree = *birds();
        const auto anyLeaf = [&] { return tree.leaves().at(random.bounded(200U)); };
        std::vector<Outcome> outcomes(400);
        std::ranges::generate(outcomes, [&] { return Outcome{anyLeaf(), anyLeaf()}; });
        for (int trial = 0; trial < 30; ++trial) {
            const NodeId branch = tree.path(anyLeaf()).at(random.bounded(3U)) * (trial % 2);
            const auto expanded = std::views::iota(0, tree.size())
                | std::views::filter([&](NodeId) { return random.bounded(3) > 0; }) | std::ranges::to<QSet<NodeId>>();
            const ConfusionMatrix matrix = ConfusionMatrix::of(tree, outcomes, branch, expanded);
            int total = 0;
            for (const auto &[cell, count] : matrix.counts.asKeyValueRange()) {
                const NodeId predicted = matrix.columns.at(cell.second);
                QCOMPARE(count, std::ranges::count_if(outcomes, [&](Outcome outcome) {
                             return tree.isWithin(outcome.truth, matrix.columns.at(cell.first))
                                 && (predicted == noNode ? !tree.isWithin(outcome.predicted, branch)
                                                         : tree.isWithin(outcome.predicted, predicted));
                         }));
                if (cell.first == cell.second)
                    QCOMPARE(matrix.tallies[predicted].kept, count);
                total += count;
            }
            QCOMPARE(total, matrix.tallies[branch].photos);
        }
    }

    void ranksMistakesAndNamesTheirDistances()
    {
        const NodeId mallard = leaf(u"mallard"_s);
        const NodeId gadwall = leaf(u"gadwall"_s);
        const Run run({}, birds(), u"a b c"_s.split(u' '),
                      {{mallard, gadwall, 0.9F}, {gadwall, mallard, 0.1F}, {mallard, leaf(u"ovenbird"_s), 0.2F}});
        const auto any = [](const QString &, Outcome) { return true; };
        QCOMPARE(rankedPhotos(run, MistakeOrder::WorstFirst, any), QList<qsizetype>({2, 0, 1}));
        QCOMPARE(rankedPhotos(run, MistakeOrder::LabelErrorsFirst, any), QList<qsizetype>({0, 2, 1}));
        QCOMPARE(confusedPairs(run.outcomes, 1).first().count(), 2);
        QCOMPARE(distanceNames(*birds()), u",same family,same order,other order"_s.split(u','));
        QVERIFY(pathsOf(*birds(), run.outcomes[0]).second.endsWith(u" › gadwall"));
    }

    void aTableFindsPhotosByAnyEndOfTheirPath()
    {
        const Scratch scratch;
        const QStringList paths{u"/set/a/1.jpg"_s, u"/set/b/1.jpg"_s, u"/set/b/2.jpg"_s};
        const auto read = [&](const QByteArray &text) {
            return LabelTable::read(scratch.write(u"t.csv"_s, text), paths);
        };
        const LabelTable table =
            valueOf(read("Species;FileName\nowl;C:\\photos\\a\\1.jpg\nwren;2\n;b/1.jpg\nlark;9.jpg\n"));
        QCOMPARE(table.labelByPath, (QHash<QString, QString>{{paths[0], u"owl"_s}, {paths[2], u"wren"_s}}));
        QCOMPARE(table.others.size(), 1);
        VERIFY_CONTAINS(errorOf(read("file,label\n1.jpg,owl\n")), u"line 2 fits several photos");
        VERIFY_CONTAINS(errorOf(read("file,label\n2.jpg,owl\nb/2.jpg,wren\n")), u"line 3 gives");
        QVERIFY(valueOf(read("file,label\nc/2.jpg,owl\n")).labelByPath.isEmpty());
        QCOMPARE(valueOf(read("file,prediction,label\n2.jpg,wren,owl\n")).labelByPath[paths[2]], u"owl");
        QCOMPARE(valueOf(LabelTable::read(scratch.path(u"t.csv"_s), paths, LabelTable::Holds::Predictions))
                     .labelByPath[paths[2]],
                 u"wren");
        VERIFY_CONTAINS(errorOf(read("a,b\n")), u"“file,label”");
    }
};

QTEST_GUILESS_MAIN(TestEvaluation)
#include "tst_evaluation.moc"
