#include "engine/session/textinspector.h"

#include "engine/embedding/embedder.h"
#include "engine/session/session.h"

#include <QSet>

#include <ranges>

namespace taxoscope {

TextInspector::TextInspector(const Session &session, QObject *parent)
    : QObject(parent)
    , m_session(session)
{
    const auto startOver = [this] {
        m_entries.clear();
        inspect(m_texts);
        Q_EMIT readingsChanged();
    };
    connect(&session, &Session::modelChanged, this, startOver);
    connect(&session, &Session::modelLoaded, this, startOver);
    connect(&session, &Session::currentPhotoChanged, this, &TextInspector::readingsChanged);
}

void TextInspector::inspect(const QStringList &texts)
{
    m_texts = texts;
    m_reading.cancel();
    const QSet<QString> wanted(texts.begin(), texts.end());
    m_entries.removeIf([&](const auto &entry) { return !wanted.contains(entry.key()); });
    QStringList unread = texts;
    unread.removeIf([&](const QString &text) { return m_entries.contains(text); });
    if (unread.isEmpty() || !m_session.embedder())
        return;

    const auto read = [this, unread, embedder = m_session.embedder()](const Worker::Job &job) {
        constexpr int shownAtOnce = 8;
        const Tokenizer &tokenizer = embedder->encoder().tokenizer();
        for (const auto some : unread | std::views::chunk(shownAtOnce)) {
            const auto fitted = embedder->fitted({some.begin(), some.end()});
            const auto embeddings = embedder->embedTexts(fitted, job.stop(), [](qint64, qint64) {});
            if (!embeddings)
                break;
            QHash<QString, Entry> entries;
            for (const auto &[text, prompt, embedding] : std::views::zip(some, fitted, *embeddings)) {
                entries.insert(text,
                               {{static_cast<int>(tokenizer.count(prompt)), static_cast<int>(tokenizer.capacity()),
                                 tokenizer.cut(prompt), std::nullopt},
                                embedding});
            }
            job.post([this, entries] {
                m_entries.insert(entries);
                Q_EMIT readingsChanged();
            });
        }
        return true;
    };
    m_reading.start(read, [](bool) {});
}

std::optional<TextInspector::Reading> TextInspector::reading(const QString &text) const
{
    const auto entry = m_entries.constFind(text);
    if (entry == m_entries.constEnd())
        return std::nullopt;
    Reading reading = entry->reading;
    if (const int index = m_session.currentPhoto(); index >= 0 && m_session.photo(index).encoded)
        reading.similarity = dot(entry->embedding, m_session.photo(index).subject());
    return reading;
}

} // namespace taxoscope
