#include "widgets/hierarchy/hierarchymodel.h"

#include "engine/evaluation/wording.h"
#include "widgets/common/text.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QMimeData>

#include <algorithm>
#include <ranges>

namespace taxoscope {
namespace {

NodeId nodeAt(const QModelIndex &index)
{
    return index.isValid() ? static_cast<NodeId>(index.internalId()) : rootNode;
}

QString tagOf(const Node &node)
{
    if (!node.isActive)
        return HierarchyModel::tr("off");
    if (node.isCap)
        return HierarchyModel::tr("capped");
    if (node.isUnlisted)
        return HierarchyModel::tr("unlisted");
    return node.isLeaf() && node.hasOnlyLatin() ? HierarchyModel::tr("Latin only") : QString();
}

QString toolTipOf(const Node &node)
{
    QStringList lines{node.displayName(), node.secondName(), node.commonNames.value(QStringLiteral("en")),
                      rankText(node.rank)};
    if (node.isLeaf() && node.hasOnlyLatin())
        lines.append(HierarchyModel::tr("With only a Latin name, most models will often miss it."));
    if (!node.isActive)
        lines.append(HierarchyModel::tr("Switched off"));
    if (node.isCap)
        lines.append(HierarchyModel::tr("Answers go no deeper than this group."));
    if (node.isUnlisted)
        lines.append(HierarchyModel::tr("Not on the regional checklist"));
    lines.removeAll(QString());
    lines.removeDuplicates();
    return plainToolTip(lines.join(u'\n'));
}

} // namespace

void HierarchyModel::setHierarchy(HierarchyPtr hierarchy)
{
    beginResetModel();
    m_hierarchy = std::move(hierarchy);
    m_probabilities.clear();
    m_tallies.clear();
    endResetModel();
}

void HierarchyModel::rename(HierarchyPtr hierarchy)
{
    Q_EMIT layoutAboutToBeChanged();
    m_hierarchy = std::move(hierarchy);
    Q_EMIT layoutChanged();
}

void HierarchyModel::setProbabilities(NodeProbabilities probabilities)
{
    // One signal for the whole tree, on which a proxy sorts again and a view keeps its selection.
    Q_EMIT layoutAboutToBeChanged();
    m_probabilities = std::move(probabilities);
    Q_EMIT layoutChanged();
}

void HierarchyModel::setTallies(QList<NodeTally> tallies)
{
    Q_EMIT layoutAboutToBeChanged();
    m_tallies = std::move(tallies);
    Q_EMIT layoutChanged();
}

QModelIndex HierarchyModel::indexOf(NodeId node) const
{
    if (node == rootNode || node == noNode)
        return {};
    const std::vector<NodeId> &siblings = m_hierarchy->node(m_hierarchy->node(node).parent).children;
    const auto row = static_cast<int>(std::ranges::lower_bound(siblings, node) - siblings.begin());
    return createIndex(row, NameColumn, static_cast<quintptr>(node));
}

QModelIndex HierarchyModel::index(int row, int column, const QModelIndex &parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    const NodeId node = m_hierarchy->node(nodeAt(parent)).children.at(static_cast<std::size_t>(row));
    return createIndex(row, column, static_cast<quintptr>(node));
}

QModelIndex HierarchyModel::parent(const QModelIndex &child) const
{
    return child.isValid() ? indexOf(m_hierarchy->node(nodeAt(child)).parent) : QModelIndex();
}

int HierarchyModel::rowCount(const QModelIndex &parent) const
{
    return m_hierarchy && parent.column() <= 0 ? static_cast<int>(m_hierarchy->node(nodeAt(parent)).children.size())
                                               : 0;
}

int HierarchyModel::columnCount(const QModelIndex & /*parent*/) const
{
    return ColumnCount;
}

QVariant HierarchyModel::tallyData(NodeId node, int column, int role) const
{
    const NodeTally tally = m_tallies.value(node);
    const bool isShare = column == AccuracyColumn;
    const std::optional<double> value = isShare ? tally.accuracy() : tally.severity();
    if (role == SortRole) // nodes without a figure count as the best, and so come last
        return value.value_or(isShare ? 2 : 0);
    if (!value)
        return {};
    if (role == Qt::DisplayRole)
        return isShare ? shareText(value) : figureText(Metric::Severity, *value);
    if (role == Qt::ToolTipRole)
        return tr("Right: %L1 of %L2").arg(tally.right).arg(tally.photos);
    return role == ProbabilityRole && isShare ? *value : QVariant();
}

QVariant HierarchyModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const NodeId id = nodeAt(index);
    if (index.column() >= AccuracyColumn && role != NodeRole)
        return tallyData(id, index.column(), role);
    const Node &node = m_hierarchy->node(id);
    const bool isName = index.column() == NameColumn;
    const bool scored = !m_probabilities.empty();
    const float probability = scored ? m_probabilities.at(static_cast<std::size_t>(id)) : 0;
    switch (role) {
    case Qt::DisplayRole:
        if (isName)
            return node.displayName();
        return scored ? percentText(probability) : QString();
    case Qt::EditRole:
        return node.displayName();
    case IsOffRole:
        return !node.isActive;
    case TagRole:
        return tagOf(node);
    case Qt::ToolTipRole:
        return toolTipOf(node);
    case SortRole: // in whole percent, so that all the improbable nodes keep the order of their file
        return isName ? QVariant(node.displayName()) : qRound(probability * 100);
    case NodeRole:
        return id;
    case SecondNameRole:
        return node.secondName();
    case ProbabilityRole:
        return scored ? probability : QVariant();
    default:
        return {};
    }
}

Qt::ItemFlags HierarchyModel::flags(const QModelIndex &index) const
{
    const Qt::ItemFlags flags = QAbstractItemModel::flags(index) | Qt::ItemIsDropEnabled;
    return index.isValid()
        ? flags | Qt::ItemIsDragEnabled | (index.column() == NameColumn ? Qt::ItemIsEditable : Qt::NoItemFlags)
        : flags;
}

bool HierarchyModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const bool renames = role == Qt::EditRole && index.isValid() && value.toString().simplified() != data(index, role);
    if (renames)
        Q_EMIT renameRequested(nodeAt(index), value.toString().simplified());
    return renames;
}

QStringList HierarchyModel::mimeTypes() const
{
    // Node numbers mean nothing to another window.
    return {QStringLiteral("application/x-taxoscope-nodes-%1").arg(QCoreApplication::applicationPid())};
}

QMimeData *HierarchyModel::mimeData(const QModelIndexList &indices) const
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODeviceBase::WriteOnly);
    stream << (indices | std::views::transform(nodeAt) | std::ranges::to<QList<NodeId>>());
    auto *data = new QMimeData;
    data->setData(mimeTypes().first(), bytes);
    return data;
}

/// On a class, they go beside it. The document makes the change, so the view must remove nothing.
bool HierarchyModel::dropMimeData(const QMimeData *data, Qt::DropAction /*action*/, int /*row*/, int /*column*/,
                                  const QModelIndex &parent)
{
    QList<NodeId> nodes;
    QDataStream stream(data->data(mimeTypes().first()));
    stream >> nodes;
    const Node &target = m_hierarchy->node(nodeAt(parent));
    if (!nodes.isEmpty())
        Q_EMIT moveRequested(nodes, target.isLeaf() ? target.parent : nodeAt(parent));
    return !nodes.isEmpty();
}

QVariant HierarchyModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (role == Qt::DisplayRole)
        return QStringList{tr("Name"), tr("Probability"), titleOf(Metric::Top1), titleOf(Metric::Severity)}.value(
            section);
    if (role == Qt::ToolTipRole && section >= AccuracyColumn)
        return plainToolTip(explanationOf(section == AccuracyColumn ? Metric::Top1 : Metric::Severity));
    if (role == Qt::ToolTipRole && section == ProbabilityColumn)
        return tr("For the selected photo. A group's probability is the sum of its members'.");
    if (role == Qt::InitialSortOrderRole)
        return section == NameColumn || section == AccuracyColumn ? Qt::AscendingOrder : Qt::DescendingOrder;
    return {};
}

} // namespace taxoscope
