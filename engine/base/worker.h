#pragma once

#include "engine/base/progress.h"

#include <QObject>
#include <QThreadPool>

#include <stop_token>

namespace taxoscope {

/// Runs one job at a time in the background, and brings its results back to the thread that owns the worker. A new job
/// cancels the one before, of which nothing more arrives. Destruction cancels, then waits.
class Worker
{
public:
    /// A job's link to its worker. Any thread may use it.
    class Job
    {
    public:
        [[nodiscard]] std::stop_token stop() const { return m_stop; }

        /// Runs `function` on the owner's thread, unless the job is cancelled first.
        void post(auto function) const
        {
            QMetaObject::invokeMethod(
                m_receiver,
                [stop = m_stop, function = std::move(function)]() mutable {
                    if (!stop.stop_requested())
                        function();
                },
                Qt::QueuedConnection);
        }

        /// Posts each report to `show`.
        [[nodiscard]] ProgressCallback progress(const ProgressCallback &show) const
        {
            return [job = *this, show](qint64 done, qint64 total) { job.post([=] { show(done, total); }); };
        }

    private:
        friend Worker;
        Job(QObject *receiver, std::stop_token stop)
            : m_receiver(receiver)
            , m_stop(std::move(stop))
        {
        }

        QObject *m_receiver;
        std::stop_token m_stop;
    };

    Worker() { m_threads.setMaxThreadCount(2); } // a job need not wait for a cancelled one to notice
    ~Worker() { cancel(); }
    Q_DISABLE_COPY_MOVE(Worker)

    /// Calls `work(job)` in the background, then `done` with its result on the owner's thread.
    void start(auto work, auto done)
    {
        cancel();
        m_stop = {};
        m_busy = true;
        m_threads.start(
            [this, job = Job(&m_receiver, m_stop.get_token()), work = std::move(work), done = std::move(done)] {
                if (job.stop().stop_requested())
                    return;
                job.post([this, done, result = work(job)]() mutable {
                    m_busy = false;
                    done(std::move(result));
                });
            });
    }

    void cancel()
    {
        m_stop.request_stop();
        m_busy = false;
    }

    [[nodiscard]] bool isBusy() const { return m_busy; }

private:
    QObject m_receiver;
    std::stop_source m_stop;
    bool m_busy = false;
    QThreadPool m_threads; // last, so that it is joined first
};

} // namespace taxoscope
