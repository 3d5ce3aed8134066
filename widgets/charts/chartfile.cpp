#include "widgets/charts/chartfile.h"

#include "engine/base/files.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

constexpr int dotsPerInch = 96;

QFont printFont()
{
    QFont font;
    font.setPixelSize(13);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QSize sizeOf(const Chart &chart)
{
    const QSizeF least = chart.leastSize() * QFontMetricsF(printFont()).height();
    return least.expandedTo({680, chart.fillsItsRoom() ? 380. : 0.}).toSize();
}

void paintOn(QPaintDevice &device, const Chart &chart, double scale = 1)
{
    QPalette palette;
    palette.setColor(QPalette::Base, Qt::white);
    palette.setColor(QPalette::Text, Qt::black);
    const QRectF all({}, sizeOf(chart));
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    painter.fillRect(all, Qt::white);
    chart.paint({painter, palette, printFont(), all.size(), all});
}

QByteArray chartPdf(const Chart &chart)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(chart.title());
    writer.setResolution(dotsPerInch);
    writer.setPageSize(QPageSize(QSizeF(sizeOf(chart)) / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    paintOn(writer, chart);
    return buffer.data();
}

} // namespace

QImage chartImage(const Chart &chart)
{
    constexpr double longestSide = 10'000;
    const QSize size = sizeOf(chart);
    const double scale = std::min(3., longestSide / std::max(size.width(), size.height()));
    QImage image(size * scale, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::white);
    paintOn(image, chart, scale);
    constexpr double metresPerInch = 0.0254;
    image.setDotsPerMeterX(qRound(scale * dotsPerInch / metresPerInch));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

QByteArray chartSvg(const Chart &chart)
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setTitle(chart.title());
    generator.setDescription(u"Taxoscope"_s);
    generator.setResolution(dotsPerInch);
    generator.setSize(sizeOf(chart));
    generator.setViewBox(QRect({}, sizeOf(chart)));
    paintOn(generator, chart);
    return buffer.data();
}

Result<> checkChartFormat(const QString &path)
{
    if (!QStringList{u"png"_s, u"svg"_s, u"pdf"_s, u"csv"_s}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        return failure(Tr::tr("Cannot tell the format of %1; end its name with .png, .svg, .pdf or .csv.").arg(path));
    return {};
}

Result<> writeChart(const Chart &chart, const QString &path)
{
    if (const Result<> known = checkChartFormat(path); !known)
        return known;
    const QString format = QFileInfo(path).suffix().toLower();
    if (format == u"csv")
        return writeFile(path, formatCsv(chart.table()).toUtf8());
    if (format == u"svg" || format == u"pdf")
        return writeFile(path, format == u"svg" ? chartSvg(chart) : chartPdf(chart));
    QBuffer buffer;
    chartImage(chart).save(&buffer, "PNG");
    return writeFile(path, buffer.data());
}

} // namespace taxoscope
