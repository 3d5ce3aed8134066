#include "engine/embedding/lanes.h"

#include <QThreadPool>

namespace taxoscope {

Result<> runOnLanes(std::size_t count, std::size_t batchSize, Urgency urgency, const std::stop_token &stop,
                    const std::function<Result<>(std::size_t, std::size_t)> &work)
{
    static QThreadPool lanes;
    return runOn(lanes, count, batchSize, std::to_underlying(urgency), stop, work);
}

} // namespace taxoscope
