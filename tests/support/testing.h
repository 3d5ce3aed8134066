#pragma once

#include "engine/base/result.h"

#include <QTemporaryDir>
#include <QTest>

/// Skips a test that needs the photos and taxonomies beside the checkout, or fails it in CI.
#define REQUIRE_SHARED_DATA()                                                                                          \
    do {                                                                                                               \
        if (!QFileInfo::exists(taxoscope::testing::sharedData({}))) {                                                  \
            QVERIFY2(qEnvironmentVariableIsEmpty("CI"), "../shared/data is absent");                                   \
            QSKIP("../shared/data is absent");                                                                         \
        }                                                                                                              \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString &whole = text;                                                                                   \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                             \
    } while (false)

namespace taxoscope::testing {

[[nodiscard]] QString sharedData(const QString &path);
[[nodiscard]] QString testData(const QString &path);

/// A tiny model with random weights, for tests in which the answer does not matter.
[[nodiscard]] QString tinyModel();

/// Throws the message of a failure, which fails the test.
template<typename T>
T valueOf(Result<T> result)
{
    if (!result)
        throw std::runtime_error(result.error().toStdString());
    if constexpr (!std::is_void_v<T>)
        return *std::move(result);
}

/// The message of a failure; empty after a success.
template<typename T>
QString errorOf(const Result<T> &result)
{
    return result.error_or(QString());
}

/// A temporary folder that makes its subfolders as needed.
class Scratch
{
public:
    [[nodiscard]] QString path(const QString &name = {}) const;
    QString write(const QString &name, const QByteArray &content) const;
    QString copy(const QString &source, const QString &name) const;
    /// Draws a filled circle on white, as PNG whatever the name.
    QString draw(const QString &name, const QColor &color) const;

private:
    QTemporaryDir m_folder;
};

/// Sets an environment variable for as long as it lives.
class ScopedVariable
{
public:
    ScopedVariable(const char *name, const QString &value);
    ~ScopedVariable();
    Q_DISABLE_COPY_MOVE(ScopedVariable)

private:
    const char *m_name;
    QByteArray m_before;
};

/// An empty embedding cache for as long as it lives. Downloaded models stay where they are.
class EmptyCache
{
public:
    EmptyCache();

private:
    Scratch m_folder;
    ScopedVariable m_hubHome;
    ScopedVariable m_cacheHome;
};

/// No settings and no projects, for as long as it lives.
class EmptyHome
{
public:
    EmptyHome();

private:
    Scratch m_folder;
    ScopedVariable m_dataHome;
};

} // namespace taxoscope::testing
