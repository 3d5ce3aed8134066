#include "widgets/photos/photospanel.h"

#include "engine/session/session.h"
#include "widgets/common/presentation.h"
#include "widgets/photos/dropzone.h"
#include "widgets/photos/photogrid.h"
#include "widgets/photos/photomodel.h"
#include "widgets/photos/photoview.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>

namespace taxoscope {

PhotosPanel::PhotosPanel(Session &session, const QList<QAction *> &openActions, QWidget *parent)
    : QStackedWidget(parent)
    , m_session(session)
    , m_dropZone(new DropZone(openActions, this))
    , m_grid(new PhotoGrid(this))
    , m_photoView(new PhotoView(this))
    , m_position(makePlainLabel(this))
    , m_singlePage(makeSinglePage())
{
    addWidget(m_dropZone);
    addWidget(m_grid);
    addWidget(m_singlePage);
    m_grid->setModel(new PhotoModel(session, this));

    connect(m_grid->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &index) { m_session.setCurrentPhoto(index.row()); });
    connect(m_grid, &QListView::activated, this, [this] { showPage(m_singlePage); });
    connect(&session, &Session::photosAdded, this, &PhotosPanel::showOpened);
    connect(&session, &Session::photosCleared, this, [this] { showPage(m_dropZone); });
    connect(&session, &Session::currentPhotoChanged, this, &PhotosPanel::updateSinglePage);
}

void PhotosPanel::setDragOver(bool over)
{
    m_dropZone->setHighlighted(over);
}

void PhotosPanel::showCurrentPhoto()
{
    if (m_session.currentPhoto() >= 0)
        showPage(m_singlePage);
}

QWidget *PhotosPanel::makeSinglePage()
{
    auto *page = new QWidget(this);
    auto *bar = new QHBoxLayout;
    const auto addButton = [&](const QString &text, const QKeySequence &key, const std::function<void()> &act) {
        QAction *action = page->addAction(text, key, this, act);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        action->setToolTip(key.toString(QKeySequence::NativeText));
        bar->addWidget(makeButton(action, page));
        return action;
    };
    addButton(tr("All Photos"), Qt::Key_Escape, [this] { showPage(m_grid); });
    m_position->setAlignment(Qt::AlignCenter);
    m_position->setWordWrap(false);
    bar->addWidget(m_position, 1);
    m_previous = addButton(tr("Previous"), Qt::Key_Left, [this] { step(-1); });
    m_next = addButton(tr("Next"), Qt::Key_Right, [this] { step(1); });

    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addLayout(bar);
    layout->addWidget(m_photoView, 1);
    page->setFocusProxy(m_photoView);
    return page;
}

void PhotosPanel::showOpened(int first, int count)
{
    m_grid->forgetThumbnails(); // a file that is opened again may have changed
    m_photoView->forgetPictures();
    m_grid->setCurrentIndex(m_grid->model()->index(first, 0));
    showPage(count == 1 ? m_singlePage : m_grid);
}

void PhotosPanel::showPage(QWidget *page)
{
    setCurrentWidget(page);
    page->setFocus();
    m_grid->scrollTo(m_grid->currentIndex());
}

void PhotosPanel::step(int by)
{
    m_grid->setCurrentIndex(m_grid->model()->index(m_session.currentPhoto() + by, 0));
}

void PhotosPanel::updateSinglePage()
{
    const int index = m_session.currentPhoto();
    if (index < 0)
        return;
    if (m_grid->currentIndex().row() != index)
        m_grid->setCurrentIndex(m_grid->model()->index(index, 0));
    const Photo &photo = m_session.photo(index);
    m_photoView->showPhoto(photo.path, photo.failure);
    m_position->setText(tr("%L1 of %L2").arg(index + 1).arg(m_session.photoCount()));
    m_previous->setEnabled(index > 0);
    m_next->setEnabled(index + 1 < m_session.photoCount());
}

} // namespace taxoscope
