#pragma once

#include <QCache>
#include <QImage>
#include <QObject>
#include <QThreadPool>

namespace taxoscope {

/// Decodes photos for display in the background, the latest request first, and keeps the most recently used.
class PictureLoader : public QObject
{
    Q_OBJECT

public:
    /// Older requests than the last `mostWaiting` are dropped: they have scrolled out of view.
    PictureLoader(int mostWaiting, int cacheMegabytes, QObject *parent = nullptr);

    /// The photo, fitted into a square of `side` pixels. Until `loaded` is emitted, and for an unreadable one, null.
    [[nodiscard]] QImage picture(const QString &path, int side);

    void forget();

Q_SIGNALS:
    void loaded();

private:
    using Request = std::pair<QString, int>;

    void startNext();

    int m_mostWaiting;
    QCache<Request, QImage> m_pictures;
    QList<Request> m_waiting;
    QList<Request> m_running;
    QThreadPool m_threads; // last, so that it is joined first
};

} // namespace taxoscope
