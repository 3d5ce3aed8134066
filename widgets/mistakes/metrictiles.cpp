#include "widgets/mistakes/metrictiles.h"

#include "engine/evaluation/wording.h"
#include "widgets/common/controls.h"
#include "widgets/common/looks.h"
#include "widgets/common/text.h"

#include <QGridLayout>
#include <QLabel>

#include <ranges>

namespace taxoscope {

MetricTiles::MetricTiles(QWidget *parent)
    : QWidget(parent)
{
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->setVerticalSpacing(0);
    for (const Metric metric : allMetrics) {
        const auto addLabel = [&](int row) {
            QLabel *label = makePlainLabel(this);
            label->setWordWrap(false);
            label->setToolTip(
                plainToolTip(explanationOf(metric) + u'\n' + tr("The range below it is the 95% confidence interval.")));
            layout->addWidget(label, row, std::to_underlying(metric));
            layout->setColumnStretch(std::to_underlying(metric), 1);
            return label;
        };
        addLabel(0)->setText(titleOf(metric));
        const auto &[figure, interval] = m_tiles.emplaceBack(addLabel(1), addLabel(2));
        figure->setObjectName(QString::fromLatin1(keyOf(metric)));
        figure->setFont(scaledFont(font(), 1.7, QFont::DemiBold));
        interval->setForegroundRole(QPalette::PlaceholderText);
    }
}

void MetricTiles::showMetrics(const Metrics &metrics)
{
    for (const auto &[metric, tile] : std::views::zip(allMetrics, m_tiles)) {
        tile.first->setText(figureText(metric, metrics));
        tile.second->setText(intervalText(metric, metrics));
    }
}

} // namespace taxoscope
