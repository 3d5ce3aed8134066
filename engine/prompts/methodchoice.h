#pragma once

#include <QStringList>

namespace taxoscope {

/// Which of a node's names the model and the LLM are given.
enum class NameStyle : std::uint8_t { Label, Common, Scientific };

/// How the texts of a class are combined: as the normalised mean of their embeddings, or as the mean of their logits.
enum class Ensemble : std::uint8_t { Embedding, LogProbability };

struct DescriptionFile
{
    QString path;
    /// A group of HAPrompts for all texts in the file, or the one method that it is for; may be empty.
    QString tag = {};
};

/// HAPrompts' groups of questions: about the leaf's peers, about its ancestors' peers, and generic ones.
[[nodiscard]] inline QStringList questionGroups()
{
    return {QStringLiteral("lp"), QStringLiteral("ap"), QStringLiteral("g")};
}

struct MethodChoice
{
    QString name = QStringLiteral("auto");
    QList<DescriptionFile> descriptions = {};
    QStringList groups = questionGroups();
    NameStyle nameStyle = NameStyle::Label;
    QString domain = {}; // overrides the hierarchy's
    Ensemble ensemble = Ensemble::Embedding;
    float lambda = 0.5F;
    bool minimizesRisk = false;
};

} // namespace taxoscope
