#pragma once

#include "engine/project/edit.h"
#include "engine/prompts/flaws.h"
#include "engine/session/classifierbuilder.h"

namespace taxoscope {

class LlmClient;

/// Looks for flaws in the descriptions that are switched on. Each step blocks, and passes over those already flagged.
struct Audit
{
    struct Item
    {
        PlacedDescription placed;
        std::optional<Flaw> flaw = std::nullopt;
        NodeId rival = noNode; // the class that it is closer to
    };

    /// Checks the wording.
    [[nodiscard]] static Audit of(const Workspace &workspace);

    /// Flags those that the model takes for another class's name.
    [[nodiscard]] Result<> findRivals(const ClassifierBuilder &builder);

    /// Asks an LLM for stereotypes and offence. Gives the number that it passed no readable verdict on.
    [[nodiscard]] Result<qsizetype> moderate(LlmClient &client, int concurrency, const std::stop_token &stop,
                                             const ProgressCallback &progress);
    /// A sentence on what `moderate` will send.
    [[nodiscard]] QString moderationEstimate() const;

    [[nodiscard]] QList<Item> flagged() const;

    QList<Item> items;
};

/// Such as "Closer to gadwall".
[[nodiscard]] QString flawText(const Audit::Item &item, const Hierarchy &hierarchy);

[[nodiscard]] QString unjudgedText(qsizetype count);

[[nodiscard]] Edit switchingOff(const QList<Audit::Item> &items);

} // namespace taxoscope
