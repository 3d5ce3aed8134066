#include "widgets/llm/answermodel.h"

#include "engine/project/describing/interview.h"
#include "engine/project/document.h"
#include "widgets/common/looks.h"
#include "widgets/common/text.h"

#include <QGuiApplication>
#include <QPalette>

#include <algorithm>

namespace taxoscope {

AnswerModel::AnswerModel(const Document &document, const Interview &interview, QObject *parent)
    : QAbstractTableModel(parent)
    , m_document(document)
{
    for (const auto signal : {&Document::aboutToLeaveWorkspace, &Document::aboutToReshape})
        connect(&document, signal, this, [this] { dropExchanges([](const Exchange &) { return true; }); });
    connect(&document, &Document::workspaceChanged, this, &AnswerModel::reload);
    connect(&document, &Document::edited, this, &AnswerModel::reload);
    connect(&document, &Document::proposed, this, &AnswerModel::addProposals);
    connect(&interview, &Interview::exchanged, this, &AnswerModel::takeExchange);
    connect(&interview, &Interview::stateChanged, this, [this, &interview] {
        if (interview.state() == Interview::State::Pausing)
            return;
        // Those that came to nothing stay until they are asked again.
        dropExchanges([&](const Exchange &exchange) {
            return interview.isBusy() || exchange.state == Exchange::State::UnderWay;
        });
    });
}

void AnswerModel::reload()
{
    beginResetModel();
    m_hierarchy = m_document.workspace().hierarchy;
    m_proposals = descriptionsIn(m_document.workspace(),
                                 [](const DescriptionSet &, const Description &entry) { return entry.proposed; });
    std::ranges::sort(m_proposals, {}, [](const PlacedDescription &placed) { return placed.description.id; });
    endResetModel();
}

void AnswerModel::addProposals(const QList<PlacedDescription> &answers)
{
    beginInsertRows({}, proposalCount(), proposalCount() + static_cast<int>(answers.size()) - 1);
    m_proposals += answers;
    endInsertRows();
}

void AnswerModel::takeExchange(const Exchange &exchange)
{
    const auto known = std::ranges::find(m_exchanges, exchange.id, &Exchange::id);
    const int row = proposalCount() + static_cast<int>(known - m_exchanges.begin());
    if (exchange.state == Exchange::State::Ended) {
        dropExchanges([&](const Exchange &other) { return other.id == exchange.id; });
    } else if (known != m_exchanges.end()) {
        *known = exchange;
        Q_EMIT dataChanged(index(row, AnswerColumn), index(row, AnswerColumn));
    } else {
        beginInsertRows({}, row, row);
        m_exchanges.append(exchange);
        endInsertRows();
    }
}

void AnswerModel::dropExchanges(const std::function<bool(const Exchange &)> &isOver)
{
    for (auto place = static_cast<int>(m_exchanges.size()); place-- > 0;) {
        if (!isOver(m_exchanges.at(place)))
            continue;
        beginRemoveRows({}, proposalCount() + place, proposalCount() + place);
        m_exchanges.removeAt(place);
        endRemoveRows();
    }
}

NodeId AnswerModel::leafAt(int row) const
{
    return row < proposalCount() ? m_hierarchy->find(m_proposals.at(row).leaf)
                                 : m_exchanges.at(row - proposalCount()).bundle.first().leaf;
}

int AnswerModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : proposalCount() + static_cast<int>(m_exchanges.size());
}

int AnswerModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString AnswerModel::textAt(const QModelIndex &index) const
{
    if (index.column() == ClassColumn)
        return m_hierarchy->node(leafAt(index.row())).displayName();
    if (index.row() < proposalCount()) {
        const Description &description = m_proposals.at(index.row()).description;
        return index.column() == QuestionColumn ? questionText(description.question) : description.text.simplified();
    }
    const Exchange &exchange = m_exchanges.at(index.row() - proposalCount());
    if (index.column() == QuestionColumn)
        return exchange.bundle.size() > 1 ? tr("%L1 questions at once").arg(exchange.bundle.size())
                                          : questionText(exchange.bundle.first().question.text);
    if (exchange.state == Exchange::State::Unanswered)
        return tr("No usable answer. %1").arg(exchange.answer.simplified());
    return exchange.answer.isEmpty() ? tr("Waiting…") : exchange.answer.simplified() + u'…';
}

QVariant AnswerModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::ForegroundRole && index.row() >= proposalCount())
        return withOpacity(QGuiApplication::palette().color(QPalette::Text), 0.65F);
    if (role == Qt::ToolTipRole)
        return plainToolTip(textAt(index));
    return role == Qt::DisplayRole ? textAt(index) : QVariant();
}

QVariant AnswerModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{tr("Class"), tr("Question"), tr("The LLM's answer")}.value(section);
}

} // namespace taxoscope
