#pragma once

#include <QDialog>

namespace taxoscope {

class LlmAccount;
class Session;

/// Models, the cache and the LLM provider. Changes hold at once. Deletes itself.
[[nodiscard]] QDialog *makeSettingsDialog(Session &session, LlmAccount &account, QWidget *parent);

} // namespace taxoscope
