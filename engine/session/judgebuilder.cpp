#include "engine/session/judgebuilder.h"

#include "engine/image/cutout.h"
#include "engine/session/subjectsearch.h"

#include <mutex>
#include <ranges>

namespace taxoscope {
namespace {

struct Pupil
{
    QString path;
    std::size_t leaf = 0;
    const Decision *decision = nullptr;
    qint64 age = 0;
    /// Among those of its class.
    int turn = 0;
};

std::vector<Pupil> pupilsOf(const Hierarchy &tree, const Teaching &teaching, bool withDecisions)
{
    std::vector<Pupil> pupils;
    const auto add = [&](const QString &path, NodeKey key, const Decision *decision) {
        if (const NodeId leaf = tree.findLeaf(key); leaf != noNode && tree.node(leaf).isActive)
            pupils.push_back({path, tree.placeOf(leaf), decision, decision ? -decision->made.toMSecsSinceEpoch() : 0});
    };
    for (const auto &[path, leaf] : teaching.examples.asKeyValueRange()) {
        if (!withDecisions || !teaching.decisions.contains(path))
            add(path, leaf, nullptr);
    }
    for (const auto &[path, decision] : teaching.decisions.asKeyValueRange()) {
        if (withDecisions)
            add(path, decision.node, &decision);
    }
    const auto byClass = [](const Pupil &pupil) { return std::tie(pupil.leaf, pupil.age, pupil.path); };
    std::ranges::sort(pupils, {}, byClass);
    for (auto &&[before, pupil] : std::views::pairwise(pupils))
        pupil.turn = before.leaf == pupil.leaf ? before.turn + 1 : 0;
    std::ranges::stable_sort(pupils, {}, &Pupil::turn);
    pupils.resize(std::min<std::size_t>(pupils.size(), JudgeBuilder::mostExamples));
    std::ranges::sort(pupils, {}, [](const Pupil &pupil) { return std::tie(pupil.leaf, pupil.path); });
    return pupils;
}

/// An example stands for its subject, and not for the scenery around a small one.
Result<> readSubjects(const JudgeBuilder &builder, const std::vector<Pupil> &pupils, BuiltJudge &built)
{
    const Embedder &embedder = *builder.texts.embedder;
    const auto paths = pupils | std::views::transform(&Pupil::path) | std::ranges::to<QStringList>();
    std::vector<SubjectSearch::Series> doubtful;
    std::mutex mutex;
    qint64 done = 0;
    const auto take = [&](const QString &path, const Embedding &subject) {
        const std::scoped_lock lock(mutex);
        built.subjects.insert(path, subject);
        builder.progress(++done, paths.size());
    };
    const auto takeLook = [&](const QString &path, const CloserLook &look) {
        take(path, look.presence < CloserLook::faintBelow ? Embedding() : look.embedding);
    };
    const auto isInDoubt = [&](const Embedding &whole) {
        const Sight sight{&whole};
        const std::vector<Prediction> predictions = built.judge->predict({&sight, 1}, 1);
        return predictions.front().wantsCloserLook;
    };
    const auto read = [&](std::size_t index, const Result<EncodedPhoto> &photo) {
        const Pupil &pupil = pupils[index];
        if (!photo || (pupil.decision && pupil.decision->photo.contradicts(photo->fingerprint()))) {
            take(pupil.path, {});
            const std::scoped_lock lock(mutex);
            if (!pupil.decision)
                built.warnings.append(Tr::tr("The example %1 is left out. %2").arg(pupil.path, photo.error()));
        } else if (pupil.path.contains(Cutout::marker) || !isInDoubt(photo->embedding)) {
            take(pupil.path, photo->embedding);
        } else if (const std::optional<CloserLook> look = embedder.recallCloserLook(*photo)) {
            takeLook(pupil.path, *look);
        } else {
            const std::scoped_lock lock(mutex);
            doubtful.push_back({{pupil.path, std::make_shared<EncodedPhoto>(*photo)}});
        }
    };
    return embedder.embedPhotos(paths, Urgency::CurrentPhoto, builder.texts.stop, read).and_then([&] {
        return SubjectSearch{builder.texts.embedder, builder.texts.stop}.run(
            doubtful, [&](const SubjectSearch::Frame &frame, const std::shared_ptr<const CloserLook> &look) {
                takeLook(frame.path, look ? *look : CloserLook());
            });
    });
}

} // namespace

Result<BuiltJudgePtr> JudgeBuilder::build(const MethodChoice &choice, const Teaching &teaching,
                                          const BuiltJudgePtr &earlier) const
{
    const auto everyday = texts.embedder->everyday(texts.stop, texts.progress);
    if (!everyday)
        return failure(everyday.error());
    const auto untaught = [&](const BuiltClassifierPtr &made) {
        return BuiltJudge{
            std::make_shared<Judge>(made->classifier, *everyday, choice.answers), made, {}, made->warnings};
    };
    ClassifierBuilder watched = texts;
    if (takeProvisional)
        watched.takeProvisional = [&](const BuiltClassifierPtr &names) {
            takeProvisional(std::make_shared<BuiltJudge>(untaught(names)));
        };
    Result<BuiltJudge> built = watched.build(choice, earlier ? earlier->texts : nullptr).transform(untaught);
    if (!built)
        return failure(built.error());

    const std::vector<Pupil> pupils = pupilsOf(*texts.hierarchy, teaching, choice.answers.learns);
    std::vector<Pupil> unread;
    for (const Pupil &pupil : pupils) {
        built->examples.emplaceBack(pupil.path, pupil.leaf);
        if (earlier && earlier->subjects.contains(pupil.path))
            built->subjects.insert(pupil.path, earlier->subjects[pupil.path]);
        else
            unread.push_back(pupil);
    }
    if (earlier && earlier->examples == built->examples && earlier->judge->choice() == choice.answers
        && earlier->warnings == built->warnings && earlier->judge->classifier() == built->judge->classifier())
        return earlier;
    if (takeProvisional && !earlier && !unread.empty())
        takeProvisional(std::make_shared<BuiltJudge>(*built));
    return readSubjects(*this, unread, *built).transform([&]() -> BuiltJudgePtr {
        std::vector<Tutor::Taught> taught;
        for (const Pupil &pupil : pupils) {
            if (const Embedding &subject = *built->subjects.constFind(pupil.path); !subject.empty())
                taught.push_back({pupil.path, &subject, pupil.leaf, pupil.decision != nullptr});
        }
        if (!taught.empty())
            built->judge = std::make_shared<Judge>(built->texts->classifier, *everyday, choice.answers, taught);
        return std::make_shared<BuiltJudge>(*std::move(built));
    });
}

} // namespace taxoscope
