#pragma once

#include "engine/base/embedding.h"
#include "engine/base/worker.h"

#include <QHash>

namespace taxoscope {

class Session;

/// Tells how the session's model reads a few texts, once it is loaded. Lives on the session's thread.
class TextInspector : public QObject
{
    Q_OBJECT

public:
    struct Reading
    {
        int tokens = 0; // one more than the capacity where the text is cut
        int capacity = 0;
        /// The part that the model reads, if that is not all.
        std::optional<QString> kept;
        /// The cosine to the current photo, once both are encoded.
        std::optional<float> similarity;
    };

    explicit TextInspector(const Session &session, QObject *parent = nullptr);

    /// Forgets all other texts.
    void inspect(const QStringList &texts);
    [[nodiscard]] std::optional<Reading> reading(const QString &text) const;

Q_SIGNALS:
    void readingsChanged();

private:
    struct Entry
    {
        Reading reading;
        Embedding embedding;
    };

    const Session &m_session;
    QStringList m_texts;
    QHash<QString, Entry> m_entries;
    Worker m_reading;
};

} // namespace taxoscope
