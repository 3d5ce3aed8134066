#include "widgets/photos/photospanel.h"

#include "engine/project/document.h"
#include "widgets/common/controls.h"
#include "widgets/photos/dropzone.h"
#include "widgets/photos/filterbar.h"
#include "widgets/photos/photogrid.h"
#include "widgets/photos/photomodel.h"
#include "widgets/photos/photoview.h"
#include "widgets/result/answertext.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>

using namespace Qt::StringLiterals;

namespace taxoscope {

PhotosPanel::PhotosPanel(Document &document, const QList<QAction *> &openActions, QWidget *parent)
    : QStackedWidget(parent)
    , m_document(document)
    , m_session(document.session())
    , m_model(new PhotoModel(document, this))
    , m_dropZone(new DropZone(openActions, this))
    , m_filters(new FilterBar(m_session, this))
    , m_grid(new PhotoGrid(this))
    , m_photoView(new PhotoView(this))
    , m_count(makePlainLabel(this))
    , m_position(makePlainLabel(this))
    , m_showAll(addAction(tr("Show All &Photos"), Qt::CTRL | Qt::SHIFT | Qt::Key_A, m_filters, &FilterBar::reset))
    , m_showAllButton(makeButton(m_showAll, this))
    , m_gridPage(makeGridPage())
    , m_singlePage(makeSinglePage())
{
    addWidget(m_dropZone);
    addWidget(m_gridPage);
    addWidget(m_singlePage);
    m_grid->setModel(m_model);
    m_showAll->setIconText(tr("Show All"));

    connect(m_grid->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex &index) {
        if (index.isValid())
            m_session.setCurrentPhoto(m_model->photoAt(index.row()));
    });
    connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, this, &PhotosPanel::updateCount);
    connect(m_grid, &QListView::activated, this, [this] { showPage(m_singlePage); });
    connect(m_model, &QAbstractItemModel::modelReset, this, &PhotosPanel::restoreSelection);
    connect(m_filters, &FilterBar::queryChanged, this, [this](const PhotoQuery &query) {
        m_model->setQuery(query);
        m_showAllButton->setVisible(query != PhotoQuery{.order = query.order, .likeness = query.likeness});
        goToRow(0);
        m_grid->scrollToTop();
        updateCount();
    });
    connect(m_filters, &FilterBar::finished, this, &PhotosPanel::showGrid);
    connect(m_photoView, &PhotoView::boxClicked, &m_session, &Session::setCurrentPhoto);
    connect(m_photoView, &PhotoView::boxDrawn, this, [this](const QRectF &box) {
        const QString path = Cutout{Cutout::of(m_session.photo(m_session.currentPhoto()).path).file, box}.path();
        if (m_session.indexOf(path) < 0)
            m_document.push(tr("Draw Box"), {.boxes = {{path, true}}});
        m_session.setCurrentPhoto(m_session.indexOf(path));
    });
    connect(&m_session, &Session::photosAdded, this, &PhotosPanel::showOpened);
    connect(&m_session, &Session::photosCleared, this, [this] { showPage(m_dropZone); });
    connect(&m_session, &Session::currentPhotoChanged, this, &PhotosPanel::updateSinglePage);
    connect(&document, &Document::truthEdited, this, &PhotosPanel::updateSinglePage);
    connect(&document, &Document::truthEdited, this, &PhotosPanel::updateCount);
    connect(&document, &Document::undone, this, &PhotosPanel::returnTo);
    connect(&document, &Document::workspaceChanged, this, &PhotosPanel::updateCount);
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

void PhotosPanel::showGrid()
{
    if (m_session.photoCount() > 0)
        showPage(m_gridPage);
}

QList<int> PhotosPanel::selectedPhotos() const
{
    QList<int> photos;
    if (!m_grid->isVisible())
        return m_session.currentPhoto() < 0 ? photos : photos << m_session.currentPhoto();
    for (const QItemSelectionRange &range : m_grid->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            photos.append(m_model->photoAt(row));
    }
    return photos;
}

void PhotosPanel::closeSelected()
{
    QSet<QString> paths;
    for (const int index : isVisible() ? selectedPhotos() : QList<int>()) {
        const QString file = Cutout::of(m_session.photo(index).path).file;
        paths.insert(file);
        for (const int box : m_session.boxesOf(file))
            paths.insert(m_session.photo(box).path);
    }
    m_session.removePhotos(paths);
}

void PhotosPanel::moveOn()
{
    int last = m_row;
    for (const int photo : selectedPhotos())
        last = std::max(last, m_model->rowOf(photo));
    goToRow(std::min(last + 1, m_model->rowCount() - 1));
}

QWidget *PhotosPanel::makeGridPage()
{
    auto *page = new QWidget(this);
    m_count->setObjectName(u"count"_s);
    m_count->setWordWrap(false);
    m_count->setContentsMargins(6, 0, 6, 0);
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_filters);
    layout->addWidget(m_grid, 1);
    auto *foot = new QHBoxLayout;
    foot->addWidget(m_count, 1);
    foot->addWidget(m_showAllButton);
    m_showAllButton->hide();
    layout->addLayout(foot);
    page->setFocusProxy(m_grid);
    return page;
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
    addButton(tr("All Photos"), Qt::Key_Escape, [this] { showGrid(); });
    m_position->setAlignment(Qt::AlignCenter);
    m_position->setWordWrap(false);
    bar->addWidget(m_position, 1);
    m_previous = addButton(tr("Previous"), Qt::Key_Left, [this] { goToRow(m_row - 1); });
    m_next = addButton(tr("Next"), Qt::Key_Right, [this] { goToRow(m_row + 1); });

    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addLayout(bar);
    layout->addWidget(m_photoView, 1);
    page->setFocusProxy(m_photoView);
    return page;
}

void PhotosPanel::showOpened(int first, int count, Session::Arrival arrival)
{
    if (arrival == Session::Arrival::Quiet)
        return;
    m_grid->forgetThumbnails(); // a file that is opened again may have changed
    m_photoView->forgetPictures();
    m_filters->reset();
    m_session.setCurrentPhoto(m_model->rowOf(first) < 0 && count > 1 ? m_model->photoAt(0) : first);
    showPage(count == 1 ? m_singlePage : m_gridPage);
}

void PhotosPanel::showPage(QWidget *page)
{
    setCurrentWidget(page);
    page->setFocus();
    m_grid->scrollTo(m_grid->currentIndex());
}

void PhotosPanel::restoreSelection()
{
    if (m_session.currentPhoto() < 0 && m_model->rowCount() > 0 && currentWidget() != m_dropZone)
        goToRow(std::min(m_row, m_model->rowCount() - 1));
    updateSinglePage();
    updateCount();
}

/// Or the next key would decide on another photo than the one that the user means to correct.
void PhotosPanel::returnTo(const Edit &undone)
{
    QList<int> rows;
    for (const QString &path : undone.decisions.keys()) {
        if (const int photo = m_session.indexOf(path); photo >= 0 && m_model->rowOf(photo) >= 0)
            rows.append(m_model->rowOf(photo));
    }
    if (isVisible() && !rows.isEmpty())
        goToRow(std::ranges::min(rows));
}

void PhotosPanel::goToRow(int row)
{
    m_grid->selectionModel()->setCurrentIndex(m_model->index(row), QItemSelectionModel::ClearAndSelect);
    if (row >= 0 && row < m_model->rowCount())
        m_session.setCurrentPhoto(m_model->photoAt(row));
}

void PhotosPanel::updateCount()
{
    const Decisions &decisions = m_document.workspace().decisions;
    int decided = 0;
    for (auto decision = decisions.keyBegin(); decision != decisions.keyEnd(); ++decision)
        decided += m_session.indexOf(*decision) >= 0 ? 1 : 0;
    const qsizetype selected = m_grid->isVisible() ? selectedPhotos().size() : 1;
    QString text = tr("Decided: %L1 of %L2.").arg(decided).arg(m_session.photoCount()) + u' '
        + (selected > 1 ? tr("Selected: %L1.").arg(selected)
                        : tr("C confirms, R relabels, B is blank, X is none of these."));
    if (!m_showAllButton->isHidden())
        text.prepend(tr("Shown: %L1.").arg(m_model->rowCount()) + u' ');
    m_count->setText(m_model->rowCount() == 0 ? tr("No photo passes these filters.") : text);
}

void PhotosPanel::updateSinglePage()
{
    const int index = m_session.currentPhoto();
    if (index < 0)
        return;
    const int row = m_model->rowOf(index);
    if (row >= 0 && m_grid->currentIndex().row() != row)
        goToRow(row);
    m_row = row < 0 ? m_row : row;

    const Photo &photo = m_session.photo(index);
    const QString file = Cutout::of(photo.path).file;
    QList<PhotoView::Box> boxes;
    for (const int box : m_session.boxesOf(file)) {
        const Photo &part = m_session.photo(box);
        boxes.append({Cutout::of(part.path).box, AnswerText::of(Record::of(part, m_document.workspace())).headline, box,
                      box == index});
    }
    if (const Cutout found = Cutout::of(photo.subjectPath());
        boxes.isEmpty() && !found.isWhole() && photo.encoded->metadata.frames.isEmpty())
        boxes.append({found.box});
    m_photoView->showPhoto(file, photo.failure, boxes);
    const QString hint = tr("Drag a box to identify a part.");
    m_position->setText(row < 0 ? hint : tr("%L1 of %L2.").arg(row + 1).arg(m_model->rowCount()) + u' ' + hint);
    m_previous->setEnabled(m_row > 0);
    m_next->setEnabled(m_row + 1 < m_model->rowCount());
}

} // namespace taxoscope
