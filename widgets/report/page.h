#pragma once

#include "widgets/charts/chart.h"

#include <QImage>

namespace taxoscope {

/// A document of headings, tables and pictures, as one HTML file or as a PDF. All texts are taken as plain.
class Page
{
public:
    enum class Medium : std::uint8_t { Web, Paper };

    Page(QString title, Medium medium);

    void heading(const QString &text);
    void note(const QString &text);
    void table(const Table &table);
    /// Below its title, with `subject` after that.
    void chart(const Chart &chart, const QString &subject = {});
    /// Each beside its lines, of which the first is bold.
    void photos(const QList<std::pair<QImage, QStringList>> &rows);

    [[nodiscard]] Result<> write(const QString &path) const;

private:
    [[nodiscard]] QString html() const;

    QString m_title;
    Medium m_medium;
    QString m_body;
};

} // namespace taxoscope
