#pragma once

#include "engine/evaluation/metrics.h"

#include <QWidget>

class QLabel;

namespace taxoscope {

/// The four metrics side by side, each above its confidence interval.
class MetricTiles : public QWidget
{
    Q_OBJECT

public:
    explicit MetricTiles(QWidget *parent = nullptr);

    void showMetrics(const Metrics &metrics);

private:
    QList<std::pair<QLabel *, QLabel *>> m_tiles; // figure and interval
};

} // namespace taxoscope
