#pragma once

#include <QCoreApplication>
#include <QString>

#include <expected>

namespace taxoscope {

/// A value, or one sentence for the user that names the cause and, where there is one, the remedy.
template<typename T = void>
using Result = std::expected<T, QString>;

[[nodiscard]] inline std::unexpected<QString> failure(QString message)
{
    return std::unexpected(std::move(message));
}

/// The translation context of code that is not a QObject.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(taxoscope::Tr)
};

[[nodiscard]] inline std::unexpected<QString> stopped()
{
    return failure(Tr::tr("Stopped."));
}

/// A library's message without the backtrace that libtorch appends.
[[nodiscard]] inline QString describe(const std::exception &error)
{
    return QString::fromUtf8(error.what()).section(u'\n', 0, 0);
}

} // namespace taxoscope
