#include "engine/session/lanes.h"

#include <QThreadPool>

#include <condition_variable>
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
    std::mutex mutex;
    std::condition_variable batchEnded;
    int queued = 0;
    Result<> outcome;
    const auto goesOn = [&] { return outcome && !stop.stop_requested(); };
    const auto runBatch = [&](std::size_t first) {
        std::unique_lock lock(mutex);
        if (goesOn()) {
            lock.unlock();
            Result<> done = work(first, std::min(batchSize, count - first));
            lock.lock();
            if (!done)
                outcome = std::move(done);
        }
        --queued;
        batchEnded.notify_one(); // under the lock, since the caller may then return
    };

    std::unique_lock lock(mutex);
    for (std::size_t first = 0; first < count && goesOn(); first += batchSize) {
        batchEnded.wait(lock, [&] { return queued < mostQueued; });
        ++queued;
        lanes.start([&runBatch, first] { runBatch(first); }, std::to_underlying(urgency));
    }
    batchEnded.wait(lock, [&] { return queued == 0; });
    return stop.stop_requested() ? stopped() : outcome;
}

} // namespace taxoscope
