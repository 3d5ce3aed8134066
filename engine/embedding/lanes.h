#pragma once

#include "engine/base/parallel.h"

namespace taxoscope {

enum class Urgency : std::uint8_t { Photos, CurrentPhoto, Texts };

/// `runOn` one thread for each core. The batches of a more urgent call go first.
[[nodiscard]] Result<> runOnLanes(std::size_t count, std::size_t batchSize, Urgency urgency,
                                  const std::stop_token &stop,
                                  const std::function<Result<>(std::size_t first, std::size_t size)> &work);

} // namespace taxoscope
