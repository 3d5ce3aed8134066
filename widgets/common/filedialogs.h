#pragma once

#include <QString>

class QWidget;

namespace taxoscope {

/// Adds the suggestion's suffix before it asks about replacing a file. Empty if cancelled.
[[nodiscard]] QString askSavePath(QWidget *parent, const QString &title, const QString &filter,
                                  const QString &suggestion);

[[nodiscard]] QString askForTable(QWidget *parent, const QString &title);
[[nodiscard]] QString askForLabelledFolder(QWidget *parent);

} // namespace taxoscope
