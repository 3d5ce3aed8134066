#include "widgets/report/page.h"

#include "engine/base/files.h"
#include "widgets/charts/chartfile.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextDocument>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

constexpr int textWidth = 660;

QString escaped(const QString &text)
{
    return text.trimmed().toHtmlEscaped().replace(u'\n', u"<br>"_s);
}

QString imageTag(const QString &type, const QByteArray &content, QSize size, const QString &alternative)
{
    return uR"(<img src="data:image/%1;base64,%2" width="%3" height="%4" alt="%5">)"_s.arg(
        type, QString::fromLatin1(content.toBase64()), QString::number(size.width()), QString::number(size.height()),
        alternative.toHtmlEscaped());
}

QByteArray encoded(const QImage &image, const char *format)
{
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

/// Qt would break a page between a chart and its caption, or within a photo's row.
void keepTogether(QTextDocument &document)
{
    const double page = document.pageSize().height();
    const auto straddles = [&](const QRectF &place) {
        return std::floor(place.top() / page) != std::floor(place.bottom() / page);
    };
    for (auto part = document.rootFrame()->begin(); !part.atEnd(); ++part) {
        if (QTextFrame *frame = part.currentFrame()) {
            QTextFrameFormat format = frame->frameFormat();
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            if (straddles(document.documentLayout()->frameBoundingRect(frame)))
                frame->setFrameFormat(format);
        } else if (QTextBlockFormat format;
                   straddles(document.documentLayout()->blockBoundingRect(part.currentBlock()))) {
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(part.currentBlock()).mergeBlockFormat(format);
        }
    }
}

} // namespace

Page::Page(QString title, Medium medium)
    : m_title(std::move(title))
    , m_medium(medium)
{
}

void Page::heading(const QString &text)
{
    m_body += u"<h2>%1</h2>\n"_s.arg(escaped(text));
}

void Page::note(const QString &text)
{
    m_body += u"<p class=note>%1</p>\n"_s.arg(escaped(text));
}

void Page::table(const Table &table)
{
    m_body += u"<table width=100% cellspacing=0 cellpadding=4>\n";
    for (const auto &[index, row] : std::views::enumerate(table)) {
        m_body += u"<tr>";
        for (const QString &cell : row)
            m_body += (index == 0 ? u"<th align=left>%1</th>"_s : u"<td valign=top>%1</td>"_s).arg(escaped(cell));
        m_body += u"</tr>\n";
    }
    m_body += u"</table>\n";
}

void Page::chart(const Chart &chart, const QString &subject)
{
    const QString title = subject.isEmpty() ? chart.title() : u"%1: %2"_s.arg(chart.title(), subject);
    const QImage image = chartImage(chart);
    const QSize size = image.size().scaled(textWidth, image.height(), Qt::KeepAspectRatio);
    const QString figure = m_medium == Medium::Web ? imageTag(u"svg+xml"_s, chartSvg(chart), size, title)
                                                   : imageTag(u"png"_s, encoded(image, "PNG"), size, title);
    m_body += u"<p class=figure><span class=caption>%1</span><br>%2</p>\n"_s.arg(escaped(title), figure);
}

void Page::photos(const QList<std::pair<QImage, QStringList>> &rows)
{
    constexpr int side = 110;
    for (const auto &[picture, lines] : rows) {
        const QString image = picture.isNull()
            ? QString()
            : imageTag(u"jpeg"_s, encoded(picture, "JPEG"), picture.size().scaled(side, side, Qt::KeepAspectRatio),
                       lines.last());
        m_body +=
            u"<table width=100% cellspacing=0 cellpadding=4><tr><td width=120>%1</td><td valign=top><b>%2</b><br>%3</td></tr></table>\n"_s
                .arg(image, escaped(lines.first()), escaped(lines.sliced(1).join(u'\n')));
    }
}

QString Page::html() const
{
    return uR"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><title>%1</title><style>
body { font-family: sans-serif; font-size: 13px; color: black; background: white; %3 }
h1 { font-size: 24px; }
h2, .caption { font-size: 17px; font-weight: bold; }
h2, .figure { margin-top: 24px; }
table { border-collapse: collapse; }
th, td { border-bottom: 1px solid #ccc; }
.note { color: #555; font-size: 12px; }
</style></head><body>
<h1>%1</h1>
%2</body></html>
)"_s.arg(escaped(m_title), m_body, m_medium == Medium::Web ? u"max-width: 660px; margin: 2em auto;"_s : QString());
}

Result<> Page::write(const QString &path) const
{
    if (m_medium == Medium::Web)
        return writeFile(path, html().toUtf8());
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(m_title);
    writer.setResolution(96);
    writer.setPageSize(QPageSize::A4);
    writer.setPageMargins({16, 16, 16, 16}, QPageLayout::Millimeter);
    QTextDocument document;
    document.documentLayout()->setPaintDevice(&writer);
    document.setHtml(html());
    document.setPageSize(QSizeF(writer.width(), writer.height()));
    keepTogether(document);
    document.print(&writer);
    return writeFile(path, buffer.data());
}

} // namespace taxoscope
