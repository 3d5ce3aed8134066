#include "widgets/photos/photoinput.h"

#include "engine/image/photoformat.h"
#include "engine/project/document.h"
#include "engine/session/session.h"

#include <QAction>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

QStringList pathsIn(const QMimeData &data)
{
    QList<QUrl> urls = data.urls();
    if (urls.isEmpty()) {
        for (const QString &line : data.text().split(u'\n'))
            urls.append(line.startsWith(u'/') ? QUrl::fromLocalFile(line.trimmed()) : QUrl(line.trimmed()));
    }
    QStringList paths;
    for (const QUrl &url : urls) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace

PhotoInput::PhotoInput(Session &session, QWidget *window)
    : m_session(session)
    , m_window(window)
{
    const auto chooseFolder = [this] {
        const QString folder = QFileDialog::getExistingDirectory(m_window, tr("Open a Folder of Photos"), m_lastFolder);
        open(folder.isEmpty() ? QStringList() : QStringList(folder));
    };
    m_actions = {
        window->addAction(tr("&Open Photos…"), QKeySequence::Open, this, &PhotoInput::choosePhotos),
        window->addAction(tr("Open &Folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this, chooseFolder),
        window->addAction(tr("&Paste"), QKeySequence::Paste, this,
                          [this] { take(QGuiApplication::clipboard()->mimeData()); }),
    };
    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

bool PhotoInput::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::DragLeave)
        Q_EMIT dragOverChanged(false);
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return false;
    auto *drag = dynamic_cast<QDropEvent *>(event);
    if (!drag->mimeData()->hasUrls() && !drag->mimeData()->hasImage())
        return false;
    drag->setDropAction(Qt::CopyAction); // after a move, the source would delete the originals
    drag->accept();
    Q_EMIT dragOverChanged(type != QEvent::Drop);
    if (type == QEvent::Drop)
        take(drag->mimeData());
    return true;
}

void PhotoInput::choosePhotos()
{
    QStringList patterns;
    for (const QString &extension : photoExtensions())
        patterns << u"*."_s + extension << u"*."_s + extension.toUpper();
    open(QFileDialog::getOpenFileNames(m_window, tr("Open Photos"), m_lastFolder,
                                       tr("Photos (%1);;All files (*)").arg(patterns.join(u' ')), nullptr,
                                       QFileDialog::HideNameFilterDetails));
}

void PhotoInput::open(const QStringList &paths)
{
    if (paths.isEmpty())
        return;
    if (paths.size() == 1 && ProjectFile::isProject(paths.first())) {
        Q_EMIT projectChosen(paths.first());
        return;
    }
    if (paths.size() == 1 && QFileInfo(paths.first()).isFile()
        && hierarchySuffixes().contains(Input{paths.first()}.suffix())) {
        Q_EMIT hierarchyChosen(paths.first());
        return;
    }
    m_lastFolder = QFileInfo(paths.first()).path();
    m_session.openPhotos(paths);
}

void PhotoInput::take(const QMimeData *data)
{
    if (const QStringList paths = data ? pathsIn(*data) : QStringList(); !paths.isEmpty())
        open(paths);
    else if (data && data->hasImage())
        takePicture(data->imageData().value<QImage>());
    else
        Q_EMIT warned(tr("That is neither a picture nor a file on this computer; copy or save the picture itself."));
}

void PhotoInput::takePicture(const QImage &picture)
{
    m_unsaved.append(picture);
    saveNext();
}

void PhotoInput::saveNext()
{
    constexpr int lightCompression = 85;
    if (m_saving.isBusy() || m_unsaved.isEmpty())
        return;
    const QDir folder(Document::dataFolder() + u"/pasted"_s);
    const QString path = folder.filePath(
        QDateTime::currentDateTime().toString(u"'pasted-'yyyyMMdd-HHmmss-zzz'-%1.png'"_s).arg(++m_savedCount));
    m_saving.start(
        [=, picture = m_unsaved.takeFirst()](const Worker::Job &) {
            return folder.mkpath(u"."_s) && picture.save(path, nullptr, lightCompression);
        },
        [this, path, folder](bool saved) {
            if (saved)
                m_session.openPhotos({path});
            else
                Q_EMIT warned(tr("Cannot keep the picture in %1; free some space there.").arg(folder.path()));
            saveNext();
        });
}

} // namespace taxoscope
