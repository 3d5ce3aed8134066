#pragma once

#include "engine/base/progress.h"
#include "engine/hierarchy/namematch.h"
#include "engine/net/llm/llmchoice.h"

#include <stop_token>

namespace taxoscope {

/// Work on a hierarchy that needs outside sources. Calls block; replies are cached, so another call goes on where a
/// stopped or failed one ended.
struct Lookup
{
    static constexpr int mostPhotosPerClass = 50;

    /// For every leaf that lacks a common name, a scientific name or a group. It asks GBIF, and iNaturalist about
    /// common names, unless `file` is a hierarchy to look in.
    [[nodiscard]] Result<NameMatches> names(const Hierarchy &hierarchy, const QString &file = {}) const;

    [[nodiscard]] Result<Hierarchy> speciesOf(const QString &group, const QString &place) const;

    /// Into a subfolder for each leaf that has a scientific name, with credits.csv beside them. Gives a report.
    [[nodiscard]] Result<QString> photos(const Hierarchy &hierarchy, NodeId branch, int perClass,
                                         const QString &folder) const;

    /// Has an LLM put the leaves that lie directly below the root into groups.
    [[nodiscard]] Result<Hierarchy> grouping(const Hierarchy &hierarchy, const LlmChoice &llm) const;

    std::stop_token stop = {};
    ProgressCallback progress = [](qint64, qint64) {};
};

} // namespace taxoscope
