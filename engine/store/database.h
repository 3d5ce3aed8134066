#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <stdexcept>

namespace taxoscope {

/// A connection to an SQLite file, for the thread that made it. Failures throw, for its owner to convert.
class Database
{
public:
    struct Error : std::runtime_error
    {
        using std::runtime_error::runtime_error;
    };

    explicit Database(const QString &path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Gives the rows of the result.
    QList<QVariantList> run(QLatin1StringView sql, const QVariantList &values = {});

    /// Keeps all that `work` does, or nothing.
    void transact(const std::function<void()> &work);

private:
    QString m_connection;
    std::map<QLatin1StringView, QSqlQuery> m_prepared;
};

} // namespace taxoscope
