#pragma once

#include "engine/base/result.h"

#include <QLockFile>
#include <QTemporaryDir>
#include <QVariant>

#include <memory>
#include <optional>

namespace taxoscope {

class Database;

/// The SQLite file of a project; docs/projects.md describes it. Writes queue up until `commit`, and stay queued if
/// that fails, so that a full disk loses nothing while the program runs. For one thread.
class ProjectFile
{
public:
    static constexpr QLatin1StringView suffix{"taxoscope"};

    enum class Access : std::uint8_t { Read, Write };

    struct Contents
    {
        QString model;
        qint64 currentWorkspace = 0;
        QStringList photos = {};
        QHash<QString, QString> labelByPath = {};
        QStringList cleared = {};
        qint64 lastDescriptionId = 0;
        qint64 lastPlace = 0;
        bool carriesEmbeddings = false;
    };

    [[nodiscard]] static bool isProject(const QString &path);

    /// The file appears with the first commit.
    [[nodiscard]] static std::unique_ptr<ProjectFile> create(const QString &path);
    /// One program at a time may write. An older format is brought up to date.
    [[nodiscard]] static Result<std::unique_ptr<ProjectFile>> open(const QString &path, Access access);
    explicit ProjectFile(const QString &path);
    ~ProjectFile();
    Q_DISABLE_COPY_MOVE(ProjectFile)

    [[nodiscard]] const QString &path() const { return m_path; }
    [[nodiscard]] Result<Contents> readContents() const;
    /// Gives what `read` gives, or else why the file is unreadable.
    template<typename T>
    [[nodiscard]] Result<T> reading(const auto &read) const
    {
        try {
            return read();
        } catch (const std::exception &error) {
            return unreadable(error);
        }
    }
    /// Throws, so it belongs inside `reading`.
    [[nodiscard]] QList<QVariantList> rows(QLatin1StringView sql, const QVariantList &values = {}) const;
    /// Empty where that fails.
    [[nodiscard]] QList<QVariantList> select(QLatin1StringView sql, const QVariantList &values = {}) const;
    [[nodiscard]] QVariant setting(const QString &name) const;

    void queue(QLatin1StringView sql, const QVariantList &values = {});
    void setSetting(const QString &name, const QVariant &value);
    void setModel(const QString &name);
    void setCurrentWorkspace(qint64 id);

    /// Writes the queue as one transaction.
    [[nodiscard]] Result<> commit();

    void dropQueue() { m_queue.clear(); }

    /// Replaces any file that is there. The copy takes over the queue.
    [[nodiscard]] Result<std::unique_ptr<ProjectFile>> copyTo(const QString &path);

private:
    [[nodiscard]] Result<> lock();
    [[nodiscard]] Result<> check();
    [[nodiscard]] std::unexpected<QString> unreadable(const std::exception &error) const;
    void followFolder();
    void migrateFrom(int version);

    QString m_path;
    QLockFile m_lock;
    bool m_exists = true;
    std::optional<QTemporaryDir> m_scratch; // holds the migrated copy of a file that cannot be written
    std::unique_ptr<Database> m_database;
    QList<std::pair<QLatin1StringView, QVariantList>> m_queue;
};

} // namespace taxoscope
