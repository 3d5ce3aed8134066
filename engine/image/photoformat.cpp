#include "engine/image/photoformat.h"

#include "engine/image/cutout.h"

#include <QFile>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

const QStringList &videoExtensions()
{
    static const QStringList extensions = u"mp4 m4v mov avi mkv webm wmv asf mpg mpeg mts m2ts 3gp"_s.split(u' ');
    return extensions;
}

} // namespace

PhotoFormat photoFormatOf(const QString &path)
{
    const auto signature = [](const QString &pattern) { return QRegularExpression(uR"((?s)\A(?:%1))"_s.arg(pattern)); };
    static const std::vector<std::pair<PhotoFormat, QRegularExpression>> signatures = {
        {PhotoFormat::Jpeg, signature(uR"(\xff\xd8\xff)"_s)},
        {PhotoFormat::Heif, signature(uR"(.{4}ftyp(hei[cxms]|mif[12]|msf1|hev[cx]|avi[fs]))"_s)},
        {PhotoFormat::Tiff, signature(uR"(II[*+]\x00|MM\x00[*+])"_s)},
        {PhotoFormat::Raw, signature(uR"(.{4}ftypcrx |FUJIFILMCCD|IIR[OS]\x08|MMOR|IIU\x00|\x00MRM|II.{4}HEAPCCDR)"_s)},
        {PhotoFormat::Bitmap, signature(uR"(\x89PNG|RIFF.{4}WEBP|GIF8[79]a|BM.{4}\x00{4}.{5}\x00{3})"_s)},
        // Only containers that hold their own data: FFmpeg would follow a playlist anywhere.
        {PhotoFormat::Video,
         signature(
             uR"(.{4}(ftyp(?!M4[ABP])|moov|mdat|wide|free)|RIFF.{4}AVI |\x1aE\xdf\xa3|0&\xb2u|\x00\x00\x01\xba|(.{4})?G@\x00)"_s)},
    };
    QFile file(path);
    const QString start =
        QString::fromLatin1(file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? file.read(32) : "");
    for (const auto &[format, pattern] : signatures) {
        if (start.contains(pattern))
            return format;
    }
    return PhotoFormat::Unknown;
}

bool hasVideoExtension(const QString &path)
{
    const QStringView file = QStringView(path).left(path.lastIndexOf(Cutout::marker));
    return videoExtensions().contains(file.sliced(file.lastIndexOf(u'.') + 1), Qt::CaseInsensitive);
}

const QStringList &photoExtensions()
{
    static const QStringList extensions =
        u"jpg jpeg jpe jfif png tif tiff webp avif heic heif hif gif bmp "
        "dng cr2 cr3 crw nef nrw arw sr2 srf raf orf rw2 rwl pef srw 3fr iiq erf kdc mrw"_s.split(u' ')
        + videoExtensions();
    return extensions;
}

} // namespace taxoscope
