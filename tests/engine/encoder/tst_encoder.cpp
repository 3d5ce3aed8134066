#include "tests/support/testing.h"

#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/embedding/embedder.h"
#include "engine/store/cache.h"

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

using EmbedderPtr = std::shared_ptr<const Embedder>;

Result<EmbedderPtr> open(const QString &model, Precision precision = Precision::Fp32)
{
    const auto cache = std::make_shared<Cache>(Cache::defaultPath(), [](const QString &text) { qWarning() << text; });
    return Embedder::open({model, {Device::Cpu, precision}, false}, cache, {}, [](qint64, qint64) {});
}

Result<Embedding> embedPhoto(const Embedder &embedder, const QString &path)
{
    Embedding embedding;
    return embedder
        .embedPhotos({path}, Urgency::Photos, {},
                     [&](std::size_t, Result<EncodedPhoto> photo) { embedding = valueOf(std::move(photo)).embedding; })
        .transform([&] { return embedding; });
}

double cosine(const Embedding &a, const Embedding &b)
{
    const auto dot = [](const Embedding &x, const Embedding &y) {
        return std::inner_product(x.begin(), x.end(), y.begin(), 0.);
    };
    return a.size() == b.size() ? dot(a, b) / std::sqrt(dot(a, a) * dot(b, b)) : 0;
}

/// The rows of what Transformers or open_clip gave that have this key.
std::vector<Json> expected(const QString &model, const char *key)
{
    std::vector<Json> rows = valueOf(readJsonFile(testData(u"expected/%1.json"_s.arg(QFileInfo(model).fileName()))));
    std::erase_if(rows, [&](const Json &row) { return !row.contains(key); });
    return rows;
}

std::vector<int> withoutPadding(std::vector<int> tokens)
{
    while (tokens.back() == 0)
        tokens.pop_back();
    return tokens;
}

QString editedModel(const Scratch &scratch, const QString &source, const QString &file, QByteArrayView before,
                    QByteArrayView after)
{
    const QString folder = scratch.copy(testData(u"checkpoints/"_s + source), u"model"_s);
    scratch.write(u"model/"_s + file, valueOf(readFile(folder + u'/' + file)).replace(before, after));
    return folder;
}

} // namespace

Q_DECLARE_METATYPE(Precision)

class TestEncoder : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void matchesTheReference_data()
    {
        QTest::addColumn<QString>("model");
        QTest::addColumn<Precision>("precision");
        QTest::addColumn<double>("lowest");
        // So strict that the wrong activation fails.
        for (const QFileInfo &folder :
             QDir(testData(u"checkpoints"_s)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            QTest::newRow(qPrintable(folder.fileName())) << folder.filePath() << Precision::Fp32 << 0.999995;
            QTest::addRow("%s int8", qPrintable(folder.fileName())) << folder.filePath() << Precision::Int8 << 0.997;
        }
        QTest::newRow("siglip fp32") << u"siglip-b16"_s << Precision::Fp32 << 0.9999;
        QTest::newRow("siglip bf16") << u"siglip-b16"_s << Precision::Bf16 << 0.999;
        QTest::newRow("siglip int8") << u"siglip-b16"_s << Precision::Int8 << 0.997;
    }

    void matchesTheReference()
    {
        const QFETCH(QString, model);
        const QFETCH(Precision, precision);
        const QFETCH(double, lowest);
        if (valueOf(Runtime{Device::Cpu, precision}.resolved()).precision != precision)
            QSKIP("this CPU lacks that precision");
        const EmbedderPtr embedder = valueOf(open(model, precision));

        const std::vector<Json> rows = expected(model, "text");
        std::vector<QString> texts;
        for (const Json &row : rows) {
            texts.push_back(row.at("text").get<QString>());
            QCOMPARE(embedder->encoder().tokenizer().encode(texts.back()), withoutPadding(row.at("tokens")));
        }
        const std::vector<Embedding> embeddings = valueOf(embedder->encoder().encodeTexts(texts));
        QCOMPARE(embeddings.size(), 13U);
        for (std::size_t index = 0; index < rows.size(); ++index)
            QCOMPARE_GE(cosine(embeddings[index], rows[index].at("embedding")), lowest);
        QCOMPARE_GE(cosine(valueOf(embedder->encoder().encodeTexts({texts.data(), 1})).front(), embeddings.front()),
                    0.99999);

        for (const Json &row : expected(model, "picture")) {
            const QString path = testData(u"pictures/"_s + row.at("picture").get<QString>());
            QCOMPARE_GE(cosine(valueOf(embedPhoto(*embedder, path)), row.at("embedding")), std::min(lowest, 0.9999));
        }
    }

    void aPhotoDoesNotDependOnItsBatch()
    {
        const EmbedderPtr embedder = valueOf(open(u"siglip-b16"_s, Precision::Auto));
        std::vector<QImage> batch;
        for (const QString &name : {u"wide"_s, u"tall"_s, u"small"_s})
            batch.push_back(valueOf(embedder->encoder().prepare(QImage(testData(u"pictures/%1.png"_s.arg(name))))));
        const std::vector<Embedding> together = valueOf(embedder->encoder().encodePictures(batch));
        QCOMPARE_LT(cosine(together[0], together[1]), 0.99);
        for (std::size_t index = 0; index < batch.size(); ++index)
            QCOMPARE_GE(
                cosine(valueOf(embedder->encoder().encodePictures({&batch[index], 1})).front(), together[index]),
                0.9999);
    }

    void matchesTransformersOnRealPhotos()
    {
        REQUIRE_SHARED_DATA();
        const EmbedderPtr embedder = valueOf(open(u"siglip-b16"_s));
        for (const Json &row : expected(u"siglip-b16"_s, "photo")) {
            const QString path = sharedData(u"photos/"_s + row.at("photo").get<QString>());
            const double similarity = cosine(valueOf(embedPhoto(*embedder, path)), row.at("embedding"));
            QVERIFY2(similarity >= 0.997, qPrintable(u"%1: %2"_s.arg(path).arg(similarity)));
        }
    }

    void showsWhereATextIsCut()
    {
        const EmbedderPtr embedder = valueOf(open(u"siglip-b16"_s));
        const QString fitting = u"bird "_s.repeated(62) + u"last"_s;
        QCOMPARE(embedder->encoder().tokenizer().cut(fitting), std::nullopt);
        QCOMPARE(embedder->encoder().tokenizer().cut(fitting + u" lost"_s), fitting);
    }

    void readsAVeryLongStrip()
    {
        const Scratch scratch;
        QImage strip(60'000, 1, QImage::Format_RGB888);
        strip.fill(Qt::green);
        QVERIFY(strip.save(scratch.path(u"strip.png"_s)));
        QCOMPARE(valueOf(embedPhoto(*valueOf(open(tinyModel())), scratch.path(u"strip.png"_s))).size(), 32U);
    }

    void refusesWhatItWouldComputeWrongly()
    {
        const auto refusal = [](const QString &source, const QString &file, QByteArrayView before,
                                QByteArrayView after) {
            const Scratch scratch;
            return errorOf(
                open(editedModel(scratch, source, file, before, after)).and_then([](const EmbedderPtr &embedder) {
                    return embedPhoto(*embedder, testData(u"pictures/wide.png"_s));
                }));
        };
        const QString transformers = u"transformers-gelu"_s;
        const QString openClip = u"openclip-gelu"_s;
        VERIFY_CONTAINS(refusal(transformers, u"config.json"_s, "\"gelu\"", "\"relu\""), u"the activation relu");
        VERIFY_CONTAINS(refusal(transformers, u"config.json"_s, "\"clip\"", "\"bert\""), u"the model type bert");
        VERIFY_CONTAINS(refusal(transformers, u"config.json"_s, ": 76", ": 80"), u"another shape");
        VERIFY_CONTAINS(refusal(transformers, u"model.safetensors"_s, "pre_layrnorm", "pre_lost____"), u"no tensor");
        VERIFY_CONTAINS(
            refusal(openClip, u"open_clip_config.json"_s, "\"head_width\"", "\"qk_norm\": true, \"head_width\""),
            u"qk_norm");
        VERIFY_CONTAINS(refusal(openClip, u"merges.txt"_s, "#version", "a b\n#version"), u"vocabulary");
    }
};

QTEST_GUILESS_MAIN(TestEncoder)
#include "tst_encoder.moc"
