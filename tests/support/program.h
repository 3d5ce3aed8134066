#pragma once

#include "engine/base/json.h"

#include <QProcess>

namespace taxoscope::testing {

/// One run of the built program.
struct ProgramRun
{
    /// `inChild` runs in the new process before the program starts. Events are processed while it runs.
    static ProgramRun of(const QStringList &arguments, const std::function<void()> &inChild = {});

    /// Of one that the environment installs.
    static ProgramRun ofTool(const QString &name, const QStringList &arguments);
    [[nodiscard]] static QString program();

    /// Throws unless the program succeeded.
    [[nodiscard]] Json json() const;

    /// Standard error without the line that names the model.
    [[nodiscard]] QStringList complaints() const;

    int status = 0;
    QString output;
    QString errors;
};

} // namespace taxoscope::testing
