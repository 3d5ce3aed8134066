#include "widgets/hierarchy/treeeditor.h"

#include "engine/hierarchy/latin.h"
#include "engine/project/document.h"
#include "engine/project/treeedits.h"
#include "widgets/common/controls.h"
#include "widgets/hierarchy/hierarchymodel.h"

#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QInputDialog>
#include <QLineEdit>
#include <QTreeView>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

QStringList listIn(const QLineEdit *field)
{
    QStringList names;
    for (const QString &name : field->text().split(u';'))
        names.append(name.simplified());
    names.removeAll(QString());
    return names;
}

} // namespace

TreeEditor::TreeEditor(Document &document, QTreeView *view, const HierarchyModel &model)
    : QObject(view)
    , m_document(document)
    , m_view(view)
{
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
    view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view->setDragDropMode(QAbstractItemView::DragDrop);
    view->setDefaultDropAction(Qt::MoveAction);
    view->setAutoExpandDelay(600);
    view->setEditTriggers(QAbstractItemView::EditKeyPressed);

    addCommand(tr("&Add Classes…"), Qt::Key_Insert, 0, [this] {
        askForText(tr("Add Classes"), tr("A name on each line; indent a line to put it within the one above:"), true,
                   [this, parent = target()](const QString &text) { return treeedits::adding(tree(), parent, text); });
    });
    addCommand(tr("&Paste a List"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, 0, [this] {
        push(tr("Paste"), treeedits::adding(tree(), target(), QGuiApplication::clipboard()->text()));
    });
    addCommand(tr("&Rename"), {}, 1, [this] { m_view->edit(m_view->currentIndex().siblingAtColumn(0)); });
    addCommand(tr("&Edit Names and Rank…"), Qt::ALT | Qt::Key_Return, 1, [this] { editNames(); });
    addCommand(tr("Put into a New &Group…"), Qt::CTRL | Qt::Key_G, 1, [this] {
        askForText(tr("New Group"), tr("Its name:"), false, [this, nodes = selected()](const QString &name) {
            return treeedits::grouping(tree(), nodes, name);
        });
    });
    addCommand(tr("Move &Up a Level"), Qt::ALT | Qt::Key_Left, 1, [this] {
        push(tr("Move"),
             treeedits::moving(tree(), selected(),
                               std::max(tree().node(tree().node(selected().first()).parent).parent, rootNode)));
    });
    addCommand(tr("Mo&ve into the Last Selected"), Qt::ALT | Qt::Key_Right, 2, [this] {
        const Node &last = tree().node(selected().last());
        push(tr("Move"),
             treeedits::moving(tree(), selected().first(selected().size() - 1),
                               last.isLeaf() ? last.parent : selected().last()));
    });
    addCommand(tr("&Merge into the First Selected"), Qt::CTRL | Qt::Key_M, 2,
               [this] { push(tr("Merge"), treeedits::merging(m_document.workspace(), selected())); });
    addCommand(tr("S&witch Off or On"), Qt::CTRL | Qt::Key_T, 1, [this] {
        const bool isOn = tree().node(selected().first()).isActive;
        push(isOn ? tr("Switch Off") : tr("Switch On"), treeedits::switching(tree(), selected(), isOn));
    });
    addCommand(tr("&Cap Answers at This Group, or Not"), Qt::CTRL | Qt::Key_K, 1, [this] {
        const bool isCap = tree().node(selected().first()).isCap;
        push(isCap ? tr("Lift Cap") : tr("Cap"), treeedits::capping(tree(), selected(), !isCap));
    });
    addCommand(tr("Take Off or Put On the Chec&klist"), Qt::CTRL | Qt::SHIFT | Qt::Key_K, 1, [this] {
        const bool isListed = std::ranges::any_of(tree().leavesBelow(selected().first()),
                                                  [this](NodeId leaf) { return !tree().node(leaf).isUnlisted; });
        push(tr("Edit Checklist"), treeedits::listing(tree(), selected(), !isListed));
    });
    addCommand(tr("&Delete"), QKeySequence::Delete, 1,
               [this] { push(tr("Delete"), treeedits::removing(tree(), selected())); });

    // Queued, since the view is still in the middle of the drop.
    connect(
        &model, &HierarchyModel::moveRequested, this,
        [this](const QList<NodeId> &nodes, NodeId parent) {
            push(tr("Move"), treeedits::moving(tree(), nodes, parent));
        },
        Qt::QueuedConnection);
    connect(&model, &HierarchyModel::renameRequested, this, [this](NodeId node, const QString &name) {
        push(tr("Rename"), treeedits::describing(tree(), node, tree().node(node).displayedAs(name)));
    });
}

void TreeEditor::addCommand(const QString &text, const QKeySequence &key, qsizetype fewestSelected,
                            const std::function<void()> &run)
{
    const auto applies = [this, fewestSelected] {
        return m_document.workspace().hierarchy && selected().size() >= fewestSelected;
    };
    QAction *action = m_view->addAction(text, key, this, [=, this] {
        finishEditing(m_view);
        if (applies())
            run();
    });
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setEnabled(fewestSelected == 0);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, action,
            [=] { action->setEnabled(applies()); });
}

const Hierarchy &TreeEditor::tree() const
{
    return *m_document.workspace().hierarchy;
}

QList<NodeId> TreeEditor::selected() const
{
    QList<NodeId> nodes;
    for (const QModelIndex &index : m_view->selectionModel()->selectedIndexes()) {
        if (index.column() == HierarchyModel::NameColumn)
            nodes.append(index.data(HierarchyModel::NodeRole).toInt());
    }
    return nodes;
}

NodeId TreeEditor::target() const
{
    const NodeId node = selected().value(0, rootNode);
    return tree().node(node).isLeaf() ? tree().node(node).parent : node;
}

void TreeEditor::askForText(const QString &title, const QString &label, bool hasLines,
                            const std::function<Result<Edit>(const QString &)> &make)
{
    QInputDialog *dialog = makeTextDialog(title, label, hasLines, m_view);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(&m_document, &Document::aboutToLeaveWorkspace, dialog, &QDialog::reject);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [=, this](const QString &text) { push(title, make(text)); });
    dialog->open();
}

void TreeEditor::editNames()
{
    const NodeId node = selected().first();
    const Taxon before = tree().node(node);
    auto *dialog = new QDialog(m_view);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Names and Rank"));
    dialog->setMinimumWidth(m_view->fontMetrics().height() * 30);
    auto *form = new QFormLayout(dialog);
    const auto addField = [&](const QString &label, const QString &text) {
        auto *field = new QLineEdit(text, dialog);
        field->setAccessibleName(label);
        form->addRow(label, field);
        return field;
    };
    const QLineEdit *name = addField(tr("Name"), before.name);
    const QLineEdit *scientific = addField(tr("Scientific name"), before.scientificName);
    QMap<QString, const QLineEdit *> common;
    for (const QString &language : {u"en"_s, displayLanguage()}) {
        if (!common.contains(language))
            common[language] = addField(tr("Common name (%1)").arg(language), before.commonNames.value(language));
    }
    const QLineEdit *synonyms = addField(tr("Synonyms, with ; between"), before.synonyms.join(u"; "));
    const QLineEdit *aliases = addField(tr("Aliases, with ; between"), before.aliases.join(u"; "));
    auto *rank = new QComboBox(dialog);
    rank->setEditable(true);
    rank->addItems(knownRanks());
    rank->setEditText(before.rank);
    form->addRow(tr("Rank"), rank);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, dialog);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(&m_document, &Document::aboutToLeaveWorkspace, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        Taxon taxon = before;
        taxon.name = name->text().simplified();
        taxon.rank = rank->currentText().simplified();
        taxon.scientificName = scientific->text().simplified();
        taxon.synonyms = listIn(synonyms);
        taxon.aliases = listIn(aliases);
        for (const auto &[language, field] : common.asKeyValueRange())
            taxon.commonNames.insert(language, field->text().simplified());
        taxon.commonNames.removeIf([](const auto &entry) { return entry.value().isEmpty(); });
        push(tr("Edit Names"), treeedits::describing(tree(), node, taxon));
    });
    dialog->open();
}

void TreeEditor::push(const QString &title, const Result<Edit> &edit)
{
    if (edit)
        m_document.push(title, *edit);
    else
        Q_EMIT warned(edit.error());
}

} // namespace taxoscope
