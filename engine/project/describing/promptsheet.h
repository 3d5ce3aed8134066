#pragma once

#include "engine/project/edit.h"
#include "engine/prompts/flaws.h"

namespace taxoscope {

/// One editable text about a node.
struct PromptRow
{
    enum class Kind : std::uint8_t { Name, CommonName, ScientificName, Template, Description };

    /// Fails with the reason where this row cannot have that text. `before` is the hierarchy from before typing began.
    [[nodiscard]] Result<Edit> rewriting(const QString &newText, const Hierarchy &before) const;

    Kind kind = Kind::Name;
    QString text;
    QString prompt;                // as the model gets it
    bool isUsed = false;           // by the chosen method
    PlacedDescription placed = {}; // its leaf is set for every kind
    qsizetype templateIndex = 0;
    std::optional<Flaw> flaw = std::nullopt;
};

/// The texts of one origin.
struct PromptSection
{
    QString title;
    std::optional<DescriptionSet> set = std::nullopt;
    QList<PromptRow> rows = {};
};

/// A node's names, its descriptions in each set, and the templates.
[[nodiscard]] QList<PromptSection> promptSheet(const Workspace &workspace, NodeId node);

/// The hierarchy's templates, or the one that its domain gives.
[[nodiscard]] QStringList templatesOf(const Hierarchy &hierarchy);
[[nodiscard]] Edit withTemplates(const Hierarchy &hierarchy, const QStringList &templates);

} // namespace taxoscope
