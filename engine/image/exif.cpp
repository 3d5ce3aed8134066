#include "engine/image/exif.h"

#include <libexif/exif-data.h>

#include <memory>

namespace taxoscope {
namespace {

constexpr QByteArrayView exifPrefix("Exif\0\0", 6);

class ExifTags
{
public:
    explicit ExifTags(const QByteArray &block)
    {
        const std::unique_ptr<ExifLog, decltype(&exif_log_unref)> log(exif_log_new(), exif_log_unref);
        exif_log_set_func(log.get(), noteCorruption, &m_corrupt);
        exif_data_log(m_data.get(), log.get());
        // Left on, this option makes up the tags that the standard demands.
        exif_data_unset_option(m_data.get(), EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);
        exif_data_load_data(m_data.get(), reinterpret_cast<const uchar *>(block.constData()),
                            static_cast<unsigned>(block.size()));
    }

    [[nodiscard]] bool isMalformed() const { return m_corrupt || m_data->ifd[EXIF_IFD_0]->count == 0; }

    [[nodiscard]] QByteArrayView text(ExifIfd directory, int tag) const
    {
        const ExifEntry *entry = find(directory, tag, EXIF_FORMAT_ASCII, 1);
        return entry ? QByteArrayView(entry->data, entry->size) : QByteArrayView("", 1);
    }

    [[nodiscard]] int orientation() const
    {
        if (const ExifEntry *entry = find(EXIF_IFD_0, EXIF_TAG_ORIENTATION, EXIF_FORMAT_SHORT, 2))
            return exif_get_short(entry->data, byteOrder());
        const ExifEntry *wide = find(EXIF_IFD_0, EXIF_TAG_ORIENTATION, EXIF_FORMAT_LONG, 4);
        return wide ? static_cast<int>(exif_get_long(wide->data, byteOrder())) : 1;
    }

    [[nodiscard]] std::array<double, 3> angle(int tag) const
    {
        constexpr std::size_t rationalSize = 8;
        std::array<double, 3> parts{qQNaN(), 0, 0};
        if (const ExifEntry *entry = find(EXIF_IFD_GPS, tag, EXIF_FORMAT_RATIONAL, parts.size() * rationalSize)) {
            for (std::size_t index = 0; index < parts.size(); ++index) {
                const ExifRational part = exif_get_rational(entry->data + (index * rationalSize), byteOrder());
                parts.at(index) = part.numerator == 0 ? 0 : part.numerator / static_cast<double>(part.denominator);
            }
        }
        return parts;
    }

private:
    static void noteCorruption(ExifLog * /*log*/, ExifLogCode code, const char *domain, const char * /*format*/,
                               va_list /*arguments*/, void *corrupt)
    {
        // Other domains are the makers' notes, which nothing here reads.
        if (code == EXIF_LOG_CODE_CORRUPT_DATA && QByteArrayView(domain) == "ExifData")
            *static_cast<bool *>(corrupt) = true;
    }

    [[nodiscard]] ExifByteOrder byteOrder() const { return exif_data_get_byte_order(m_data.get()); }

    [[nodiscard]] const ExifEntry *find(ExifIfd directory, int tag, ExifFormat format, std::size_t size) const
    {
        const ExifEntry *entry = exif_content_get_entry(m_data->ifd[directory], static_cast<ExifTag>(tag));
        return entry && entry->format == format && entry->size >= size ? entry : nullptr;
    }

    bool m_corrupt = false;
    std::unique_ptr<ExifData, decltype(&exif_data_unref)> m_data{exif_data_new(), exif_data_unref};
};

} // namespace

Exif Exif::parse(QByteArrayView block)
{
    if (block.isEmpty())
        return {};
    const ExifTags tags(block.startsWith(exifPrefix) ? block.toByteArray() : exifPrefix.toByteArray().append(block));
    Exif exif{{}, tags.orientation(), tags.isMalformed()};
    exif.metadata.setCaptured(tags.text(EXIF_IFD_EXIF, EXIF_TAG_DATE_TIME_ORIGINAL));
    constexpr int bodySerialNumber = 0xa431;
    for (const QByteArrayView text : {tags.text(EXIF_IFD_0, EXIF_TAG_MAKE), tags.text(EXIF_IFD_0, EXIF_TAG_MODEL),
                                      tags.text(EXIF_IFD_EXIF, bodySerialNumber)})
        exif.metadata.camera += QString::fromLatin1(text).section(u'\0', 0, 0) + u' ';
    exif.metadata.camera = exif.metadata.camera.simplified();
    exif.metadata.place = Coordinates::fromGps(
        tags.angle(EXIF_TAG_GPS_LATITUDE), tags.text(EXIF_IFD_GPS, EXIF_TAG_GPS_LATITUDE_REF).front(),
        tags.angle(EXIF_TAG_GPS_LONGITUDE), tags.text(EXIF_IFD_GPS, EXIF_TAG_GPS_LONGITUDE_REF).front());
    return exif;
}

} // namespace taxoscope
