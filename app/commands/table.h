#pragma once

#include "app/options.h"
#include "engine/base/csv.h"

#include <QVariant>

namespace taxoscope {

/// As CSV, or in aligned columns.
[[nodiscard]] QString formatTable(const Table &table, Format format);

/// Results that are the same rows in each format.
class Rows
{
public:
    explicit Rows(QStringList headings)
        : m_headings(std::move(headings))
    {
    }

    /// Texts or numbers, one for each heading.
    void add(const QVariantList &cells) { m_rows.append(cells); }
    [[nodiscard]] QStringList jsonObjects() const;
    [[nodiscard]] QString text(Format format) const;

private:
    QStringList m_headings;
    QList<QVariantList> m_rows;
};

} // namespace taxoscope
