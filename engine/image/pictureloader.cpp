#include "engine/image/pictureloader.h"

#include "engine/image/photodecoder.h"

namespace taxoscope {
namespace {

QImage decodeToFit(const QString &path, int side)
{
    // Few photos are more than half again as long as they are wide, and slightly too small does no harm.
    const QImage picture = decodePhoto(path, side * 2 / 3).value_or(DecodedPhoto()).picture;
    if (std::max(picture.width(), picture.height()) <= side)
        return picture.convertToFormat(QImage::Format_RGB32);
    return picture.convertToFormat(QImage::Format_RGB32)
        .scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace

PictureLoader::PictureLoader(int mostWaiting, int cacheMegabytes, QObject *parent)
    : QObject(parent)
    , m_mostWaiting(mostWaiting)
    , m_pictures(qsizetype{cacheMegabytes} << 20)
{
    m_threads.setMaxThreadCount(std::clamp(QThread::idealThreadCount(), 2, 4));
}

QImage PictureLoader::picture(const QString &path, int side)
{
    const Request request{path, side};
    if (const QImage *known = m_pictures.object(request))
        return *known;
    if (!m_running.contains(request)) {
        m_waiting.removeOne(request);
        m_waiting.append(request);
        if (m_waiting.size() > m_mostWaiting)
            m_waiting.removeFirst();
        startNext();
    }
    return {};
}

void PictureLoader::forget()
{
    m_waiting.clear();
    m_pictures.clear();
}

void PictureLoader::startNext()
{
    if (m_waiting.isEmpty() || m_running.size() == m_threads.maxThreadCount())
        return;
    m_running.append(m_waiting.takeLast());
    m_threads.start([this, request = m_running.last()] {
        QMetaObject::invokeMethod(this, [this, request, picture = decodeToFit(request.first, request.second)] {
            constexpr qsizetype overhead = 1024;
            m_running.removeOne(request);
            m_pictures.insert(request, new QImage(picture), picture.sizeInBytes() + overhead);
            startNext();
            Q_EMIT loaded();
        });
    });
}

} // namespace taxoscope
