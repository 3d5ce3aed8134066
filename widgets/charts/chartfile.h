#pragma once

#include "widgets/charts/chart.h"

class QImage;

/// Charts for print: black on white whatever the theme, at a size that suits a paper's column.
namespace taxoscope {

/// As PNG, SVG, PDF or CSV, by the path's extension.
[[nodiscard]] Result<> writeChart(const Chart &chart, const QString &path);
[[nodiscard]] Result<> checkChartFormat(const QString &path);

/// At about 300 dots to the inch.
[[nodiscard]] QImage chartImage(const Chart &chart);
[[nodiscard]] QByteArray chartSvg(const Chart &chart);

} // namespace taxoscope
