#pragma once

#include "engine/prompts/descriptionformat.h"

#include <QFile>

#include <mutex>

namespace taxoscope {

/// A descriptions file that grows. Each addition goes at once to a journal beside it, so a kill loses none; `save`
/// folds the journal in. Threads may share it, and one process at a time may open it.
class DescriptionStore
{
public:
    [[nodiscard]] static Result<std::unique_ptr<DescriptionStore>> open(const QString &path);
    explicit DescriptionStore(QString path);

    [[nodiscard]] DescriptionsByName all() const;
    [[nodiscard]] Result<> add(const QString &name, const QList<Description> &descriptions);

    /// Ends the use of the store.
    [[nodiscard]] Result<> save();

private:
    [[nodiscard]] Result<> load();
    [[nodiscard]] Result<> append(const QByteArray &line);

    QString m_path;
    QFile m_journal;
    mutable std::mutex m_mutex;
    DescriptionsByName m_set;
};

} // namespace taxoscope
