#pragma once

#include <QtTypes>

#include <functional>

namespace taxoscope {

/// Told how much of a long job is done. It may be called from any thread.
using ProgressCallback = std::function<void(qint64 done, qint64 total)>;

} // namespace taxoscope
