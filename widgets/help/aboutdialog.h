#pragma once

#include <QDialog>

namespace taxoscope {

struct Runtime;

/// Versions, the device and whom to cite, as text that can be copied into a report of a fault. Deletes itself.
[[nodiscard]] QDialog *makeAboutDialog(Runtime runtime, QWidget *parent);

} // namespace taxoscope
