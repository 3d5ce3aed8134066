#include "widgets/photos/photomodel.h"

#include "engine/project/document.h"
#include "engine/session/session.h"
#include "widgets/common/text.h"
#include "widgets/result/answertext.h"

#include <ranges>

namespace taxoscope {

PhotoModel::PhotoModel(const Document &document, QObject *parent)
    : QAbstractListModel(parent)
    , m_document(document)
{
    const Session *session = &document.session();
    connect(session, &Session::photosAdded, this, &PhotoModel::refresh);
    connect(session, &Session::photosRemoved, this, &PhotoModel::refresh);
    connect(session, &Session::photosCleared, this, &PhotoModel::refresh);
    connect(session, &Session::photosChanged, this, &PhotoModel::repaint);
    connect(session, &Session::activityChanged, this, &PhotoModel::followAnswers);
    connect(session, &Session::hierarchyChanged, this, [this] { m_isIncomplete = true; });
    connect(&document, &Document::truthEdited, this, [this] {
        // A frame comes back when its boxes are rejected.
        const PhotoList &photos = m_document.session().list();
        const auto isMisplaced = [&](int photo) {
            return isCovered(photos, photo, m_document.workspace().decisions) != (rowOf(photo) < 0);
        };
        if (m_query == PhotoQuery() && std::ranges::any_of(std::views::iota(0, photos.size()), isMisplaced))
            refresh();
        repaint();
    });
}

void PhotoModel::setQuery(PhotoQuery query)
{
    m_query = std::move(query);
    refresh();
}

void PhotoModel::refresh()
{
    const Session &session = m_document.session();
    m_isIncomplete = std::ranges::any_of(session.photos(), [](const Photo &photo) {
        return (!photo.prediction && photo.failure.isEmpty()) || photo.awaitsCloserLook();
    });
    QList<int> found = m_query.run(session.list(), m_document.workspace());
    if (found == m_photos)
        return;
    beginResetModel();
    m_photos = std::move(found);
    m_rows.fill(-1, session.photoCount());
    for (const auto &[row, photo] : std::views::enumerate(std::as_const(m_photos)))
        m_rows[photo] = static_cast<int>(row);
    endResetModel();
}

void PhotoModel::followAnswers()
{
    if (m_isIncomplete && !m_query.isPlain()
        && (m_photos.isEmpty() || m_document.session().activity().kind == Activity::Kind::Idle))
        refresh();
}

void PhotoModel::repaint()
{
    if (!m_photos.isEmpty())
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
}

int PhotoModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_photos.size());
}

QVariant PhotoModel::data(const QModelIndex &index, int role) const
{
    const Session &session = m_document.session();
    if (!index.isValid() || photoAt(index.row()) >= session.photoCount())
        return {};
    const Photo &photo = session.photo(photoAt(index.row()));
    const Record record = Record::of(photo, m_document.workspace());
    switch (role) {
    case Qt::DisplayRole:
        return AnswerText::of(record).headline;
    case Qt::ToolTipRole:
    case Qt::AccessibleDescriptionRole: {
        const AnswerText text = AnswerText::of(record);
        const QString lines =
            QStringList{Cutout::of(photo.path).file, text.explanation, text.flag}.join(u'\n').trimmed();
        return role == Qt::ToolTipRole ? plainToolTip(lines) : lines;
    }
    case PathRole:
        return Cutout::of(photo.path).file;
    case PictureRole:
        return photo.path;
    case ProbabilityRole:
        return record.probability ? QVariant(*record.probability) : QVariant();
    case FindingRole:
        return std::to_underlying(record.finding);
    case IsDecidedRole:
        return record.decision != nullptr;
    case FlagRole:
        return AnswerText::of(record).flag;
    case TimeRole:
        return record.captured;
    default:
        return {};
    }
}

} // namespace taxoscope
