#include "widgets/photos/photomodel.h"

#include "engine/session/session.h"
#include "widgets/common/presentation.h"
#include "widgets/result/answertext.h"

namespace taxoscope {

PhotoModel::PhotoModel(const Session &session, QObject *parent)
    : QAbstractListModel(parent)
    , m_session(session)
{
    connect(&session, &Session::photosAdded, this, [this] {
        if (m_session.photoCount() == m_rows)
            return;
        beginInsertRows({}, m_rows, m_session.photoCount() - 1);
        m_rows = m_session.photoCount();
        endInsertRows();
    });
    connect(&session, &Session::photosChanged, this,
            [this](int first, int last) { Q_EMIT dataChanged(index(first), index(last)); });
    connect(&session, &Session::photosCleared, this, [this] {
        beginResetModel();
        m_rows = 0;
        endResetModel();
    });
}

int PhotoModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

QVariant PhotoModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || index.row() >= m_session.photoCount())
        return {};
    const Photo &photo = m_session.photo(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return AnswerText::of(photo, m_session.hierarchy()).headline;
    case Qt::ToolTipRole:
        return plainToolTip(photo.path + u'\n' + AnswerText::of(photo, m_session.hierarchy()).explanation);
    case PathRole:
        return photo.path;
    case ProbabilityRole:
        return photo.prediction && photo.prediction->answer.node != rootNode ? photo.prediction->answer.probability
                                                                             : QVariant();
    case FailedRole:
        return !photo.failure.isEmpty();
    default:
        return {};
    }
}

} // namespace taxoscope
