#pragma once

#include "engine/session/session.h"

#include <QStackedWidget>

class QLabel;

namespace taxoscope {

class Document;
class DropZone;
class FilterBar;
class PhotoGrid;
class PhotoModel;
class PhotoView;
struct Edit;

/// The centre of the window: the drop zone, which becomes the grid or a single photo.
class PhotosPanel : public QStackedWidget
{
    Q_OBJECT

public:
    PhotosPanel(Document &document, const QList<QAction *> &openActions, QWidget *parent = nullptr);

    [[nodiscard]] FilterBar &filters() const { return *m_filters; }
    [[nodiscard]] QAction *showAllAction() const { return m_showAll; }
    /// Those of the grid while that shows, else the current one.
    [[nodiscard]] QList<int> selectedPhotos() const;
    /// With their boxes. What was decided on them stays in the project.
    void closeSelected();
    /// To the photo after those.
    void moveOn();

    void setDragOver(bool over);
    void showCurrentPhoto();
    void showGrid();

private:
    QWidget *makeGridPage();
    QWidget *makeSinglePage();
    void showOpened(int first, int count, Session::Arrival arrival);
    void showPage(QWidget *page);
    void restoreSelection();
    void returnTo(const Edit &undone);
    void goToRow(int row);
    void updateCount();
    void updateSinglePage();

    Document &m_document;
    Session &m_session;
    PhotoModel *m_model;
    DropZone *m_dropZone;
    FilterBar *m_filters;
    PhotoGrid *m_grid;
    PhotoView *m_photoView;
    QLabel *m_count;
    QLabel *m_position;
    QAction *m_showAll;
    QWidget *m_showAllButton;
    QAction *m_previous = nullptr;
    QAction *m_next = nullptr;
    QWidget *m_gridPage;
    QWidget *m_singlePage;
    /// The current photo's, or the last that one had.
    int m_row = 0;
};

} // namespace taxoscope
