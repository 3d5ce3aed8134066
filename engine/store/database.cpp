#include "engine/store/database.h"

#include <QSqlError>
#include <QSqlRecord>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace taxoscope {

Database::Database(const QString &path)
    : m_connection(QUuid::createUuid().toString())
{
    QSqlDatabase::addDatabase(u"QSQLITE"_s, m_connection).setDatabaseName(path);
}

Database::~Database()
{
    m_prepared.clear();
    QSqlDatabase::removeDatabase(m_connection);
}

QList<QVariantList> Database::run(QLatin1StringView sql, const QVariantList &values)
{
    const auto fail = [](const QSqlError &error) { throw Error(error.databaseText().toStdString()); };
    if (!m_prepared.contains(sql)) {
        const QSqlDatabase connection = QSqlDatabase::database(m_connection);
        if (!connection.isOpen())
            fail(connection.lastError());
        QSqlQuery fresh(connection);
        fresh.setForwardOnly(true);
        if (!fresh.prepare(sql))
            fail(fresh.lastError());
        m_prepared.emplace(sql, std::move(fresh));
    }
    QSqlQuery &query = m_prepared.at(sql);
    for (const QVariant &value : values)
        query.addBindValue(value);
    query.exec();
    QList<QVariantList> rows;
    for (const int columns = query.record().count(); query.next();) {
        QVariantList &row = rows.emplaceBack();
        for (int column = 0; column < columns; ++column)
            row.append(query.value(column));
    }
    const QSqlError error = query.lastError();
    query.finish();
    if (error.isValid())
        fail(error);
    return rows;
}

void Database::transact(const std::function<void()> &work)
{
    run("BEGIN"_L1);
    try {
        work();
        run("COMMIT"_L1);
    } catch (...) {
        QSqlDatabase::database(m_connection).rollback();
        throw;
    }
}

} // namespace taxoscope
