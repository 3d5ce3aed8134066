#include "widgets/mistakes/gallerymodel.h"

#include "engine/evaluation/mistake.h"
#include "engine/evaluation/wording.h"
#include "widgets/charts/chart.h"
#include "widgets/common/text.h"

using namespace Qt::StringLiterals;

namespace taxoscope {

void GalleryModel::setPhotos(const QList<RunPtr> &runs, const QList<qsizetype> &photos)
{
    beginResetModel();
    m_runs = runs;
    m_names = seriesNames(runs);
    m_photos = photos;
    endResetModel();
}

QModelIndex GalleryModel::indexOf(const QString &path) const
{
    return m_runs.isEmpty() ? QModelIndex()
                            : index(static_cast<int>(m_photos.indexOf(m_runs.first()->indexByPath.value(path, -1))));
}

int GalleryModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_photos.size());
}

QVariant GalleryModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Run &run = *m_runs.first();
    const Hierarchy &tree = *run.hierarchy;
    const QString &path = run.paths.at(m_photos.at(index.row()));
    const Outcome outcome = *run.find(path);
    switch (role) {
    case Qt::DisplayRole: {
        const QString truth = capitalized(tree.node(outcome.truth).displayName());
        return outcome.isRight() ? truth
                                 : tr("%1, taken for %2").arg(truth, tree.node(outcome.predicted).displayName());
    }
    case Qt::ToolTipRole:
        return plainToolTip(
            (QStringList{path} + data(index, WaysRole).toStringList() + data(index, OthersRole).toStringList())
                .join(u'\n'));
    case PathRole:
        return path;
    case TruthRole:
        return outcome.truth;
    case VerdictRole:
        return verdictText(tree, outcome);
    case WaysRole: {
        const auto [toTruth, toPrediction] = pathsOf(tree, outcome);
        return outcome.isRight() ? QStringList(toTruth) : QStringList{toTruth, toPrediction};
    }
    case OthersRole: {
        QStringList others;
        for (qsizetype other = 1; other < m_runs.size(); ++other)
            others.append(u"%1: %2"_s.arg(m_names[other], predictionText(*m_runs[other], path)));
        return others;
    }
    default:
        return {};
    }
}

} // namespace taxoscope
