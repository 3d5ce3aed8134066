#include "engine/describing/descriptionstore.h"

#include "engine/base/files.h"
#include "engine/base/hash.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

constexpr QByteArrayView savedMark = "saved ";

} // namespace

Result<std::unique_ptr<DescriptionStore>> DescriptionStore::open(const QString &path)
{
    auto store = std::make_unique<DescriptionStore>(path);
    return store->load().transform([&] { return std::move(store); });
}

DescriptionStore::DescriptionStore(QString path)
    : m_path(std::move(path))
    , m_journal(m_path + u".journal"_s)
{
}

Result<> DescriptionStore::load()
{
    if (!m_journal.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        return cannotWrite(m_journal.fileName(), m_journal.errorString());
    if (!tryLock(m_journal))
        return failure(Tr::tr("Another run is writing %1; wait for it, or choose another file.").arg(m_path));

    QString text;
    if (QFileInfo(m_path).size() > 0) {
        const auto known = readTextFile(m_path).and_then(
            [&](const QString &content) { return parseDescriptions(text = content, m_path); });
        if (!known) {
            if (m_journal.size() == 0)
                m_journal.remove();
            return failure(known.error());
        }
        m_set = *known;
    }
    // After a kill between writing the file and removing the journal, the file already has what precedes the mark.
    const QByteArrayList lines = m_journal.readAll().split('\n');
    for (const QByteArray &line : lines.sliced(lines.lastIndexOf(savedMark + contentHash(text.toUtf8()).toHex()) + 1)) {
        // A line that a kill cut short does not parse.
        const DescriptionsByName added = parseDescriptions(QString::fromUtf8(line), {}).value_or(DescriptionsByName());
        for (const auto &[name, descriptions] : added.asKeyValueRange())
            m_set[name] += descriptions;
    }
    return append({});
}

Result<> DescriptionStore::append(const QByteArray &line)
{
    if (m_journal.write(line + '\n') != line.size() + 1)
        return cannotWrite(m_journal.fileName(), m_journal.errorString());
    return {};
}

DescriptionsByName DescriptionStore::all() const
{
    const std::scoped_lock lock(m_mutex);
    return m_set;
}

Result<> DescriptionStore::add(const QString &name, const QList<Description> &descriptions)
{
    const std::scoped_lock lock(m_mutex);
    m_set[name] += descriptions;
    return append(formatDescriptions({{name, descriptions}}).remove(u'\n').toUtf8());
}

Result<> DescriptionStore::save()
{
    const QByteArray content = formatDescriptions(m_set).toUtf8();
    return append(savedMark + contentHash(content).toHex())
        .and_then([&] { return m_set.isEmpty() ? Result<>() : writeFile(m_path, content); })
        .transform([&] { m_journal.remove(); });
}

} // namespace taxoscope
