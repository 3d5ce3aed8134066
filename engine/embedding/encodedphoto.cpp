#include "engine/embedding/encodedphoto.h"

#include <QDataStream>

#include <span>

namespace taxoscope {

QByteArray serialize(const Embedding &embedding)
{
    return QByteArrayView(std::as_bytes(std::span(embedding))).toByteArray();
}

Embedding embeddingFrom(const QByteArray &bytes)
{
    Embedding embedding(static_cast<std::size_t>(bytes.size()) / sizeof(float));
    std::memcpy(embedding.data(), bytes.constData(), embedding.size() * sizeof(float));
    return embedding;
}

QByteArray serialize(const EncodedPhoto &photo)
{
    const PhotoMetadata &metadata = photo.metadata;
    const Coordinates place = metadata.place.value_or(Coordinates());
    QByteArray bytes;
    QDataStream stream(&bytes, QIODeviceBase::WriteOnly);
    stream << serialize(photo.embedding) << photo.warning << metadata.captured << metadata.place.has_value()
           << place.latitude << place.longitude << metadata.camera << metadata.frameRate << metadata.frames;
    return bytes;
}

EncodedPhoto photoFrom(const QByteArray &bytes)
{
    EncodedPhoto photo;
    PhotoMetadata &metadata = photo.metadata;
    QByteArray embedding;
    bool hasPlace = false;
    Coordinates place;
    QDataStream stream(bytes);
    stream >> embedding >> photo.warning >> metadata.captured >> hasPlace >> place.latitude >> place.longitude
        >> metadata.camera >> metadata.frameRate >> metadata.frames;
    photo.embedding = embeddingFrom(embedding);
    if (hasPlace)
        metadata.place = place;
    return photo;
}

QByteArray serialize(const CloserLook &look)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODeviceBase::WriteOnly);
    stream << look.box << serialize(look.embedding) << look.presence;
    return bytes;
}

CloserLook closerLookFrom(const QByteArray &bytes)
{
    CloserLook look;
    QByteArray embedding;
    QDataStream stream(bytes);
    stream >> look.box >> embedding >> look.presence;
    look.embedding = embeddingFrom(embedding);
    return look;
}

} // namespace taxoscope
