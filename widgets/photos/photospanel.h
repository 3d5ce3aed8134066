#pragma once

#include <QStackedWidget>

class QLabel;

namespace taxoscope {

class DropZone;
class PhotoGrid;
class PhotoView;
class Session;

/// The centre of the window: the drop zone, which becomes the grid or a single photo.
class PhotosPanel : public QStackedWidget
{
    Q_OBJECT

public:
    PhotosPanel(Session &session, const QList<QAction *> &openActions, QWidget *parent = nullptr);

    void setDragOver(bool over);
    void showCurrentPhoto();

private:
    QWidget *makeSinglePage();
    void showOpened(int first, int count);
    void showPage(QWidget *page);
    void step(int by);
    void updateSinglePage();

    Session &m_session;
    DropZone *m_dropZone;
    PhotoGrid *m_grid;
    PhotoView *m_photoView;
    QLabel *m_position;
    QAction *m_previous = nullptr;
    QAction *m_next = nullptr;
    QWidget *m_singlePage;
};

} // namespace taxoscope
