#include "widgets/common/classpicker.h"

#include "engine/base/result.h"
#include "engine/hierarchy/search.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

QString entryFor(const Hierarchy &hierarchy, NodeId id)
{
    const Node &node = hierarchy.node(id);
    if (id == rootNode)
        return Tr::tr("Any taxon");
    const QString aside = node.secondName().isEmpty() ? hierarchy.node(node.parent).displayName() : node.secondName();
    return (node.isLeaf() ? u"%1 (%2)"_s : Tr::tr("%1 (%2), the group")).arg(node.displayName(), aside);
}

void pick(QWidget *parent, const HierarchyPtr &hierarchy, const QList<NodeId> &likely, bool withGroups,
          const std::function<void(NodeId)> &take)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(withGroups ? Tr::tr("Choose a Class or a Group") : Tr::tr("Choose a Class"));
    dialog->resize(QSize(28, 20) * dialog->fontMetrics().height());
    auto *search = new QLineEdit(dialog);
    search->setPlaceholderText(Tr::tr("Type a name"));
    search->setAccessibleName(Tr::tr("Name of the class"));
    auto *list = new QListWidget(dialog);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, dialog);
    auto *layout = new QVBoxLayout(dialog);
    for (QWidget *widget : QWidgetList{search, list, buttons})
        layout->addWidget(widget);

    const auto fill = [=](const QString &query) {
        list->clear();
        for (const NodeId node :
             query.trimmed().isEmpty() ? likely : rankedMatches(*hierarchy, query, likely, withGroups))
            (new QListWidgetItem(entryFor(*hierarchy, node), list))->setData(Qt::UserRole, node);
        list->setCurrentRow(0);
        buttons->button(QDialogButtonBox::Ok)->setEnabled(list->count() > 0);
    };
    fill({});
    for (const auto &[key, by] : {std::pair(Qt::Key_Down, 1), {Qt::Key_Up, -1}})
        dialog->addAction(QString(), key, list, [list, by] {
            list->setCurrentRow(std::max(0, std::min(list->currentRow() + by, list->count() - 1)));
        });
    QObject::connect(search, &QLineEdit::textChanged, dialog, fill);
    QObject::connect(list, &QListWidget::itemDoubleClicked, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [list, take] { take(list->currentItem()->data(Qt::UserRole).toInt()); });
    dialog->open();
}

} // namespace

void pickClass(QWidget *parent, const HierarchyPtr &hierarchy, const QList<NodeId> &likely,
               const std::function<void(NodeId)> &take)
{
    pick(parent, hierarchy, likely, false, take);
}

void pickNode(QWidget *parent, const HierarchyPtr &hierarchy, const QList<NodeId> &likely,
              const std::function<void(NodeId)> &take)
{
    pick(parent, hierarchy, likely, true, take);
}

} // namespace taxoscope
