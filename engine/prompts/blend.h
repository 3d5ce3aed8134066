#pragma once

#include <QString>

namespace taxoscope {

/// The recipe of the method `auto`. docs/methods.md gives its formula, and what else was tried.
struct Blend
{
    /// Such as "names, drawn 40% toward their descriptions".
    [[nodiscard]] QString text() const;

    bool operator==(const Blend &) const = default;

    /// The share of the template in the names' vector.
    float templates = 0;
    /// How far that vector moves toward the descriptions.
    float descriptions = 0.4F;
};

} // namespace taxoscope
