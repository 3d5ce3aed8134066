#include "tests/support/testing.h"

#include "engine/base/files.h"
#include "engine/base/hash.h"
#include "engine/store/cache.h"

#include <thread>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

Cache::Warn into(QStringList &warnings)
{
    return [&warnings](const QString &text) { warnings.append(text); };
}

} // namespace

class TestCache : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void isSharedByConcurrentConnections()
    {
        const Scratch scratch;
        const QString path = scratch.path(u"cache"_s);
        const auto fill = [&](int first) {
            Cache cache(path, [](const QString &text) { qFatal() << text; });
            for (int key = first; key < 400; key += 2)
                cache.store(QByteArray::number(key), QByteArray::number(-key));
        };
        {
            const std::jthread other(fill, 0);
            fill(1);
        }
        Cache cache(path, {});
        for (int key = 0; key < 400; ++key)
            QCOMPARE(cache.find(QByteArray::number(key)), QByteArray::number(-key));
        QCOMPARE(cache.find("absent"), std::nullopt);
    }

    void replacesADamagedDatabase()
    {
        const Scratch scratch;
        QStringList warnings;
        Cache cache(scratch.write(u"cache"_s, QByteArray(5000, 'x')), into(warnings));
        cache.store("key", "value");
        QCOMPARE(cache.find("key"), "value"_ba);
        QCOMPARE(warnings, QStringList());
    }

    void missesADamagedValue()
    {
        const Scratch scratch;
        const QString path = scratch.path(u"cache"_s);
        Cache(path, {}).store("key", "the right value");
        scratch.write(u"cache"_s, valueOf(readFile(path)).replace("right", "wrong"));
        QCOMPARE(Cache(path, {}).find("key"), std::nullopt);
    }

    void warnsOnceWhereItCannotWrite()
    {
        const Scratch scratch;
        QStringList warnings;
        Cache cache(scratch.write(u"file"_s, "") + u"/cache"_s, into(warnings));
        cache.store("key", "value");
        QCOMPARE(cache.find("key"), std::nullopt);
        QCOMPARE(warnings.size(), 1);
        VERIFY_CONTAINS(warnings.first(), u"XDG_CACHE_HOME");
    }

    void remembersTheDigestOfAnUntouchedFileOnly()
    {
        const Scratch scratch;
        Cache cache(scratch.path(u"cache"_s), {});
        int computed = 0;
        const auto digest = [&](const QString &path) {
            return cache.digestOf(path, "hash", [&] {
                ++computed;
                return fileHash(path);
            });
        };
        const QByteArray old = digest(testData(u"pictures/wide.png"_s));
        QCOMPARE(digest(testData(u"pictures/wide.png"_s)), old);
        QCOMPARE(computed, 1);
        QCOMPARE(digest(scratch.write(u"new"_s, "aaa")), contentHash("aaa"));
        QCOMPARE(digest(scratch.write(u"new"_s, "bbb")), contentHash("bbb"));
    }
};

QTEST_GUILESS_MAIN(TestCache)
#include "tst_cache.moc"
