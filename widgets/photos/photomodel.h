#pragma once

#include "engine/survey/photoquery.h"

#include <QAbstractListModel>

namespace taxoscope {

class Document;

/// The photos that a query finds. Rows keep their places while answers and decisions change, so that nothing moves
/// under a reviewer's hand.
class PhotoModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum Role : std::uint16_t {
        PathRole = Qt::UserRole,
        PictureRole,
        ProbabilityRole,
        FindingRole,
        IsDecidedRole,
        FlagRole,
        TimeRole
    };

    explicit PhotoModel(const Document &document, QObject *parent = nullptr);

    void setQuery(PhotoQuery query);
    /// Runs the query again.
    void refresh();
    /// Both give -1 for none.
    [[nodiscard]] int photoAt(int row) const { return m_photos.value(row, -1); }
    [[nodiscard]] int rowOf(int photo) const { return m_rows.value(photo, -1); }

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;

private:
    void followAnswers();
    void repaint();

    const Document &m_document;
    PhotoQuery m_query;
    QList<int> m_photos;
    QList<int> m_rows;
    /// Some photos had no answer when the query ran.
    bool m_isIncomplete = false;
};

} // namespace taxoscope
