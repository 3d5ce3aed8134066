#pragma once

#include "engine/describing/questionbatch.h"
#include "engine/project/edit.h"

#include <QAbstractTableModel>

namespace taxoscope {

class Document;
class Interview;

/// The answers that wait to be accepted, followed by the requests that are under way or came to nothing.
class AnswerModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { ClassColumn, QuestionColumn, AnswerColumn, ColumnCount };

    AnswerModel(const Document &document, const Interview &interview, QObject *parent = nullptr);

    /// These are the first rows.
    [[nodiscard]] const QList<PlacedDescription> &proposals() const { return m_proposals; }
    [[nodiscard]] NodeId leafAt(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void reload();
    void addProposals(const QList<PlacedDescription> &answers);
    void takeExchange(const Exchange &exchange);
    void dropExchanges(const std::function<bool(const Exchange &)> &isOver);
    [[nodiscard]] int proposalCount() const { return static_cast<int>(m_proposals.size()); }
    [[nodiscard]] QString textAt(const QModelIndex &index) const;

    const Document &m_document;
    HierarchyPtr m_hierarchy;
    QList<PlacedDescription> m_proposals;
    QList<Exchange> m_exchanges;
};

} // namespace taxoscope
