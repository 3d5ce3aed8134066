#pragma once

#include "engine/base/result.h"
#include "engine/prompts/method.h"

/// docs/methods.md defines these. Prompts and questions are input for models, so they are never translated.
namespace taxoscope {

[[nodiscard]] Method autoMethod();
[[nodiscard]] Method namesMethod();
[[nodiscard]] Method clipMethod();
[[nodiscard]] Method crmMethod();
[[nodiscard]] Method cuplMethod();
[[nodiscard]] Method vcdMethod();
[[nodiscard]] Method hieMethod(const QString &name, Method::Levels levels);
[[nodiscard]] Method hapromptsMethod();

/// The user's own question, whose answer can serve as a description.
[[nodiscard]] Question freeQuestion(const Subject &subject, const QString &typed);

/// Its answer must not name the other class, which would draw that one's photos.
[[nodiscard]] Question differenceQuestion(const Subject &subject, NodeId other);

/// HIE's questions after its first level; `others` is a list of names, or the answer to a summary.
[[nodiscard]] Question hieSummaryQuestion(const QStringList &names);
[[nodiscard]] Question hieComparisonQuestion(const Subject &subject, const QString &others, int level);

} // namespace taxoscope
