#pragma once

#include "engine/embedding/encodedphoto.h"
#include "engine/image/cutout.h"
#include "engine/scoring/judge.h"
#include "engine/session/decision.h"

namespace taxoscope {

/// A photo, a video, or a box in one.
struct Photo
{
    [[nodiscard]] bool awaitsEncoding() const { return !encoded && failure.isEmpty(); }
    [[nodiscard]] bool awaitsCloserLook() const
    {
        return maySearch && !closer && prediction && prediction->wantsCloserLook;
    }
    /// It must be encoded, and outlive these.
    [[nodiscard]] Sight sight() const
    {
        return {&encoded->embedding, closer.get(), path, isBox || hasBoxes || isCleared, isBox};
    }
    [[nodiscard]] const Embedding &subject() const
    {
        return prediction ? Judge::subjectOf(sight(), *prediction) : encoded->embedding;
    }

    /// Null unless a person has decided on this very picture, rather than on one that had its path before.
    [[nodiscard]] const Decision *decisionIn(const Decisions &decisions) const
    {
        const auto found = decisions.constFind(path);
        return found == decisions.constEnd() || (encoded && found->photo.contradicts(encoded->fingerprint())) ? nullptr
                                                                                                              : &*found;
    }

    /// Its own, or where a search has found the subject.
    [[nodiscard]] QRectF subjectBox() const
    {
        return prediction && prediction->isOfCloserLook && closer ? closer->box : Cutout::of(path).box;
    }

    /// Gives about the picture of that.
    [[nodiscard]] QString subjectPath() const { return Cutout{Cutout::of(path).file, subjectBox()}.path(); }

    /// That of a `Cutout`.
    QString path;
    QString failure = {}; // why it cannot be read
    /// What a table says that it shows, or the folders that it was found in.
    QString label = {};
    std::shared_ptr<const EncodedPhoto> encoded = nullptr;
    std::shared_ptr<const CloserLook> closer = nullptr;
    /// It stays through an edit, until the new one takes its place.
    std::optional<Prediction> prediction = std::nullopt;
    std::shared_ptr<const Judge> scoredBy = nullptr;
    /// Shared by the photos that a person says are of one organism; zero for none.
    qint64 organism = 0;
    bool isBox = false;
    bool hasBoxes = false;
    /// A detector has found nothing in it.
    bool isCleared = false;
    /// False once a subject has stood out in it, so that editing a text never sets off a search.
    bool maySearch = true;
    bool isQueued = false; // for scoring
};

} // namespace taxoscope
