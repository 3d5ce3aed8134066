#pragma once

#include "engine/hierarchy/hierarchy.h"
#include "engine/scoring/calibration.h"

#include <QHash>
#include <QStringList>

namespace taxoscope {

/// All that is learnt from examples: a lesson, and a calibration by cross-validation. Immutable.
class Tutor
{
public:
    struct Taught
    {
        QString path;
        const Embedding *embedding = nullptr;
        /// Its place among the leaves.
        std::size_t leaf = 0;
        /// Its own answer must owe nothing to it, so that measuring it stays honest.
        bool isHeldOut = false;
    };

    /// Examples of one class should follow each other.
    Tutor(const Classifier &classifier, std::span<const Taught> taught, float targetAccuracy);

    [[nodiscard]] const Calibration &calibration() const { return m_calibration; }
    [[nodiscard]] int exampleCount() const { return m_exampleCount; }

    /// The leaf of an example that is held out; otherwise `noNode`.
    [[nodiscard]] NodeId decisionOn(const QString &path) const { return m_decisions.value(path, noNode); }

    /// As a lesson's.
    std::vector<bool> apply(std::span<const Embedding *const> photos, const QStringList &paths,
                            std::span<float> logits) const;

private:
    Calibration m_calibration;
    int m_exampleCount;
    std::shared_ptr<const Lesson> m_lesson;
    /// Null where no other example is left.
    QHash<QString, std::shared_ptr<const Lesson>> m_lessonWithout;
    QHash<QString, NodeId> m_decisions;
};

} // namespace taxoscope
