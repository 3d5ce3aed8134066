// Qt is not built with ThreadSanitizer, which so cannot see the three orderings that Qt guarantees to the job queue.
// The linker routes those calls through here, where each is declared. This file itself is not instrumented.

#include <QThreadPool>

extern "C" void releaseTo(void *token) asm("__tsan_release");
extern "C" void acquireFrom(void *token) asm("__tsan_acquire");

using QtPrivate::QSlotObjectBase;
using Types = const QtPrivate::QMetaTypeInterface *const *;

// NOLINTBEGIN(misc-use-internal-linkage): the linker needs them
void realStart(QThreadPool *, QRunnable *, int) asm("__real_" START);
void start(QThreadPool *, QRunnable *, int) asm("__wrap_" START);
void realDestroy(QThreadPool *) asm("__real_" DESTROY);
void destroy(QThreadPool *) asm("__wrap_" DESTROY);
bool realInvoke(QObject *, QSlotObjectBase *, Qt::ConnectionType, qsizetype, const void *const *, const char *const *,
                Types) asm("__real_" INVOKE);
bool invoke(QObject *, QSlotObjectBase *, Qt::ConnectionType, qsizetype, const void *const *, const char *const *,
            Types) asm("__wrap_" INVOKE);
// NOLINTEND(misc-use-internal-linkage)

namespace {

class HandedTask final : public QRunnable
{
public:
    HandedTask(QThreadPool *pool, QRunnable *task)
        : m_pool(pool)
        , m_task(task)
    {
    }

    ~HandedTask() override
    {
        delete m_task;
        releaseTo(m_pool);
    }
    Q_DISABLE_COPY_MOVE(HandedTask)

    void run() override
    {
        acquireFrom(this);
        m_task->run();
    }

private:
    QThreadPool *m_pool;
    QRunnable *m_task;
};

class HandedCall final : public QSlotObjectBase
{
public:
    explicit HandedCall(QSlotObjectBase *call)
        : QSlotObjectBase(forward)
        , m_call(call)
    {
    }

private:
    static void forward(int operation, QSlotObjectBase *base, QObject *receiver, void **arguments, bool * /*equal*/)
    {
        auto *self = static_cast<HandedCall *>(base);
        acquireFrom(self);
        if (operation == Call)
            self->m_call->call(receiver, arguments);
        if (operation == Destroy)
            delete self;
    }

    QtPrivate::SlotObjUniquePtr m_call;
};

} // namespace

/// A task sees all that came before its start.
void start(QThreadPool *pool, QRunnable *task, int priority)
{
    auto *handed = new HandedTask(pool, task);
    releaseTo(handed);
    realStart(pool, handed, priority);
}

/// A pool's end comes after its tasks.
void destroy(QThreadPool *pool)
{
    realDestroy(pool);
    acquireFrom(pool);
}

/// A queued call sees all that came before it was posted.
bool invoke(QObject *receiver, QSlotObjectBase *call, Qt::ConnectionType type, qsizetype count,
            const void *const *values, const char *const *names, Types types)
{
    auto *handed = new HandedCall(call);
    releaseTo(handed);
    return realInvoke(receiver, handed, type, count, values, names, types);
}
