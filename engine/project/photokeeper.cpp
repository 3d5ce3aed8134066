#include "engine/project/photokeeper.h"

#include "engine/project/document.h"
#include "engine/session/session.h"

#include <QFileInfo>
#include <QScopedValueRollback>

using namespace std::chrono_literals;

using namespace Qt::StringLiterals;

namespace taxoscope {

PhotoKeeper::PhotoKeeper(Document &document, Session &session)
    : m_document(document)
    , m_session(session)
{
    m_timer.setSingleShot(true);
    m_movesTimer.setSingleShot(true);
    connect(&m_movesTimer, &QTimer::timeout, this, &PhotoKeeper::findMoved);
    connect(&m_timer, &QTimer::timeout, this, &PhotoKeeper::followContent);
    connect(&session, &Session::photosAdded, this, &PhotoKeeper::storeNewPhotos);
    connect(&session, &Session::photoRead, this, [this](int index) {
        if (!m_session.photo(index).isBox)
            m_read.append(m_session.photo(index).path);
        if (!m_timer.isActive())
            m_timer.start(500ms);
    });
    connect(&session, &Session::photosRemoved, this, [this](const QSet<QString> &paths) {
        m_storedCount = m_session.photoCount();
        for (const QString &path : paths)
            table().close(path);
        std::ignore = m_document.commit();
    });
    connect(&session, &Session::photosCleared, this, [this] {
        m_storedCount = 0;
        m_read.clear();
        m_twinned.clear();
        if (!m_document.path().isEmpty()) {
            table().closeAll();
            std::ignore = m_document.commit();
        }
    });
    connect(&session, &Session::labelsChanged, this, [this](const QList<int> &photos) {
        if (m_isOpening)
            return;
        for (const int index : photos)
            table().setLabel(m_session.photo(index).path, m_session.photo(index).label);
        std::ignore = m_document.commit();
    });
}

PhotoTable PhotoKeeper::table() const
{
    return PhotoTable(m_document.file());
}

void PhotoKeeper::open(const ProjectFile::Contents &contents)
{
    m_storedCount = static_cast<int>(contents.photos.size());
    m_lastPlace = contents.lastPlace;
    m_session.addPhotos(contents.photos);
    m_session.setCleared(contents.cleared);
    const QScopedValueRollback opening(m_isOpening, true);
    m_session.setLabels(contents.labelByPath);
}

void PhotoKeeper::storeNewPhotos()
{
    for (; m_storedCount < m_session.photoCount(); ++m_storedCount)
        table().add(m_session.photo(m_storedCount).path, ++m_lastPlace);
    std::ignore = m_document.commit();
}

void PhotoKeeper::apply(const Edit &edit)
{
    for (const auto &[path, isCleared] : edit.cleared.asKeyValueRange())
        table().setCleared(path, isCleared);
    for (const bool isCleared : {true, false})
        m_session.setCleared(edit.cleared.keys(isCleared), isCleared);
    const QStringList closed = edit.boxes.keys(false);
    m_session.removePhotos({closed.begin(), closed.end()});
    if (const QStringList opened = edit.boxes.keys(true); !opened.isEmpty())
        m_session.addPhotos(opened, {}, Session::Arrival::Quiet);
}

/// A few at a time, so that the window stays quick while a large project comes from the cache.
void PhotoKeeper::followContent()
{
    constexpr qsizetype mostAtOnce = 1500;
    const QStringList paths = m_read.mid(0, mostAtOnce);
    m_read.remove(0, paths.size());
    if (!m_read.isEmpty())
        m_timer.start(30ms);
    const QSet<QByteArray> hashes = compareFingerprints(paths);
    std::ignore = m_document.commit();
    for (const QByteArray &hash : hashes) {
        if (table().pathsWith(hash).size() > 1)
            m_twinned.insert(hash);
    }
    if (!m_twinned.isEmpty() && (!m_movesTimer.isActive() || m_session.activity().kind == Activity::Kind::Idle))
        m_movesTimer.start(m_read.isEmpty() && m_session.activity().kind == Activity::Kind::Idle ? 0s : 3s);
}

/// Gives the hashes that they have, and had.
QSet<QByteArray> PhotoKeeper::compareFingerprints(const QStringList &paths)
{
    QSet<QByteArray> hashes;
    Moves setAside;
    QSet<QString> staleBoxes;
    for (const QString &path : paths) {
        const int index = m_session.indexOf(path);
        const Fingerprint then = table().fingerprintOf(path);
        const auto &encoded = index < 0 ? nullptr : m_session.photo(index).encoded;
        const Fingerprint now = encoded ? encoded->fingerprint() : Fingerprint();
        hashes << then.hash << now.hash;
        if (then.contradicts(now)) {
            for (const int box : m_session.boxesOf(path))
                staleBoxes.insert(m_session.photo(box).path);
            move(path, path + u"#was="_s + QString::fromLatin1(then.hash.toHex()), setAside);
            table().add(path, ++m_lastPlace);
            table().setLabel(path, m_session.photo(index).label);
        }
        if (!now.hash.isEmpty() && now.hash != then.hash)
            table().setFingerprint(path, now);
    }
    hashes.remove({});
    if (setAside.isEmpty() || !m_document.commit())
        return hashes;
    const Decisions &decisions = m_document.workspace().decisions;
    if (const QStringList old = setAside.keys();
        std::ranges::any_of(old, [&](const QString &path) { return decisions.contains(path); }))
        Q_EMIT warned(tr("Some files now hold other pictures than those that you decided on. Those decisions are kept, "
                         "and return when their photos are opened again."));
    m_session.removePhotos(staleBoxes);
    m_session.setCleared(setAside.keys(), false);
    Q_EMIT moved(setAside);
    return hashes;
}

void PhotoKeeper::findMoved()
{
    QHash<QString, QByteArray> lost;
    for (const QByteArray &hash : std::exchange(m_twinned, {})) {
        for (const QString &twin : table().pathsWith(hash)) {
            if (!QFileInfo::exists(twin))
                lost.insert(twin, hash);
        }
    }
    Moves moves;
    for (const auto &[from, to] : whereabouts(lost, m_session.list()).asKeyValueRange())
        move(from, to, moves);
    takeUnreadableAlong(moves);
    if (moves.isEmpty() || !m_document.commit())
        return;
    QHash<QString, QString> labels;
    QStringList boxes;
    QStringList cleared;
    for (const auto &[from, to] : moves.asKeyValueRange()) {
        if (m_session.indexOf(to) < 0) {
            boxes.append(to);
        } else if (const int old = m_session.indexOf(from); old >= 0) {
            if (m_session.photo(m_session.indexOf(to)).label.isEmpty())
                labels.insert(to, m_session.photo(old).label);
            if (m_session.photo(old).isCleared)
                cleared.append(to);
        }
    }
    boxes.sort();
    m_session.removePhotos({moves.keyBegin(), moves.keyEnd()});
    m_session.addPhotos(boxes, {}, Session::Arrival::Quiet);
    m_session.setLabels(labels);
    m_session.setCleared(cleared);
    Q_EMIT moved(moves);
}

/// They have no content to be known by, so they go where their neighbours went.
void PhotoKeeper::takeUnreadableAlong(Moves &moves)
{
    const auto folderOf = [](const QString &path) { return path.section(u'/', 0, -2); };
    Moves folders;
    for (const auto &[from, to] : moves.asKeyValueRange())
        folders.insert(folderOf(from), folderOf(to));
    for (const Photo &photo : folders.isEmpty() ? std::span<const Photo>() : m_session.photos()) {
        if (photo.failure.isEmpty() || photo.isBox || moves.contains(photo.path))
            continue;
        const QString to = folders.value(folderOf(photo.path)) + u'/' + photo.path.section(u'/', -1);
        if (m_session.indexOf(to) >= 0 && !QFileInfo::exists(photo.path)
            && table().fingerprintOf(photo.path).hash.isEmpty())
            move(photo.path, to, moves);
    }
}

void PhotoKeeper::move(const QString &from, const QString &to, Moves &moves)
{
    for (const QString &path : table().boxesOf(from) << from)
        table().move(path, *moves.insert(path, to + path.sliced(from.size())));
}

} // namespace taxoscope
