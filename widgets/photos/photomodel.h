#pragma once

#include <QAbstractListModel>

namespace taxoscope {

class Session;

/// The session's photos. The display text is the answer, or the reason that there is none yet.
class PhotoModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum Role : std::uint16_t { PathRole = Qt::UserRole, ProbabilityRole, FailedRole };

    explicit PhotoModel(const Session &session, QObject *parent = nullptr);

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;

private:
    const Session &m_session;
    int m_rows = 0; // lags behind the session's until the views are told
};

} // namespace taxoscope
