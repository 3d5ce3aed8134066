#include "widgets/mistakes/gallery.h"

#include "engine/evaluation/mistake.h"
#include "engine/project/document.h"
#include "engine/session/session.h"
#include "widgets/common/controls.h"
#include "widgets/common/itempainter.h"
#include "widgets/common/selection.h"
#include "widgets/common/text.h"
#include "widgets/mistakes/exploration.h"
#include "widgets/mistakes/gallerymodel.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

constexpr int padding = 4;
constexpr int othersPerLine = 2;

class GalleryDelegate final : public QStyledItemDelegate
{
public:
    GalleryDelegate(const GalleryModel &model, PictureLoader &thumbnails, QObject *parent)
        : QStyledItemDelegate(parent)
        , m_model(model)
        , m_thumbnails(thumbnails)
    {
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        using enum ItemPainter::Emphasis;
        ItemPainter item(painter, option);
        const int line = option.fontMetrics.height();
        const QRect room = option.rect.adjusted(padding, padding, -2 * padding, -padding);
        const QRect frame(room.topLeft(), QSize(5 * line, std::min(room.height(), 5 * line)));
        item.picture(frame,
                     m_thumbnails.picture(index.data(GalleryModel::PathRole).toString(),
                                          qRound(frame.width() * painter->device()->devicePixelRatio())));

        QRect row(frame.right() + (2 * padding), room.top(), room.right() - frame.right() - (2 * padding), line);
        item.text(row, index.data().toString(), Strong);
        for (const auto &[place, way] : std::views::enumerate(index.data(GalleryModel::WaysRole).toStringList())) {
            QRect rest = row.translated(0, static_cast<int>(place + 1) * line);
            if (place == 0)
                rest = item.text(rest, index.data(GalleryModel::VerdictRole).toString(), Normal, Qt::AlignRight);
            item.text(rest, option.fontMetrics.elidedText(way, Qt::ElideMiddle, rest.width()), Muted);
        }
        if (m_model.otherRunCount() > 1)
            row.setWidth(row.width() / othersPerLine);
        for (const auto &[place, other] : std::views::enumerate(index.data(GalleryModel::OthersRole).toStringList())) {
            const QRect cell = row.translated(static_cast<int>(place % othersPerLine) * row.width(),
                                              static_cast<int>(3 + (place / othersPerLine)) * line);
            item.text(cell, other, Normal);
        }
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        const int lines = std::max(4, 3 + ((m_model.otherRunCount() + 1) / othersPerLine));
        return {0, (lines * option.fontMetrics.height()) + (2 * padding)};
    }

private:
    const GalleryModel &m_model;
    PictureLoader &m_thumbnails;
};

} // namespace

Gallery::Gallery(Exploration &exploration, QWidget *parent)
    : QWidget(parent)
    , m_exploration(exploration)
    , m_thumbnails(/*mostWaiting=*/60, /*cacheMegabytes=*/40)
    , m_model(new GalleryModel(this))
    , m_view(new QListView(this))
    , m_caption(makePlainLabel(this))
    , m_order(new QComboBox(this))
    , m_clear(addAction(style()->standardIcon(QStyle::SP_LineEditClearButton), tr("Show All Mistakes"), this,
                        [this] { m_exploration.setFilter({}); }))
    , m_askDifference(addAction(tr("Ask How They Differ"), this, &Gallery::differenceRequested))
    , m_editPrompts(addAction(tr("Prompts"), this, &Gallery::promptsRequested))
{
    m_view->setAccessibleName(tr("Gallery"));
    m_view->setModel(m_model);
    m_view->setItemDelegate(new GalleryDelegate(*m_model, m_thumbnails, this));
    m_view->setUniformItemSizes(true);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setMinimumHeight(fontMetrics().height() * 3);
    m_caption->setObjectName(u"galleryCaption"_s);
    m_caption->setWordWrap(false);
    m_order->setAccessibleName(tr("Order of the gallery"));
    m_order->addItems({tr("Worst first"), tr("Likely label errors")});
    m_askDifference->setToolTip(tr("Asks the LLM to tell these two apart, and shows the effect before you accept"));
    m_editPrompts->setToolTip(tr("Edits the texts of this photo's true class"));

    auto *bar = new QHBoxLayout;
    bar->addWidget(makeButton(m_clear, this));
    bar->addWidget(m_caption, 1);
    bar->addWidget(makeButton(m_askDifference, this));
    bar->addWidget(makeButton(m_editPrompts, this));
    bar->addWidget(m_order);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addLayout(bar);
    layout->addWidget(m_view);

    connect(&m_thumbnails, &PictureLoader::loaded, m_view->viewport(), qOverload<>(&QWidget::update));
    connect(m_order, &QComboBox::activated, this, [this] { refresh(false); });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { choose(m_view->selectionModel()->selectedIndexes().value(0)); });
    connect(m_view, &QListView::activated, this, &Gallery::photoActivated);
}

void Gallery::choose(const QModelIndex &index)
{
    m_editPrompts->setEnabled(index.isValid());
    Q_EMIT selectionChanged();
    if (!index.isValid() || m_isRefreshing)
        return;
    Session &session = m_exploration.document().session();
    const QString path = index.data(GalleryModel::PathRole).toString();
    const NodeId truth = index.data(GalleryModel::TruthRole).toInt();
    if (session.indexOf(path) < 0) // of a run that was pinned earlier
        session.addPhotos({path});
    session.setCurrentPhoto(session.indexOf(path));
    m_exploration.selection().select(truth);
}

void Gallery::refresh(bool keepsPlace)
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const QList<RunPtr> runs = m_exploration.compared();
    const PhotoFilter filter = m_exploration.filter().admits ? m_exploration.filter() : PhotoFilter::mistakes();
    const auto admits = [&, branch = m_exploration.selection().branch()](const QString &path, Outcome outcome) {
        return runs.first()->hierarchy->isWithin(outcome.truth, branch) && filter.admits(path, outcome);
    };
    const QString current =
        m_view->selectionModel()->selectedIndexes().value(0).data(GalleryModel::PathRole).toString();
    const int scrolled = keepsPlace ? m_view->verticalScrollBar()->value() : 0;
    m_model->setPhotos(runs,
                       runs.isEmpty() ? QList<qsizetype>()
                                      : rankedPhotos(*runs.first(), MistakeOrder(m_order->currentIndex()), admits));
    m_view->setCurrentIndex(m_model->indexOf(current));
    m_view->doItemsLayout();
    m_view->verticalScrollBar()->setValue(scrolled);

    m_caption->setText(
        tr("%1. Photos: %2.").arg(capitalized(filter.caption), QLocale().toString(m_model->rowCount({}))));
    m_caption->setToolTip(plainToolTip(m_caption->text()));
    m_clear->setVisible(m_exploration.filter().admits != nullptr);
    m_askDifference->setVisible(filter.pair.has_value());
    m_editPrompts->setEnabled(hasSelection());
    Q_EMIT selectionChanged();
}

bool Gallery::hasSelection() const
{
    return m_view->selectionModel()->hasSelection();
}

} // namespace taxoscope
