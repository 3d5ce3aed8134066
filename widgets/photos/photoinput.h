#pragma once

#include "engine/base/worker.h"

#include <QImage>

class QAction;
class QMimeData;

namespace taxoscope {

class Session;

/// Every way in which photos enter a window: dropped anywhere on it, pasted, or chosen in a dialog.
class PhotoInput : public QObject
{
    Q_OBJECT

public:
    PhotoInput(Session &session, QWidget *window);

    /// Open photos, open a folder, paste.
    [[nodiscard]] QList<QAction *> actions() const { return m_actions; }

    bool eventFilter(QObject *watched, QEvent *event) override;

Q_SIGNALS:
    void dragOverChanged(bool over);
    void hierarchyChosen(const QString &path);
    void projectChosen(const QString &path);
    void warned(const QString &message);

private:
    void choosePhotos();
    void open(const QStringList &paths);
    void take(const QMimeData *data);
    void takePicture(const QImage &picture);
    void saveNext();

    Session &m_session;
    QWidget *m_window;
    QList<QAction *> m_actions;
    QString m_lastFolder;
    QList<QImage> m_unsaved;
    int m_savedCount = 0;
    Worker m_saving;
};

} // namespace taxoscope
