#pragma once

#include "engine/project/edit.h"
#include "engine/project/file/phototable.h"
#include "engine/project/moves.h"

#include <QTimer>

namespace taxoscope {

class Document;
class Session;

/// Keeps a project's photos in step with the session's, and follows their content: what is known of a photo moves when
/// the photo does, and stays behind when another takes its path.
class PhotoKeeper : public QObject
{
    Q_OBJECT

public:
    PhotoKeeper(Document &document, Session &session);

    /// Puts those of a project that has just been opened into the session.
    void open(const ProjectFile::Contents &contents);
    /// The parts of an edit that are about photos.
    void apply(const Edit &edit);

Q_SIGNALS:
    /// The project's file has it already.
    void moved(const taxoscope::Moves &moves);
    void warned(const QString &message);

private:
    [[nodiscard]] PhotoTable table() const;
    void storeNewPhotos();
    void followContent();
    [[nodiscard]] QSet<QByteArray> compareFingerprints(const QStringList &paths);
    void findMoved();
    void takeUnreadableAlong(Moves &moves);
    /// With its boxes.
    void move(const QString &from, const QString &to, Moves &moves);

    Document &m_document;
    Session &m_session;
    int m_storedCount = 0;
    qint64 m_lastPlace = 0;
    bool m_isOpening = false;
    QStringList m_read;
    QTimer m_timer;
    /// Those that two paths have. Moves are gathered, since each lot of them renumbers all photos.
    QSet<QByteArray> m_twinned;
    QTimer m_movesTimer;
};

} // namespace taxoscope
