#pragma once

#include "engine/prompts/answerchoice.h"
#include "engine/prompts/blend.h"
#include "engine/prompts/description.h"

#include <map>

namespace taxoscope {

/// Which of a node's names the model and the LLM are given.
enum class NameStyle : std::uint8_t {
    /// The English name; for `auto`, whatever the model knows best.
    Usual,
    Label,
    Common,
    Scientific,
    Frequent,
    WholeLineage
};

/// How the texts of a class are combined: as the normalised mean of their embeddings, or as the mean of their logits.
enum class Ensemble : std::uint8_t { OfEmbeddings, OfLogProbabilities };

/// The group of the short descriptions that `auto` asks for.
inline constexpr QLatin1StringView marksGroup("marks");

/// HAPrompts' groups of questions: about the leaf's peers, about its ancestors' peers, and generic ones.
[[nodiscard]] inline QStringList questionGroups()
{
    return {QStringLiteral("lp"), QStringLiteral("ap"), QStringLiteral("g")};
}

struct MethodChoice
{
    [[nodiscard]] bool hasGroups() const { return name == u"haprompts"; }
    [[nodiscard]] bool leavesGroupsOut() const { return hasGroups() && groups != questionGroups(); }

    QString name = QStringLiteral("auto");
    QList<DescriptionSet> descriptions = {};
    QStringList groups = questionGroups();
    NameStyle nameStyle = NameStyle::Usual;
    QString domain = {}; // overrides the hierarchy's
    Ensemble ensemble = Ensemble::OfEmbeddings;
    float lambda = 0.5F;
    bool minimizesRisk = false;
    Blend blend = {};
    AnswerChoice answers = {};
    /// The model was trained on whole lineages, as BioCLIP was. It follows the model, and is not stored.
    bool modelKnowsLineages = false;
    /// By method, the folder of the photos on which its settings were chosen.
    std::map<std::string, QString> tunedOn = {};
};

} // namespace taxoscope
