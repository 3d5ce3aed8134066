#pragma once

#include <QString>

#include <optional>

namespace taxoscope {

struct SurveyOptions
{
    enum class Places : std::uint8_t { Exact, Blurred, None };

    /// Blurring moves a place to the middle of its cell, which has this many degrees a side.
    static constexpr double cellDegrees = 0.1;
    static constexpr int cellMetres = 7900; // from the middle to a corner, at most

    Places places = Places::Exact;
    /// Photos of a taxon at a site count as one detection until this many minutes pass without one.
    int independence = 30;
    /// For deployments that give none.
    std::optional<int> utcOffset = std::nullopt;
    /// The folder that paths start from, if not the deepest that holds all photos.
    QString root = {};
    /// The name of the person who made the decisions.
    QString reviewer = {};
};

} // namespace taxoscope
