#pragma once

namespace taxoscope {

/// How scores become answers.
struct AnswerChoice
{
    bool operator==(const AnswerChoice &) const = default;

    /// The share of answers that should be right.
    float targetAccuracy = 0.95F;
    /// Whether a photo can be blank or none of these.
    bool refuses = true;
    bool looksCloser = true;
    bool combinesBursts = true;
    /// Whether people's decisions serve as examples.
    bool learns = true;
};

} // namespace taxoscope
