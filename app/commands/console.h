#pragma once

#include "app/options.h"
#include "engine/base/progress.h"
#include "engine/image/photofinder.h"
#include "engine/session/activity.h"

namespace taxoscope {
class Embedder;
struct Lookup;
} // namespace taxoscope

/// Standard output and standard error. Any thread may call these.
namespace taxoscope::console {

/// Writes a line to standard error.
void tell(const QString &message);
void tellOnce(const QString &message);
void tellAbout(const QString &path, const QString &message);
void tellSkipped(const std::vector<SkippedFile> &files);

/// Names the model with the device and precision in use, and returns those.
[[nodiscard]] Result<Runtime> announce(const ModelChoice &model);

/// Keeps one line of a terminal up to date; elsewhere does nothing.
void showActivity(const Activity &activity);

[[nodiscard]] ProgressCallback showing(Activity::Kind kind);

/// It shows its progress.
[[nodiscard]] Lookup lookup();

/// Tells what was left out.
[[nodiscard]] Result<HierarchyPtr> load(const HierarchySource &source);

/// Announces the model, and shows the progress of its download.
[[nodiscard]] Result<std::shared_ptr<const Embedder>> openEmbedder(const ModelChoice &model);

/// To the file, or to standard output if there is none.
[[nodiscard]] Result<> writeResults(const QString &text, const QString &path = {});

/// Replaces the characters that a terminal would act on.
[[nodiscard]] QString printable(QString text);

} // namespace taxoscope::console
