#pragma once

#include <QString>

#include <optional>

namespace taxoscope {

/// Never rounds to 0% or 100%, which would claim certainty.
[[nodiscard]] QString percentText(float probability);

/// Of a count; a dash for none.
[[nodiscard]] QString shareText(std::optional<double> share);

/// In that language itself, so that its readers find it.
[[nodiscard]] QString languageName(const QString &code);

[[nodiscard]] QString capitalized(QString text);

/// A tooltip that shows `text` as it is, even where it looks like HTML.
[[nodiscard]] QString plainToolTip(const QString &text);

/// Keeps an ampersand from becoming a shortcut, and a long name from widening a menu.
[[nodiscard]] QString plainMenuText(const QString &text);

/// Without its access key, also in the form "(&K)" of Chinese, and without a colon or an ellipsis.
[[nodiscard]] QString bareText(const QString &text);

/// A question to an LLM on one line, without its worked example and instructions.
[[nodiscard]] QString questionText(const QString &question);

} // namespace taxoscope
