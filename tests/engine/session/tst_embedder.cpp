#include "tests/support/testing.h"

#include "engine/embedding/embedder.h"
#include "engine/store/cache.h"

#include <QColor>
#include <sqlite3.h>

#include <atomic>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

std::shared_ptr<const Embedder> open(const ModelChoice &choice)
{
    return valueOf(Embedder::open(choice, std::make_shared<Cache>(Cache::defaultPath(), nullptr), {}, {}));
}

/// Grows with every embedding that is stored, even one that replaces another.
qint64 photosStored()
{
    sqlite3 *database = nullptr;
    sqlite3_stmt *query = nullptr;
    sqlite3_open(qPrintable(Cache::defaultPath()), &database);
    sqlite3_prepare_v2(database, "SELECT total(rowid) FROM entries WHERE length(value) > 128", -1, &query, nullptr);
    sqlite3_step(query);
    const qint64 total = sqlite3_column_int64(query, 0);
    sqlite3_finalize(query);
    sqlite3_close(database);
    return total;
}

bool storesAnything(const ModelChoice &choice, const QString &path)
{
    const auto embedder = open(choice);
    const qint64 before = photosStored();
    const Result<> done = embedder->embedPhotos(
        {path}, Urgency::Photos, {}, [](std::size_t, Result<EncodedPhoto> photo) { valueOf(std::move(photo)); });
    return valueOf(done.transform([&] { return photosStored() != before; }));
}

} // namespace

class TestEmbedder : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cachesByContentModelAndPrecision()
    {
        const EmptyCache cache;
        const Scratch scratch;
        const ModelChoice model{tinyModel(), {Device::Cpu, Precision::Fp32}};
        const QString photo = scratch.draw(u"a.png"_s, Qt::red);
        QVERIFY(!storesAnything({tinyModel(), model.runtime, false}, photo));
        QVERIFY(storesAnything(model, photo));
        QVERIFY(!storesAnything(model, photo));
        QVERIFY(!storesAnything(model, scratch.copy(photo, u"renamed.png"_s)));
        QVERIFY(!storesAnything({scratch.copy(tinyModel(), u"moved"_s), model.runtime}, photo));
        QVERIFY(storesAnything({tinyModel(), {Device::Cpu, Precision::Int8}}, photo));
        QVERIFY(storesAnything({testData(u"checkpoints/openclip-quickgelu"_s), model.runtime}, photo)); // same weights
        QVERIFY(storesAnything(model, scratch.draw(u"a.png"_s, Qt::blue)));
    }

    void anInterruptedRunResumes()
    {
        const EmptyCache cache;
        QStringList texts;
        for (int index = 0; index < 2000; ++index)
            texts.append(QString::number(index));
        const std::stop_source stop;
        QVERIFY(
            !open({tinyModel()})->embedTexts(texts, stop.get_token(), [&](qint64, qint64) { stop.request_stop(); }));

        std::atomic<qint64> left = 0;
        QVERIFY(open({tinyModel()})->embedTexts(texts, {}, [&](qint64, qint64 total) { left = total; }));
        QVERIFY(left > 0 && left < texts.size());
    }
};

QTEST_GUILESS_MAIN(TestEmbedder)
#include "tst_embedder.moc"
