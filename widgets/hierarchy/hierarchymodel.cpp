#include "widgets/hierarchy/hierarchymodel.h"

#include "widgets/common/presentation.h"

#include <algorithm>

namespace taxoscope {
namespace {

NodeId nodeAt(const QModelIndex &index)
{
    return index.isValid() ? static_cast<NodeId>(index.internalId()) : rootNode;
}

QString toolTipOf(const Node &node)
{
    QStringList lines{node.displayName(), node.secondName(), node.commonNames.value(QStringLiteral("en")), node.rank};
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

QVariant HierarchyModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const NodeId id = nodeAt(index);
    const Node &node = m_hierarchy->node(id);
    const bool isName = index.column() == NameColumn;
    const bool scored = !m_probabilities.empty();
    const float probability = scored ? m_probabilities.at(static_cast<std::size_t>(id)) : 0;
    switch (role) {
    case Qt::DisplayRole:
        if (isName)
            return node.displayName();
        return scored ? percentText(probability) : QString();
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

QVariant HierarchyModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (role == Qt::DisplayRole)
        return section == NameColumn ? tr("Name") : tr("Probability");
    if (role == Qt::ToolTipRole && section == ProbabilityColumn)
        return tr("For the selected photo. A group's probability is the sum of its members'.");
    if (role == Qt::InitialSortOrderRole)
        return section == NameColumn ? Qt::AscendingOrder : Qt::DescendingOrder;
    return {};
}

} // namespace taxoscope
