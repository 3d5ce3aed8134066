#pragma once

#include "engine/base/result.h"

#include <functional>
#include <stop_token>

class QThreadPool;

namespace taxoscope {

enum class Urgency : std::uint8_t { Photos, CurrentPhoto, Texts };

/// Cuts `count` items into batches and runs `work(first, size)` on them, on one thread for each core, roughly in order.
/// Blocks until all are done, one fails or a stop is requested. The batches of a more urgent call go first.
[[nodiscard]] Result<> runOnLanes(std::size_t count, std::size_t batchSize, Urgency urgency,
                                  const std::stop_token &stop,
                                  const std::function<Result<>(std::size_t first, std::size_t size)> &work);

/// The same on other threads.
[[nodiscard]] Result<> runOn(QThreadPool &lanes, std::size_t count, std::size_t batchSize, Urgency urgency,
                             const std::stop_token &stop,
                             const std::function<Result<>(std::size_t first, std::size_t size)> &work);

} // namespace taxoscope
