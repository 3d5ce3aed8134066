#include "widgets/mistakes/labelsdialog.h"

#include "engine/project/document.h"
#include "engine/project/study/study.h"
#include "widgets/common/classpicker.h"
#include "widgets/common/controls.h"
#include "widgets/common/filedialogs.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <ranges>

namespace taxoscope {
namespace {

enum Column : std::uint8_t { LabelColumn, CountColumn, NearestColumn };

} // namespace

LabelsDialog::LabelsDialog(Study &study, const QMap<QString, int> &labels, QWidget *parent)
    : QDialog(parent)
    , m_study(study)
    , m_status(makePlainLabel(this))
    , m_list(new QTreeWidget(this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Unmatched Labels"));
    resize(QSize(42, 24) * fontMetrics().height());
    m_status->setText(tr("These labels match no one class, so their photos are not counted. Map those that should."));
    m_list->setAccessibleName(tr("Unmatched labels"));
    m_list->setHeaderLabels({tr("Label"), tr("Photos"), tr("Nearest class")});
    m_list->setRootIsDecorated(false);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setColumnWidth(LabelColumn, fontMetrics().height() * 18);
    m_list->setColumnWidth(CountColumn, fontMetrics().height() * 4);
    for (const auto &[label, count] : labels.asKeyValueRange())
        new QTreeWidgetItem(m_list, {label, QLocale().toString(count)});
    m_list->setCurrentItem(m_list->topLevelItem(0));

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    const auto addButton = [&](const QString &text, const auto &act) {
        connect(buttons->addButton(text, QDialogButtonBox::ActionRole), &QPushButton::clicked, this, act);
    };
    addButton(tr("Map to the &Nearest"), [this] { mapSelected(noNode); });
    addButton(tr("Map to &Another…"), [this] {
        pickClass(this, m_study.document().workspace().hierarchy, {}, [this](NodeId leaf) { mapSelected(leaf); });
    });
    addButton(tr("&Load Aliases…"), [this] { loadAliases(); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&study.document(), &Document::aboutToLeaveWorkspace, this, &QDialog::reject);
    auto *layout = new QVBoxLayout(this);
    for (QWidget *widget : QWidgetList{m_status, m_list, buttons})
        layout->addWidget(widget);
    suggest(labels.keys());
}

void LabelsDialog::suggest(const QStringList &labels)
{
    const auto search = [this, labels, matcher = m_study.matcher()](const Worker::Job &job) {
        for (int row = 0; row < labels.size() && !job.stop().stop_requested(); ++row) {
            const NodeId leaf = matcher.likelyLeaf(labels[row].section(u'/', -1));
            if (leaf == noNode)
                continue;
            job.post([this, row, leaf, name = matcher.hierarchy().node(leaf).displayName()] {
                m_list->topLevelItem(row)->setText(NearestColumn, name);
                m_list->topLevelItem(row)->setData(NearestColumn, Qt::UserRole, leaf);
            });
        }
        return true;
    };
    m_suggesting.start(search, [](bool) {});
}

void LabelsDialog::mapSelected(NodeId leaf)
{
    QHash<QString, NodeId> leafByLabel;
    for (const QTreeWidgetItem *item : m_list->selectedItems()) {
        if (const QVariant nearest = item->data(NearestColumn, Qt::UserRole); leaf != noNode || nearest.isValid())
            leafByLabel.insert(item->text(LabelColumn), leaf == noNode ? nearest.toInt() : leaf);
    }
    if (!leafByLabel.isEmpty())
        m_study.map(leafByLabel);
    hideMatched();
}

void LabelsDialog::loadAliases()
{
    const QString path = askForTable(this, tr("Load a Table with the Columns alias and name"));
    if (const Result<> loaded = path.isEmpty() ? Result<>() : m_study.loadAliases(path); !loaded)
        m_status->setText(loaded.error());
    hideMatched();
}

void LabelsDialog::hideMatched()
{
    QTreeWidgetItem *next = nullptr;
    for (int row = m_list->topLevelItemCount(); row-- > 0;) {
        QTreeWidgetItem *item = m_list->topLevelItem(row);
        item->setHidden(leafForLabel(item->text(LabelColumn), m_study.matcher()) != noNode);
        if (!item->isHidden() && (!next || row > m_list->currentIndex().row()))
            next = item;
    }
    if (next)
        m_list->setCurrentItem(next);
    else
        accept();
}

} // namespace taxoscope
