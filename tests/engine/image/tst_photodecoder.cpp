#include "tests/support/testing.h"

#include "engine/base/files.h"
#include "engine/base/language.h"
#include "engine/image/photodecoder.h"
#include "engine/image/photofinder.h"

#include <QBuffer>
#include <QImageWriter>
#include <QPainter>
#include <QtEndian>
#include <tiffio.h>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

constexpr int shortSide = 336;

/// Red at the top left and blue elsewhere, so that every orientation looks different.
QImage marked(QSize size = {96, 64}, QImage::Format format = QImage::Format_RGB888)
{
    QImage picture(size, QImage::Format_RGB888);
    picture.fill(Qt::blue);
    QPainter(&picture).fillRect(QRect({}, size / 2), Qt::red);
    return picture.convertToFormat(format);
}

/// Such as "wide RBBB": the shape, and the stronger colour in each quarter.
QString layoutOf(const QImage &picture)
{
    QString layout = picture.width() > picture.height() ? u"wide "_s : u"tall "_s;
    for (const QPoint quarter : {QPoint(1, 1), QPoint(3, 1), QPoint(1, 3), QPoint(3, 3)}) {
        const QColor color = picture.pixelColor(quarter.x() * picture.width() / 4, quarter.y() * picture.height() / 4);
        layout += color.red() > color.blue() ? u'R' : u'B';
    }
    return layout;
}

/// What `marked` looks like under EXIF's orientations 1 to 8.
QString layoutUnder(int orientation)
{
    return u"wide RBBB,wide BRBB,wide BBBR,wide BBRB,tall RBBB,tall BRBB,tall BBBR,tall BBRB"_s.section(
        u',', orientation - 1, orientation - 1);
}

QByteArray encode(const QImage &picture, const char *format, QImageIOHandler::Transformations turn = {})
{
    QBuffer buffer;
    QImageWriter writer(&buffer, format);
    writer.setTransformation(turn);
    writer.write(picture);
    return buffer.data();
}

QByteArray withExif(QByteArray jpeg, const QByteArray &tiff)
{
    return jpeg.insert(2, "\xff\xe1\0"_ba + static_cast<char>(tiff.size() + 8) + "Exif\0\0"_ba + tiff);
}

QByteArray orientationBlock(int orientation)
{
    return "II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"_ba + static_cast<char>(orientation) + "\0\0\0\0\0\0\0"_ba;
}

Result<DecodedPhoto> decode(const QByteArray &content)
{
    return decodePhoto(Scratch().write(u"photo.jpg"_s, content), shortSide);
}

/// An RGGB mosaic of `marked`.
void writeDng(const QString &path, int orientation)
{
    const QImage scene = marked({480, 320});
    TIFF *tiff = TIFFOpen(qPrintable(path), "w");
    for (const auto &[tag, value] : {std::pair(TIFFTAG_IMAGEWIDTH, scene.width()),
                                     {TIFFTAG_IMAGELENGTH, scene.height()},
                                     {TIFFTAG_BITSPERSAMPLE, 16},
                                     {TIFFTAG_SAMPLESPERPIXEL, 1},
                                     {TIFFTAG_SUBFILETYPE, 0},
                                     {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_CFA},
                                     {TIFFTAG_ORIENTATION, orientation},
                                     {TIFFTAG_ROWSPERSTRIP, scene.height()}}) {
        TIFFSetField(tiff, static_cast<uint32_t>(tag), value);
    }
    TIFFSetField(tiff, TIFFTAG_MAKE, "Test");
    TIFFSetField(tiff, TIFFTAG_MODEL, "Mosaic");
    TIFFSetField(tiff, TIFFTAG_DATETIME, "2024:03:31 12:30:00");
    TIFFSetField(tiff, TIFFTAG_DNGVERSION, "\1\4\0\0");
    TIFFSetField(tiff, TIFFTAG_CFAREPEATPATTERNDIM, std::array<uint16_t, 2>{2, 2}.data());
    TIFFSetField(tiff, TIFFTAG_CFAPATTERN, 4, "\0\1\1\2");
    TIFFSetField(tiff, TIFFTAG_ASSHOTNEUTRAL, 3, std::array{1.F, 1.F, 1.F}.data());
    for (int y = 0; y < scene.height(); ++y) {
        QList<uint16_t> row;
        for (int x = 0; x < scene.width(); ++x)
            row.append(static_cast<uint16_t>(2000 + (200 * scene.constScanLine(y)[(3 * x) + (x % 2) + (y % 2)])));
        TIFFWriteScanline(tiff, row.data(), static_cast<uint32_t>(y));
    }
    TIFFClose(tiff);
}

/// The colour that is read from a 16-bit TIFF whose pixels all have these samples.
QColor colorOfTiff(int photometric, const QList<uint16_t> &samples)
{
    constexpr int side = 256;
    const Scratch scratch;
    TIFF *tiff = TIFFOpen(qPrintable(scratch.path(u"a.tif"_s)), "w");
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, side);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, side);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 16);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, static_cast<int>(samples.size()));
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, photometric);
    TIFFSetField(tiff, TIFFTAG_MAKE, "Canon");
    if (samples.size() == 4)
        TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, std::array<uint16_t, 1>{EXTRASAMPLE_UNSPECIFIED}.data());
    QList<uint16_t> row;
    for (int x = 0; x < side; ++x)
        row += samples;
    for (uint32_t y = 0; y < side; ++y)
        TIFFWriteScanline(tiff, row.data(), y);
    TIFFClose(tiff);
    return valueOf(decodePhoto(scratch.path(u"a.tif"_s), shortSide)).picture.pixelColor(99, 99);
}

/// The mean difference of two pictures' channels, from 0 to 255.
double difference(const QImage &first, const QImage &second)
{
    const auto bytesOf = [](const QImage &picture) {
        const QImage small = picture.scaled(32, 32, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                 .convertToFormat(QImage::Format_RGB888);
        return std::vector(small.constBits(), small.constBits() + small.sizeInBytes());
    };
    const std::vector<uchar> a = bytesOf(first);
    const auto apart = [](int x, int y) { return std::abs(x - y); };
    return std::transform_reduce(a.begin(), a.end(), bytesOf(second).begin(), 0., std::plus(), apart)
        / static_cast<double>(a.size());
}

DecodedPhoto sample(const QString &name)
{
    return valueOf(decodePhoto(sharedData(u"photos/formats/"_s + name), shortSide));
}

} // namespace

class TestPhotoDecoder : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void turnsEveryOrientationUpright()
    {
        const Scratch scratch;
        const std::array qtTurns{0, 1, 3, 2, 6, 4, 5, 7}; // by EXIF orientation
        for (int orientation = 1; orientation <= 8; ++orientation) {
            const DecodedPhoto jpeg =
                valueOf(decode(withExif(encode(marked(), "jpeg"), orientationBlock(orientation))));
            QCOMPARE(layoutOf(jpeg.picture), layoutUnder(orientation));
            QCOMPARE(jpeg.warning, QString());

            const auto turn = QImageIOHandler::Transformations(qtTurns.at(static_cast<std::size_t>(orientation - 1)));
            QCOMPARE(layoutOf(valueOf(decode(encode(marked(), "tiff", turn))).picture), layoutUnder(orientation));

            writeDng(scratch.path(u"raw.dng"_s), orientation);
            const DecodedPhoto raw = valueOf(decodePhoto(scratch.path(u"raw.dng"_s), shortSide));
            QCOMPARE(layoutOf(raw.picture), layoutUnder(orientation));
            QCOMPARE(raw.metadata.capturedText(), u"2024-03-31T12:30:00");
        }
    }

    void readsEveryKindOfPixelByContent()
    {
        using enum QImage::Format;
        for (const auto &[format, pixels] : {std::pair("png", Format_RGBA64),
                                             {"png", Format_Indexed8},
                                             {"tiff", Format_RGBX64},
                                             {"tiff", Format_RGBA8888},
                                             {"tiff", Format_CMYK8888},
                                             {"tiff", Format_RGBX32FPx4},
                                             {"jpeg", Format_CMYK8888},
                                             {"webp", Format_RGB888},
                                             {"bmp", Format_RGB888},
                                             {"png", Format_Grayscale16},
                                             {"jpeg", Format_Grayscale8}}) {
            const QImage picture = marked({96, 64}, pixels);
            QVERIFY2(difference(valueOf(decode(encode(picture, format))).picture, picture) < 4, format);
        }
    }

    void readsTheTiffsOfInstruments()
    {
        QCOMPARE(colorOfTiff(PHOTOMETRIC_MINISBLACK, {50 * 257}), QColor(50, 50, 50));
        QCOMPARE(colorOfTiff(PHOTOMETRIC_MINISWHITE, {50 * 257}), QColor(205, 205, 205));
        QCOMPARE(colorOfTiff(PHOTOMETRIC_RGB, {257, 514, 771, 0}), QColor(1, 2, 3));
    }

    void showsWhiteBehindTransparency()
    {
        QImage picture(8, 8, QImage::Format_ARGB32);
        picture.fill(QColor(0, 0, 0, 51));
        QCOMPARE(valueOf(decode(encode(picture, "png"))).picture.pixelColor(4, 4), QColor(204, 204, 204));
    }

    void readsWhatIsThereOfADamagedJpeg()
    {
        const QByteArray jpeg = encode(marked({960, 640}), "jpeg");
        const DecodedPhoto cut = valueOf(decode(jpeg.first(jpeg.size() / 2)));
        QCOMPARE_GT(cut.picture.pixelColor(10, 10).red(), 240);
        VERIFY_CONTAINS(cut.warning, u"cut short");
        QVERIFY(!decode(jpeg.first(jpeg.indexOf("\xff\xda") + 14))); // no pixel is left
        for (const QByteArray &block :
             {"garbage, all of it"_ba, "II*\0\xff\xff\xff\x7f"_ba, orientationBlock(6).first(14)}) {
            const DecodedPhoto photo = valueOf(decode(withExif(jpeg, block)));
            QCOMPARE(layoutOf(photo.picture), layoutUnder(1));
            VERIFY_CONTAINS(photo.warning, u"EXIF");
        }
    }

    void warnsInEnglishSinceWarningsAreCached()
    {
        setInterfaceLanguage(u"fr"_s);
        const auto restore = qScopeGuard([] { setInterfaceLanguage(u"en"_s); });
        VERIFY_CONTAINS(errorOf(decode({})), u"vide");
        VERIFY_CONTAINS(valueOf(decode(withExif(encode(marked(), "jpeg"), "garbage, all of it"))).warning, u"damaged");
    }

    void givesAReasonForWhatIsUnreadable()
    {
        VERIFY_CONTAINS(errorOf(decode({})), u"empty");
        VERIFY_CONTAINS(errorOf(decode("<html>Not found</html>")), u"not a picture");
        for (const char *format : {"jpeg", "png", "tiff", "webp"})
            VERIFY_CONTAINS(errorOf(decode(encode(marked(), format).first(40))), u"cannot be decoded");
    }

    void readsHugePicturesReduced()
    {
        for (const DecodedPhoto &photo :
             {valueOf(decode(encode(marked({10'700, 7'200}), "jpeg"))),
              valueOf(decodePhoto(testData(u"pictures/108-megapixels.heic"_s), shortSide))}) {
            QCOMPARE(layoutOf(photo.picture), layoutUnder(1));
            QVERIFY(photo.picture.height() >= shortSide && photo.picture.height() <= 4 * shortSide);
        }
    }

    void refusesAPicturePastTheLimitByItsHeader()
    {
        QByteArray jpeg = encode(marked(), "jpeg");
        jpeg.replace(jpeg.indexOf("\xff\xc0") + 5, 4, QByteArray::fromHex("75307530"));
        VERIFY_CONTAINS(errorOf(decode(jpeg)), u"30000 × 30000 pixels it is past the limit of 500 megapixels");
        QImage wide(25'000, 20'001, QImage::Format_Mono);
        wide.fill(0);
        VERIFY_CONTAINS(errorOf(decode(encode(wide, "png").first(4000))), u"500 megapixels");
    }

    void readsEverySampleFile()
    {
        REQUIRE_SHARED_DATA();
        const QStringList paths = findPhotos({sharedData(u"photos/formats"_s)}).paths();
        QCOMPARE_GE(paths.size(), 96);
        for (const QString &path : paths)
            QVERIFY2(decodePhoto(path, shortSide), qPrintable(path));
    }

    void samplesOfOnePictureAgree()
    {
        REQUIRE_SHARED_DATA();
        const auto apart = [](const QString &a, const QString &b) {
            return difference(sample(a).picture, sample(b).picture);
        };
        for (int orientation = 2; orientation <= 8; ++orientation)
            QCOMPARE_LT(apart(u"orientation/Landscape_1.jpg"_s, u"orientation/Landscape_%1.jpg"_s.arg(orientation)), 2);
        QCOMPARE_LT(
            apart(u"cmyk/african_elephants_cmyk.jpg"_s, u"../camera-trap/african_elephants/african_elephants.jpg"_s),
            2);
        QCOMPARE_LT(apart(u"avif/fox.profile2.12bpc.yuv444.avif"_s, u"progressive/fox.jpg"_s), 4);
        QCOMPARE_LT(apart(u"heic/RGBA_8__128x128.heif"_s, u"alpha/RGBA_8__128x128.png"_s), 4);
    }

    void readsTimeAndPlaceButInventsNone()
    {
        const PhotoMetadata bare = valueOf(decode(withExif(encode(marked(), "jpeg"), orientationBlock(1)))).metadata;
        QVERIFY(bare.capturedText().isEmpty() && !bare.place);
        QVERIFY(!Coordinates::fromGps({0, 0, 0}, 'N', {0, 0, 0}, 'E'));

        REQUIRE_SHARED_DATA();
        const PhotoMetadata kenya = sample(u"camera_exif/Kodak_CX7530.jpg"_s).metadata;
        QCOMPARE(kenya.capturedText(), u"2005-08-13T09:47:23");
        QCOMPARE(qRound(kenya.place.value_or(Coordinates()).latitude * 1e4), -3713);
        QCOMPARE(qRound(sample(u"heic/IMG_5195.HEIC"_s).metadata.place.value_or(Coordinates()).longitude * 1e4),
                 -942888);
    }
};

QTEST_GUILESS_MAIN(TestPhotoDecoder)
#include "tst_photodecoder.moc"
