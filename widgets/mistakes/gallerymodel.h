#pragma once

#include "engine/evaluation/run.h"

#include <QAbstractListModel>

namespace taxoscope {

/// Some photos of a run, with what the runs beside it predict.
class GalleryModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum Role : std::uint16_t { PathRole = Qt::UserRole, TruthRole, VerdictRole, WaysRole, OthersRole };

    using QAbstractListModel::QAbstractListModel;

    /// `photos` are places in the first of the runs.
    void setPhotos(const QList<RunPtr> &runs, const QList<qsizetype> &photos);
    [[nodiscard]] QModelIndex indexOf(const QString &path) const;
    [[nodiscard]] int otherRunCount() const { return std::max(static_cast<int>(m_runs.size()) - 1, 0); }

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;

private:
    QList<RunPtr> m_runs;
    QStringList m_names;
    QList<qsizetype> m_photos;
};

} // namespace taxoscope
