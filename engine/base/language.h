#pragma once

#include "engine/base/result.h"

#include <QLocale>

namespace taxoscope {

/// A text in a table that outlives a change of language. Mark its source with `QT_TRANSLATE_NOOP("taxoscope::Tr", …)`.
struct Phrase
{
    [[nodiscard]] QString text() const { return Tr::tr(source); }

    const char *source = "";
};

/// The codes of the interface's languages, English first.
[[nodiscard]] QStringList interfaceLanguages();

/// The first of them that a user of this locale reads.
[[nodiscard]] QString languageFor(const QLocale &locale);

/// For all that is worded from now on. Numbers go on following the system's locale.
void setInterfaceLanguage(const QString &code);

/// Keeps this thread's wording English while it lives, for records that other programs compare.
class Untranslated
{
public:
    Untranslated();
    ~Untranslated();
    Q_DISABLE_COPY_MOVE(Untranslated)

    /// What numbers in such wording follow.
    [[nodiscard]] static QLocale locale();
};

} // namespace taxoscope
