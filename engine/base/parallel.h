#pragma once

#include "engine/base/result.h"

#include <functional>
#include <stop_token>

class QThreadPool;

namespace taxoscope {

/// Cuts `count` items into batches and runs `work(first, size)` on them, roughly in order. Blocks until all are done,
/// one fails or a stop is requested.
[[nodiscard]] Result<> runOn(QThreadPool &threads, std::size_t count, std::size_t batchSize, int priority,
                             const std::stop_token &stop,
                             const std::function<Result<>(std::size_t first, std::size_t size)> &work);

/// Calls `ask(index, halt)` for each index on many threads, and blocks. The first failure, or a stop, halts the rest.
[[nodiscard]] Result<> askConcurrently(qsizetype count, int concurrency, const std::stop_token &stop,
                                       const std::function<Result<>(qsizetype, const std::stop_token &)> &ask);

} // namespace taxoscope
