#pragma once

#include "engine/scoring/prediction.h"
#include "engine/session/encodedphoto.h"

namespace taxoscope {

struct Photo
{
    [[nodiscard]] bool awaitsEncoding() const { return !encoded && failure.isEmpty(); }
    [[nodiscard]] bool awaitsScoring() const { return encoded && !prediction; }

    QString path;
    QString failure = {}; // why it cannot be read
    std::shared_ptr<const EncodedPhoto> encoded = nullptr;
    std::optional<Prediction> prediction = std::nullopt;
};

} // namespace taxoscope
