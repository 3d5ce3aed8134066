#pragma once

#include "engine/evaluation/confusion.h"

#include <QAbstractItemModel>

namespace taxoscope {

/// A hierarchy below its root, with the current photo's probability and a run's figures on each node.
class HierarchyModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, ProbabilityColumn, AccuracyColumn, SeverityColumn, ColumnCount };
    enum Role : std::uint16_t {
        SortRole = Qt::UserRole,
        NodeRole,
        SecondNameRole,
        ProbabilityRole,
        IsOffRole,
        TagRole
    };

    using QAbstractItemModel::QAbstractItemModel;

    void setHierarchy(HierarchyPtr hierarchy);
    /// For the same tree with other names.
    void rename(HierarchyPtr hierarchy);
    /// Empty for none.
    void setProbabilities(NodeProbabilities probabilities);
    void setTallies(QList<NodeTally> tallies);
    [[nodiscard]] const HierarchyPtr &hierarchy() const { return m_hierarchy; }
    [[nodiscard]] QModelIndex indexOf(NodeId node) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex &parent) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex &child) const override;
    [[nodiscard]] int rowCount(const QModelIndex &parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    [[nodiscard]] Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    [[nodiscard]] QStringList mimeTypes() const override;
    [[nodiscard]] QMimeData *mimeData(const QModelIndexList &indices) const override;
    bool dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                      const QModelIndex &parent) override;

Q_SIGNALS:
    void renameRequested(taxoscope::NodeId node, const QString &name);
    void moveRequested(const QList<taxoscope::NodeId> &nodes, taxoscope::NodeId parent);

private:
    [[nodiscard]] QVariant tallyData(NodeId node, int column, int role) const;

    HierarchyPtr m_hierarchy;
    NodeProbabilities m_probabilities;
    QList<NodeTally> m_tallies;
};

} // namespace taxoscope
