#include "widgets/llm/llmaccount.h"

#include "engine/net/llm/endpoint.h"
#include "widgets/llm/llmdialog.h"

#include <QSettings>

#include <algorithm>

namespace taxoscope {

LlmAccount::LlmAccount(QObject *parent)
    : QObject(parent)
{
    const QSettings stored;
    if (const QString provider = stored.value("llm/provider").toString();
        std::ranges::contains(providers(), provider, &Provider::name))
        m_choice = {provider, stored.value("llm/url").toString(), stored.value("llm/model").toString()};
    m_settings.concurrency = std::max(1, stored.value("llm/concurrency", m_settings.concurrency).toInt());
    m_settings.economical = stored.value("llm/economical").toBool();
}

QString LlmAccount::title() const
{
    const QUrl url = m_choice.url.isEmpty() ? providerNamed(m_choice.provider).url : QUrl(m_choice.url);
    return tr("%1 at %2").arg(m_choice.model.section(u'/', -1), url.host());
}

void LlmAccount::set(const LlmChoice &choice, const BatchSettings &settings)
{
    m_choice = choice;
    m_settings = settings;
    QSettings stored;
    stored.setValue("llm/provider", choice.provider);
    stored.setValue("llm/url", choice.url);
    stored.setValue("llm/model", choice.model);
    stored.setValue("llm/concurrency", settings.concurrency);
    stored.setValue("llm/economical", settings.economical);
    Q_EMIT changed();
}

void LlmAccount::lookForLocalServers()
{
    m_looking.start([](const Worker::Job &job) { return findLocalServers(job.stop()); },
                    [this](const QList<LlmChoice> &servers) {
                        m_localServers = servers;
                        if (!isSetUp() && !servers.isEmpty())
                            m_choice = servers.first();
                        Q_EMIT changed();
                    });
    Q_EMIT changed();
}

void LlmAccount::keepKey(const LlmChoice &choice, const QString &key)
{
    m_keeping.start(
        [choice, key](const Worker::Job &job) { return Endpoint::keepKey(choice, key.toUtf8(), job.stop()); },
        [this](const Result<> &kept) {
            if (!kept)
                Q_EMIT warned(kept.error());
            Q_EMIT keyKept();
        });
}

void LlmAccount::openSettings(QWidget *parent)
{
    (new LlmDialog(*this, parent))->open();
}

bool LlmAccount::ensureSetUp(QWidget *parent)
{
    if (!isSetUp())
        openSettings(parent);
    return isSetUp();
}

} // namespace taxoscope
