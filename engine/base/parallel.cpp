#include "engine/base/parallel.h"

#include <QThreadPool>

#include <condition_variable>
#include <mutex>

namespace taxoscope {

Result<> runOn(QThreadPool &threads, std::size_t count, std::size_t batchSize, int priority,
               const std::stop_token &stop, const std::function<Result<>(std::size_t, std::size_t)> &work)
{
    const int mostQueued = 4 * threads.maxThreadCount();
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
        threads.start([&runBatch, first] { runBatch(first); }, priority);
    }
    batchEnded.wait(lock, [&] { return queued == 0; });
    return stop.stop_requested() ? stopped() : outcome;
}

Result<> askConcurrently(qsizetype count, int concurrency, const std::stop_token &stop,
                         const std::function<Result<>(qsizetype, const std::stop_token &)> &ask)
{
    const std::stop_source halt;
    const std::stop_callback onStop(stop, [&] { halt.request_stop(); });
    QThreadPool threads;
    threads.setMaxThreadCount(concurrency);
    return runOn(threads, static_cast<std::size_t>(count), 1, 0, stop, [&](std::size_t index, std::size_t /*one*/) {
        const Result<> asked =
            halt.stop_requested() ? Result<>() : ask(static_cast<qsizetype>(index), halt.get_token());
        // Those that fail from being halted are not the cause.
        return !asked && halt.request_stop() ? asked : Result<>();
    });
}

} // namespace taxoscope
