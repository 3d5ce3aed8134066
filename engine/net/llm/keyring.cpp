#include "engine/net/llm/keyring.h"

#include <libsecret/secret.h>

namespace taxoscope::keyring {
namespace {

constexpr const char *attribute = "origin";

const SecretSchema *schema()
{
    static const SecretSchema *const made =
        secret_schema_new("taxoscope.LlmKey", SECRET_SCHEMA_NONE, attribute, SECRET_SCHEMA_ATTRIBUTE_STRING, nullptr);
    return made;
}

auto untilStopped(const std::stop_token &stop, const auto &call)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    const std::stop_callback onStop(stop, [&] { g_cancellable_cancel(cancellable); });
    return call(cancellable);
}

} // namespace

QByteArray find(const QString &origin, const std::stop_token &stop)
{
    return untilStopped(stop, [&](GCancellable *cancellable) {
        const std::unique_ptr<gchar, decltype(&secret_password_free)> key(
            secret_password_lookup_sync(schema(), cancellable, nullptr, attribute, qUtf8Printable(origin), nullptr),
            secret_password_free);
        return QByteArray(key.get());
    });
}

Result<> store(const QString &origin, const QByteArray &key, const std::stop_token &stop)
{
    return untilStopped(stop, [&](GCancellable *cancellable) -> Result<> {
        g_autoptr(GError) error = nullptr;
        if (key.isEmpty())
            secret_password_clear_sync(schema(), cancellable, &error, attribute, qUtf8Printable(origin), nullptr);
        else
            secret_password_store_sync(schema(), SECRET_COLLECTION_DEFAULT,
                                       qUtf8Printable(Tr::tr("Taxoscope's key for %1").arg(origin)), key.constData(),
                                       cancellable, &error, attribute, qUtf8Printable(origin), nullptr);
        if (error)
            return failure(Tr::tr("The system's keyring cannot keep the key (%1), so it lasts only until you quit.")
                               .arg(QString::fromUtf8(error->message)));
        return {};
    });
}

} // namespace taxoscope::keyring
