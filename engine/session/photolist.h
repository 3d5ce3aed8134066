#pragma once

#include "engine/session/photo.h"

#include <QSet>

#include <deque>

namespace taxoscope {

/// A session's photos, what ties them together, and which of them are due for scoring.
class PhotoList
{
public:
    /// Photos of one subject.
    struct Company
    {
        std::vector<int> members;
        /// A person has grouped them; otherwise they are a burst.
        bool isSure = false;
    };

    [[nodiscard]] std::span<const Photo> all() const { return m_photos; }
    [[nodiscard]] std::span<Photo> all() { return m_photos; }
    [[nodiscard]] int size() const { return static_cast<int>(m_photos.size()); }
    [[nodiscard]] const Photo &at(int index) const { return m_photos.at(static_cast<std::size_t>(index)); }
    [[nodiscard]] Photo &at(int index) { return m_photos.at(static_cast<std::size_t>(index)); }
    /// -1 if it is not there.
    [[nodiscard]] int indexOf(const QString &path) const { return m_indexByPath.value(path, -1); }
    [[nodiscard]] QList<int> boxesOf(const QString &file) const { return m_boxesByFile.value(file); }

    /// One that is there already starts afresh. Gives its index.
    int put(const QString &path, const QString &failure);
    void remove(const QSet<QString> &paths);
    void clear();
    void setOrganisms(const QHash<QString, qint64> &byPath);

    /// Neighbours that one camera took within seconds of each other, in order; itself at least.
    [[nodiscard]] std::vector<int> burstOf(int index) const;
    /// Those of them that are encoded.
    [[nodiscard]] Company companyOf(int index) const;

    /// With all whose answer may depend on it.
    void queue(int index);
    /// From `first` on, and round.
    void queueAll(int first);
    [[nodiscard]] int queuedCount() const { return static_cast<int>(m_queue.size()); }
    /// The next that is due, or -1. It stays so until its `isQueued` is cleared.
    [[nodiscard]] int nextQueued();

private:
    [[nodiscard]] bool followsInBurst(int index) const;
    /// The first and the last, but no further than a burst can be long.
    [[nodiscard]] std::pair<int, int> chainAround(int index) const;
    void queueOne(int index);
    void note(int index);
    void noteBoxesOf(int frame);

    std::vector<Photo> m_photos;
    QHash<QString, int> m_indexByPath;
    QHash<QString, QList<int>> m_boxesByFile;
    QHash<QString, qint64> m_organismByPath;
    QHash<qint64, QList<int>> m_photosByOrganism;
    std::deque<int> m_queue;
};

} // namespace taxoscope
