#pragma once

#include "engine/scoring/prediction.h"

#include <QAbstractItemModel>

namespace taxoscope {

/// A hierarchy below its root, with the current photo's probability on each node.
class HierarchyModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, ProbabilityColumn, ColumnCount };
    enum Role : std::uint16_t { SortRole = Qt::UserRole, NodeRole, SecondNameRole, ProbabilityRole };

    using QAbstractItemModel::QAbstractItemModel;

    void setHierarchy(HierarchyPtr hierarchy);
    /// For the same tree with other names.
    void rename(HierarchyPtr hierarchy);
    /// Empty for none.
    void setProbabilities(NodeProbabilities probabilities);
    [[nodiscard]] QModelIndex indexOf(NodeId node) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex &parent) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex &child) const override;
    [[nodiscard]] int rowCount(const QModelIndex &parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    HierarchyPtr m_hierarchy;
    NodeProbabilities m_probabilities;
};

} // namespace taxoscope
