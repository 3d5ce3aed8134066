#include "engine/image/tifftags.h"

#include <QFile>
#include <tiffio.h>

#include <memory>

namespace taxoscope {
namespace {

std::optional<Coordinates> readTiffPlace(TIFF *tiff)
{
    const double *latitude = nullptr;
    const double *longitude = nullptr;
    const char *northOrSouth = nullptr;
    const char *eastOrWest = nullptr;
    if (TIFFGetField(tiff, GPSTAG_LATITUDE, &latitude) && TIFFGetField(tiff, GPSTAG_LATITUDEREF, &northOrSouth)
        && TIFFGetField(tiff, GPSTAG_LONGITUDE, &longitude) && TIFFGetField(tiff, GPSTAG_LONGITUDEREF, &eastOrWest)) {
        return Coordinates::fromGps({latitude[0], latitude[1], latitude[2]}, *northOrSouth,
                                    {longitude[0], longitude[1], longitude[2]}, *eastOrWest);
    }
    return std::nullopt;
}

/// Leaves the picture's directory.
PhotoMetadata readMetadata(TIFF *tiff)
{
    toff_t exifOffset = 0;
    toff_t gpsOffset = 0;
    TIFFGetField(tiff, TIFFTAG_EXIFIFD, &exifOffset);
    TIFFGetField(tiff, TIFFTAG_GPSIFD, &gpsOffset);

    PhotoMetadata metadata;
    const char *captured = nullptr;
    if (exifOffset != 0 && TIFFReadEXIFDirectory(tiff, exifOffset)
        && TIFFGetField(tiff, EXIFTAG_DATETIMEORIGINAL, &captured)) {
        metadata.setCaptured(captured);
    }
    if (gpsOffset != 0 && TIFFReadGPSDirectory(tiff, gpsOffset))
        metadata.place = readTiffPlace(tiff);
    return metadata;
}

} // namespace

TiffTags TiffTags::read(const QString &path)
{
    const std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff(TIFFOpen(QFile::encodeName(path).constData(), "rm"),
                                                           TIFFClose);
    if (!tiff)
        return {};
    uint16_t photometric = PHOTOMETRIC_RGB;
    uint16_t subdirectoryCount = 0;
    uint16_t extraCount = 0;
    const toff_t *subdirectories = nullptr;
    const uint16_t *extras = nullptr;
    TIFFGetField(tiff.get(), TIFFTAG_PHOTOMETRIC, &photometric);
    TIFFGetField(tiff.get(), TIFFTAG_SUBIFD, &subdirectoryCount, &subdirectories);
    TIFFGetField(tiff.get(), TIFFTAG_EXTRASAMPLES, &extraCount, &extras);

    TiffTags tags;
    tags.zeroIsWhite = photometric == PHOTOMETRIC_MINISWHITE;
    tags.isPlainGrey = (tags.zeroIsWhite || photometric == PHOTOMETRIC_MINISBLACK) && subdirectoryCount == 0;
    tags.hasDataBand = extraCount > 0 && *extras == EXTRASAMPLE_UNSPECIFIED;
    tags.metadata = readMetadata(tiff.get());
    return tags;
}

} // namespace taxoscope
