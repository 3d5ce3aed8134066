#pragma once

#include "engine/prompts/answerchoice.h"
#include "engine/scoring/classifier.h"
#include "engine/scoring/closerlook.h"
#include "engine/scoring/everyday.h"
#include "engine/scoring/tutor.h"

#include <QSet>

namespace taxoscope {

/// What there is to see of a photo.
struct Sight
{
    const Embedding *whole = nullptr;
    const CloserLook *closer = nullptr;
    /// Tells an example apart.
    QString path = {};
    /// Where something else has searched the frame, or a person has drawn the box.
    bool isFinal = false;
    /// A detector or a person says that something is there.
    bool isOccupied = false;
};

/// Gives the honest answer: weighs a classifier's scores with examples, against everyday things and against scenery.
/// Immutable, so threads may share it.
class Judge
{
public:
    Judge(std::shared_ptr<const Classifier> classifier, std::shared_ptr<const Everyday> everyday, AnswerChoice choice,
          std::span<const Tutor::Taught> examples = {});

    [[nodiscard]] const Classifier &classifier() const { return *m_classifier; }
    [[nodiscard]] const AnswerChoice &choice() const { return m_choice; }
    [[nodiscard]] const Tutor &tutor() const { return m_tutor; }

    [[nodiscard]] std::vector<Prediction> predict(std::span<const Sight> sights, int candidateCount) const;

    /// As `predict`, given what `before` predicted on a hierarchy of the same shape. Where few classes differ, it keeps
    /// the predictions in which they play no part.
    [[nodiscard]] std::vector<Prediction> revise(const Judge &before, std::span<const Sight> sights,
                                                 std::vector<Prediction> predictions, int candidateCount) const;

    /// Gives photos of one subject their joint answer. Unless `isSure` of that, all keep their own if one speaks
    /// clearly against it.
    void combine(std::span<const Sight> sights, std::span<Prediction> predictions, bool isSure,
                 int candidateCount) const;

    /// Where a person has given photos of the same subject these nodes, a finer answer gives way to their group. So
    /// does any joint answer, if those nodes lie on one path.
    void defer(const Sight &sight, Prediction &prediction, const QSet<NodeId> &decided) const;

    /// The embedding that a prediction is about.
    [[nodiscard]] static const Embedding &subjectOf(const Sight &sight, const Prediction &prediction);
    [[nodiscard]] NodeProbabilities probabilities(const Sight &sight, const Prediction &prediction) const;

private:
    struct Reading;

    [[nodiscard]] std::vector<Reading> read(std::span<const Sight> sights, bool areCloser = false) const;
    [[nodiscard]] Reading readSubject(const Sight &sight, const Prediction &prediction) const;
    [[nodiscard]] bool allows(const Sight &sight, const Prediction &prediction, NodeId leaf) const;
    [[nodiscard]] bool isOutside(const Reading &reading) const;
    [[nodiscard]] bool isInDoubt(const Reading &reading) const;
    [[nodiscard]] Prediction conclude(const Sight &sight, Reading reading, int candidateCount) const;
    [[nodiscard]] Prediction decide(Reading reading, Verdict verdict, int candidateCount) const;

    std::shared_ptr<const Classifier> m_classifier;
    std::shared_ptr<const Everyday> m_everyday;
    AnswerChoice m_choice;
    Tutor m_tutor;
    std::vector<Everyday::Membership> m_memberships; // by leaf
    /// The leaves that stand for an empty frame.
    std::vector<std::size_t> m_blanks;
    float m_creatureShare = 0;
};

} // namespace taxoscope
