#include "widgets/hierarchy/taskdialog.h"

#include "widgets/common/controls.h"
#include "widgets/hierarchy/hierarchydelegate.h"
#include "widgets/hierarchy/hierarchymodel.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTreeView>

using namespace Qt::StringLiterals;

namespace taxoscope {

TaskDialog::TaskDialog(const QString &title, const QString &acceptText, QWidget *parent)
    : QDialog(parent)
    , m_form(new QFormLayout)
    , m_status(makePlainLabel(this))
    , m_progress(makeProgressBar(this))
    , m_preview(new QTreeView(this))
    , m_model(new HierarchyModel(this))
    , m_buttons(new QDialogButtonBox(acceptText.isEmpty() ? QDialogButtonBox::Close : QDialogButtonBox::Cancel, this))
    , m_accept(m_buttons->addButton(acceptText, QDialogButtonBox::AcceptRole))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    resize(QSize(46, acceptText.isEmpty() ? 10 : 32) * fontMetrics().height());
    m_status->setObjectName(u"taskStatus"_s);
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setModel(m_model);
    m_preview->setItemDelegate(new HierarchyDelegate(this));
    m_preview->setHeaderHidden(true);
    m_preview->setUniformRowHeights(true);
    m_preview->setEditTriggers({});
    for (int column = 1; column < HierarchyModel::ColumnCount; ++column)
        m_preview->hideColumn(column);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addWidget(m_preview, 1);
    for (QWidget *widget : QWidgetList{m_status, m_progress, m_buttons})
        layout->addWidget(widget);
    for (QWidget *widget : QWidgetList{m_preview, m_accept})
        widget->setHidden(acceptText.isEmpty());
    m_accept->setEnabled(false);
    m_progress->hide();
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void TaskDialog::addButton(const QString &text, const std::function<void()> &act)
{
    QPushButton *button = m_buttons->addButton(text, QDialogButtonBox::ActionRole);
    button->setDefault(m_buttons->buttons().size() == 3); // the first
    connect(button, &QPushButton::clicked, this, act);
}

void TaskDialog::showProgress(qint64 count, qint64 total)
{
    m_accept->setEnabled(false);
    m_status->clear();
    setProgress(m_progress, count, total);
    m_progress->show();
}

void TaskDialog::showStatus(const QString &text)
{
    m_accept->setEnabled(false);
    m_progress->hide();
    m_status->setText(text);
    m_model->setHierarchy(nullptr);
}

void TaskDialog::offer(const HierarchyPtr &hierarchy, const QString &remark)
{
    constexpr int mostOpened = 300;
    showStatus(
        tr("Classes: %L1. Levels: %L2. %3").arg(hierarchy->leaves().size()).arg(hierarchy->height()).arg(remark));
    m_offered = hierarchy;
    m_model->setHierarchy(hierarchy);
    if (hierarchy->size() <= mostOpened)
        m_preview->expandAll();
    for (const NodeId node : hierarchy->path(hierarchy->leaves().front()))
        m_preview->expand(m_model->indexOf(node));
    m_accept->setEnabled(true);
    m_accept->setDefault(true);
}

} // namespace taxoscope
