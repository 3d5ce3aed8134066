#pragma once

#include "engine/scoring/prediction.h"
#include "engine/session/encodedphoto.h"

namespace taxoscope {

class Classifier;

struct Photo
{
    [[nodiscard]] bool awaitsEncoding() const { return !encoded && failure.isEmpty(); }

    QString path;
    QString failure = {}; // why it cannot be read
    /// What a table says that it shows, or the folders that it was found in.
    QString label = {};
    std::shared_ptr<const EncodedPhoto> encoded = nullptr;
    /// It stays through an edit, until the new one takes its place.
    std::optional<Prediction> prediction = std::nullopt;
    std::shared_ptr<const Classifier> scoredBy = nullptr;
};

} // namespace taxoscope
