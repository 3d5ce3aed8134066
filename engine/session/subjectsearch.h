#pragma once

#include "engine/embedding/embedder.h"

namespace taxoscope {

class PhotoList;

/// Finds a small subject by looking again at crops, and at what changed within a burst or a video. It knows everyday
/// words and no classes, so its results are cached for any hierarchy.
struct SubjectSearch
{
    struct Frame
    {
        QString path;
        std::shared_ptr<const EncodedPhoto> encoded;
        /// Another frame of its burst, if there is one.
        QString neighbour = {};
        QByteArray neighbourContent = {};
    };
    /// Frames that follow each other in a burst. Only the first is searched all over.
    using Series = std::vector<Frame>;
    /// Called from any thread. Null for a file that can no longer be read.
    using Callback = std::function<void(const Frame &, std::shared_ptr<const CloserLook>)>;

    /// Those that wait for it, from the photo `first` on and round.
    [[nodiscard]] static std::vector<Series> dueIn(const PhotoList &photos, int first);

    /// Blocks.
    [[nodiscard]] Result<> run(std::span<const Series> all, const Callback &deliver) const;

    std::shared_ptr<const Embedder> embedder;
    std::stop_token stop = {};
};

} // namespace taxoscope
