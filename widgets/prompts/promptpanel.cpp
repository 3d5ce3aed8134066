#include "widgets/prompts/promptpanel.h"

#include "engine/project/document.h"
#include "engine/session/session.h"
#include "widgets/common/controls.h"
#include "widgets/common/looks.h"
#include "widgets/common/selection.h"
#include "widgets/common/text.h"
#include "widgets/prompts/promptdelegate.h"
#include "widgets/prompts/promptmodel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QScrollBar>
#include <QTreeView>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace taxoscope {

PromptPanel::PromptPanel(Document &document, Selection &selection, QMenu *setsMenu, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_selection(selection)
    , m_model(new PromptModel(document, this))
    , m_view(new QTreeView(this))
    , m_title(makePlainLabel(this))
{
    m_title->setObjectName(u"promptTitle"_s);
    m_title->setWordWrap(false);
    setUpView();
    const auto adding = [this](QModelIndex (PromptModel::*add)()) {
        return [this, add] {
            Q_EMIT aboutToAdd();
            finishEditing(m_view);
            m_view->setFocus();
            m_selection.hold();
            startTyping((m_model->*add)());
        };
    };
    m_add = addAction(tr("Add Description"), Qt::CTRL | Qt::Key_D, this, adding(&PromptModel::addDescription));
    m_addTemplate = addAction(tr("Add Template"), this, adding(&PromptModel::addTemplate));
    m_delete = m_view->addAction(tr("Delete"), QKeySequence::Delete, this, [this] {
        finishEditing(m_view); // until then, rows stay that may be gone
        m_model->remove(m_view->selectionModel()->selectedRows());
    });
    m_delete->setShortcutContext(Qt::WidgetShortcut);

    auto *bar = new QHBoxLayout;
    bar->addWidget(m_title, 1);
    for (QAction *action : {m_add, m_addTemplate, m_delete, setsMenu->menuAction()})
        bar->addWidget(makeButton(action, this));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 0);
    layout->addLayout(bar);
    layout->addWidget(m_view);

    connect(&selection, &Selection::subjectChanged, this, &PromptPanel::showSubject);
    connect(&document, &Document::workspaceChanged, this, &PromptPanel::showSubject);
    connect(&document, &Document::edited, this, [this] { showTitle(); });
    connect(m_model, &PromptModel::refused, this, &PromptPanel::showTitle);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] { showTitle(); });
    showSubject();
}

void PromptPanel::setUpView()
{
    auto *delegate = new PromptDelegate(m_view);
    m_view->setAccessibleName(tr("Prompts"));
    m_view->setModel(m_model);
    m_view->setItemDelegate(delegate);
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->setIndentation(fontMetrics().height() * 3 / 4);
    QHeaderView *header = m_view->header();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(PromptModel::TextColumn, QHeaderView::Stretch);
    for (const auto &[column, digits] : {std::pair(PromptModel::AuthorColumn, 16),
                                         {PromptModel::TokensColumn, 10},
                                         {PromptModel::SimilarityColumn, 15}})
        header->resizeSection(column, fontMetrics().horizontalAdvance(u'0') * digits);

    const auto layOutRows = [delegate] { Q_EMIT delegate->sizeHintChanged({}); };
    connect(header, &QHeaderView::sectionResized, this, layOutRows);
    connect(&m_document, &Document::edited, this, layOutRows);
    connect(m_model, &PromptModel::modelAboutToBeReset, this,
            [this] { m_scrolled = m_view->verticalScrollBar()->value(); });
    connect(m_model, &PromptModel::modelReset, this, [this] {
        m_view->expandAll();
        m_view->verticalScrollBar()->setValue(m_scrolled);
    });
    connect(delegate, &PromptDelegate::editorOpened, this, [this] {
        m_selection.hold();
        m_model->beginTyping();
    });
    connect(delegate, &PromptDelegate::closeEditor, this, [this](QWidget *, QAbstractItemDelegate::EndEditHint hint) {
        m_model->endTyping(hint != QAbstractItemDelegate::RevertModelCache);
    });
}

QSize PromptPanel::sizeHint() const
{
    return {QWidget::sizeHint().width(), fontMetrics().height() * 13};
}

void PromptPanel::showEvent(QShowEvent * /*event*/)
{
    showSubject();
}

/// A hidden panel encodes nothing.
void PromptPanel::showSubject()
{
    m_model->setNode(isVisible() ? m_selection.subject() : noNode);
    m_view->scrollToTop();
    showTitle();
}

void PromptPanel::showTitle(const QString &complaint)
{
    const HierarchyPtr &hierarchy = m_document.session().hierarchy();
    const Node *node = hierarchy && m_selection.subject() != noNode ? &hierarchy->node(m_selection.subject()) : nullptr;
    QString title = tr("Select a class to see and edit the texts that stand for it.");
    if (node)
        title = node->isLeaf()
            ? capitalized(node->displayName())
            : tr("%1 is a group; its classes have the descriptions.").arg(capitalized(node->displayName()));
    m_title->setText(complaint.isEmpty() ? title : complaint);
    const bool isClass = node && node->isLeaf();
    m_title->setFont(scaledFont(font(), 1, isClass && complaint.isEmpty() ? QFont::DemiBold : QFont::Normal));
    m_add->setEnabled(isClass);
    m_addTemplate->setEnabled(isClass);
    m_delete->setEnabled(std::ranges::any_of(m_view->selectionModel()->selectedRows(), [&](const QModelIndex &index) {
        const PromptRow *row = m_model->rowAt(index);
        return row && row->kind >= PromptRow::Kind::Template;
    }));
}

void PromptPanel::startTyping(const QModelIndex &index)
{
    m_view->setCurrentIndex(index);
    m_view->scrollTo(index);
    m_view->edit(index);
}

} // namespace taxoscope
