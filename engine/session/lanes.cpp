#include "engine/session/lanes.h"

#include <QSemaphore>
#include <QThreadPool>

#include <mutex>

namespace taxoscope {

Result<> runOnLanes(std::size_t count, std::size_t batchSize, Urgency urgency, const std::stop_token &stop,
                    const std::function<Result<>(std::size_t, std::size_t)> &work)
{
    static QThreadPool lanes;
    return runOn(lanes, count, batchSize, urgency, stop, work);
}

Result<> runOn(QThreadPool &lanes, std::size_t count, std::size_t batchSize, Urgency urgency,
               const std::stop_token &stop, const std::function<Result<>(std::size_t, std::size_t)> &work)
{
    const int mostQueued = 4 * lanes.maxThreadCount();
    QSemaphore room(mostQueued);
    std::mutex mutex;
    Result<> outcome;
    const auto goesOn = [&] {
        const std::scoped_lock lock(mutex);
        return outcome && !stop.stop_requested();
    };

    for (std::size_t first = 0; first < count && goesOn(); first += batchSize) {
        room.acquire();
        const auto batch = [&, first] {
            const QSemaphoreReleaser releaser(room);
            if (Result<> done = goesOn() ? work(first, std::min(batchSize, count - first)) : Result<>(); !done) {
                const std::scoped_lock lock(mutex);
                outcome = std::move(done);
            }
        };
        lanes.start(batch, std::to_underlying(urgency));
    }
    room.acquire(mostQueued);
    return stop.stop_requested() ? stopped() : outcome;
}

} // namespace taxoscope
