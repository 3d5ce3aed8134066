#include "engine/scoring/judge.h"

#include "engine/hierarchy/category.h"

#include <algorithm>
#include <ranges>

namespace taxoscope {
namespace {

constexpr float lowest = -std::numeric_limits<float>::infinity();

/// A distant figure answers to "hiker" far better than to "person", which would lose to some animal.
void lift(std::span<float> logits, std::span<const Everyday::Membership> memberships, Realm realm, float by)
{
    for (auto &&[logit, membership] : std::views::zip(logits, memberships))
        logit += membership.realm == realm ? std::max(0.F, by) : 0;
}

} // namespace

/// One picture's logits.
struct Judge::Reading
{
    std::vector<float> logits; // by leaf, with what examples add
    Glance glance;
    /// By the texts alone: the best class, and the best in the realm of the glance.
    float best = lowest;
    float bestOfRealm = lowest;
    bool isFamiliar = false;
};

Judge::Judge(std::shared_ptr<const Classifier> classifier, std::shared_ptr<const Everyday> everyday,
             AnswerChoice choice, std::span<const Tutor::Taught> examples)
    : m_classifier(std::move(classifier))
    , m_everyday(std::move(everyday))
    , m_choice(choice)
    , m_tutor(*m_classifier, examples, choice.targetAccuracy)
    , m_memberships(m_everyday->sort(m_classifier->firstVectors()))
{
    const Hierarchy &tree = m_classifier->hierarchy();
    float subjects = 0;
    for (const std::size_t leaf : m_classifier->activeLeaves()) {
        if (categoryOf(tree, tree.leaves()[leaf]) == Category::Blank) {
            m_blanks.push_back(leaf);
        } else {
            subjects += 1;
            m_creatureShare += isCreature(m_memberships[leaf].realm) ? 1.F : 0.F;
        }
    }
    if (subjects == 0)
        m_blanks.clear();
    m_creatureShare /= std::max(subjects, 1.F);
}

std::vector<Judge::Reading> Judge::read(std::span<const Sight> sights, bool areCloser) const
{
    const auto pictures = sights | std::views::transform(&Sight::whole) | std::ranges::to<std::vector>();
    std::vector<float> logits = m_classifier->logits(pictures);
    const auto rows = logits | std::views::chunk(m_memberships.size());
    std::vector<Reading> readings;
    for (const auto &[row, glance] : std::views::zip(rows, m_everyday->glanceAt(pictures))) {
        Reading &reading = readings.emplace_back(std::vector<float>(), glance);
        const std::span<float> scores = row;
        float bestNamed = lowest;
        for (const std::size_t leaf : m_classifier->activeLeaves()) {
            if (std::ranges::contains(m_blanks, leaf))
                continue;
            reading.best = std::max(reading.best, scores[leaf]);
            if (const auto [realm, isWhole] = m_memberships[leaf]; realm == glance.realm) {
                bestNamed = std::max(bestNamed, scores[leaf]);
                reading.bestOfRealm = std::max({reading.bestOfRealm, scores[leaf], isWhole ? glance.thing : lowest});
            }
        }
        if (areCloser && (glance.realm == Realm::Person || glance.realm == Realm::Vehicle))
            lift(scores, m_memberships, glance.realm, reading.bestOfRealm - bestNamed);
    }
    const std::vector<bool> familiar =
        m_tutor.apply(pictures, sights | std::views::transform(&Sight::path) | std::ranges::to<QStringList>(), logits);
    for (auto &&[reading, row, isFamiliar] : std::views::zip(readings, rows, familiar)) {
        // The model takes an infrared heron for an egret, and is as sure of that as in daylight.
        constexpr float trustWithoutColour = 0.75F;
        reading.logits = scaled({std::from_range, row}, reading.glance.isColourless ? trustWithoutColour : 1);
        reading.isFamiliar = isFamiliar;
    }
    return readings;
}

/// An everyday word beats every class, and by far those of its own realm: a fox answers to "animal" too.
bool Judge::isOutside(const Reading &reading) const
{
    constexpr float lead = 0.5F;
    constexpr float leadWithinRealm = 4.5F;
    return !reading.isFamiliar && reading.glance.thing > reading.best + lead
        && reading.glance.thing > reading.bestOfRealm + leadWithinRealm;
}

/// Nothing stands out from the scenery.
bool Judge::isInDoubt(const Reading &reading) const
{
    const float lead = std::max(reading.best, reading.glance.thing) - reading.glance.scenery;
    if (isOutside(reading))
        return lead < 2.5F;
    // Among plants or places, the scenery is the subject.
    return m_creatureShare > 0.33F ? lead < 1 : lead < -3 && !reading.isFamiliar;
}

Prediction Judge::decide(Reading reading, Verdict verdict, int candidateCount) const
{
    const float highest = std::ranges::max(reading.logits);
    verdict = m_choice.refuses ? verdict : Verdict::Found;
    // Texts for "empty" match any camera's frames, with an animal or without, so the verdict takes their place.
    constexpr float decisive = 4;
    for (const std::size_t leaf : m_choice.refuses ? std::span(m_blanks) : std::span<const std::size_t>()) {
        reading.logits[leaf] = verdict == Verdict::Blank && leaf == m_blanks.front()
            ? highest + decisive
            : std::min(reading.logits[leaf], std::min(reading.best, highest) - decisive);
    }
    Prediction prediction = m_classifier->decide(reading.logits, candidateCount, m_tutor.calibration());
    prediction.verdict = verdict;
    prediction.isColourless = reading.glance.isColourless;
    if (verdict == Verdict::Found)
        return prediction;
    prediction.unlisted = {};
    if (verdict == Verdict::Faint)
        prediction.answer = {rootNode, 1};
    else
        prediction.answer =
            verdict == Verdict::Blank && !m_blanks.empty() ? prediction.candidates.front() : ScoredNode();
    return prediction;
}

Prediction Judge::conclude(const Sight &sight, Reading reading, int candidateCount) const
{
    const bool outside = isOutside(reading);
    if (!isInDoubt(reading))
        return decide(std::move(reading), outside ? Verdict::Outside : Verdict::Found, candidateCount);

    const bool wantsCloserLook = m_choice.looksCloser && m_creatureShare > 0 && !sight.isFinal;
    const CloserLook *closer = wantsCloserLook ? sight.closer : nullptr;
    const float presence =
        closer ? closer->presence : std::max(reading.glance.creature, reading.best) - reading.glance.scenery;
    Verdict verdict = Verdict::Found;
    if (presence < CloserLook::blankBelow && !sight.isOccupied && (closer || !wantsCloserLook))
        verdict = outside && reading.glance.thing > reading.glance.scenery ? Verdict::Outside : Verdict::Blank;
    else if (presence < CloserLook::faintBelow || (wantsCloserLook && !closer))
        verdict = Verdict::Faint;
    const bool isOfCloserLook =
        closer && presence >= (m_choice.refuses ? CloserLook::blankBelow : CloserLook::faintBelow);
    if (isOfCloserLook)
        reading = read(std::array{Sight{&closer->embedding, nullptr, sight.path}}, true).front();
    if (verdict == Verdict::Found && isOutside(reading))
        verdict = presence > CloserLook::clearAbove || !closer ? Verdict::Outside : Verdict::Faint;

    Prediction prediction = decide(std::move(reading), verdict, candidateCount);
    prediction.wantsCloserLook = wantsCloserLook;
    prediction.isOfCloserLook = isOfCloserLook;
    return prediction;
}

std::vector<Prediction> Judge::predict(std::span<const Sight> sights, int candidateCount) const
{
    std::vector<Prediction> predictions;
    for (const auto batch : sights | std::views::chunk(m_classifier->batchSize())) {
        for (auto &&[sight, reading] : std::views::zip(batch, read(batch)))
            predictions.push_back(conclude(sight, std::move(reading), candidateCount));
    }
    return predictions;
}

std::vector<Prediction> Judge::revise(const Judge &before, std::span<const Sight> sights,
                                      std::vector<Prediction> predictions, int candidateCount) const
{
    const std::optional<std::vector<std::size_t>> changed = m_classifier->changesSince(*before.m_classifier);
    if (!changed || m_choice != before.m_choice || m_blanks != before.m_blanks || !m_blanks.empty()
        || m_tutor.exampleCount() + before.m_tutor.exampleCount() > 0)
        return predict(sights, candidateCount);

    std::vector<Sight> affected;
    std::vector<Prediction *> places;
    for (auto &&[sight, prediction] : std::views::zip(sights, predictions)) {
        if (prediction.verdict != Verdict::Found || prediction.wantsCloserLook || prediction.pooled
            || prediction.isColourless || prediction.deferred.node != noNode
            || !m_classifier->stillHolds(*before.m_classifier, *changed, *sight.whole, prediction)) {
            affected.push_back(sight);
            places.push_back(&prediction);
        }
    }
    for (auto &&[place, prediction] : std::views::zip(places, predict(affected, candidateCount)))
        *place = std::move(prediction);
    return predictions;
}

const Embedding &Judge::subjectOf(const Sight &sight, const Prediction &prediction)
{
    return prediction.isOfCloserLook && sight.closer ? sight.closer->embedding : *sight.whole;
}

Judge::Reading Judge::readSubject(const Sight &sight, const Prediction &prediction) const
{
    const Sight subject{prediction.pooled ? prediction.pooled.get() : &subjectOf(sight, prediction), nullptr,
                        sight.path};
    Reading reading = read({&subject, 1}, prediction.isOfCloserLook).front();
    if (prediction.vouched != noNode) {
        constexpr float lead = 3;
        reading.logits[m_classifier->hierarchy().placeOf(prediction.vouched)] = std::ranges::max(reading.logits) + lead;
    }
    return reading;
}

NodeProbabilities Judge::probabilities(const Sight &sight, const Prediction &prediction) const
{
    return m_classifier->probabilities(readSubject(sight, prediction).logits, m_tutor.calibration());
}

/// Whether a photo does not speak clearly against a leaf.
bool Judge::allows(const Sight &sight, const Prediction &prediction, NodeId leaf) const
{
    constexpr float leastOdds = 0.05F;
    const ScoredNode &best = prediction.candidates.front();
    return prediction.verdict != Verdict::Found || best.node == leaf || m_tutor.decisionOn(sight.path) == leaf
        || probabilities(sight, prediction)[static_cast<std::size_t>(leaf)] >= leastOdds * best.probability;
}

void Judge::combine(std::span<const Sight> sights, std::span<Prediction> predictions, bool isSure,
                    int candidateCount) const
{
    if (sights.size() < 2)
        return;
    std::vector<Embedding> subjects;
    QSet<NodeId> decided;
    Prediction together;
    for (const auto &[sight, prediction] : std::views::zip(sights, predictions)) {
        decided.insert(m_tutor.decisionOn(sight.path));
        if (prediction.verdict == Verdict::Found) {
            subjects.push_back(subjectOf(sight, prediction));
            together.isOfCloserLook = together.isOfCloserLook || prediction.isOfCloserLook;
        }
    }
    decided.remove(noNode);
    if (subjects.empty())
        return;
    // The mean of their logits: frames of one scene are not independent enough for the sum.
    together.pooled = std::make_shared<const Embedding>(meanOf(subjects));
    const auto answerFor = [&](const Sight &sight) {
        return decide(readSubject(sight, together), Verdict::Found, candidateCount);
    };
    // Two species in one burst would blur each other's answers.
    const NodeId best = answerFor({}).candidates.front().node;
    const auto agrees = [&](const auto &photo) { return allows(std::get<0>(photo), std::get<1>(photo), best); };
    if (!isSure && (decided.size() > 1 || !std::ranges::all_of(std::views::zip(sights, predictions), agrees)))
        return;

    const NodeId vouched = decided.size() == 1 ? *decided.cbegin() : noNode;
    together.vouched = vouched;
    const Prediction joint = answerFor({});
    together.vouched = noNode;
    for (auto &&[sight, prediction] : std::views::zip(sights, predictions)) {
        if (!isSure && prediction.verdict != Verdict::Found && prediction.verdict != Verdict::Faint)
            continue;
        const bool isDecided = m_tutor.decisionOn(sight.path) != noNode;
        const Prediction taken = isDecided ? answerFor(sight) : joint;
        std::tie(prediction.candidates, prediction.answer, prediction.unlisted) =
            std::tie(taken.candidates, taken.answer, taken.unlisted);
        prediction.verdict = Verdict::Found;
        prediction.pooled = together.pooled;
        prediction.pooledCount = static_cast<int>(subjects.size());
        prediction.vouched = isDecided ? noNode : vouched;
    }
}

void Judge::defer(const Sight &sight, Prediction &prediction, const QSet<NodeId> &decided) const
{
    if (prediction.verdict != Verdict::Found || decided.isEmpty())
        return;
    const Hierarchy &tree = m_classifier->hierarchy();
    // A node's number is above those of its ancestors.
    const NodeId finest = std::ranges::max(decided);
    const bool agree = std::ranges::all_of(decided, [&](NodeId node) { return tree.isWithin(finest, node); });
    NodeId group = prediction.pooled && agree ? finest : noNode;
    for (const NodeId node : decided) {
        if (tree.isWithin(prediction.answer.node, node))
            group = std::max(group, node);
    }
    if (group != noNode && !tree.node(group).isLeaf())
        prediction.deferred = {group, probabilities(sight, prediction)[static_cast<std::size_t>(group)]};
}

} // namespace taxoscope
