#include "engine/session/subjectsearch.h"

#include "engine/base/hash.h"
#include "engine/image/changes.h"
#include "engine/image/cutout.h"
#include "engine/image/photodecoder.h"
#include "engine/session/photolist.h"

#include <QThreadPool>

#include <ranges>

namespace taxoscope {
namespace {

constexpr double tileShare = 0.45; // of the short side
constexpr double zoomShare = 0.62;
constexpr int deepestZoom = 2;
constexpr int mostZooms = 3;

struct Crop
{
    const QImage *picture;
    QRectF box;
    /// How often its corners may still be looked at in turn.
    int zoomsLeft = deepestZoom;
};

/// Squares that overlap by a quarter at least.
std::vector<Crop> tilesOf(const QImage &picture)
{
    constexpr int mostAlong = 8;
    const double side = tileShare * std::min(picture.width(), picture.height());
    const auto spread = [&](double length) {
        const int count = std::min(mostAlong, static_cast<int>(std::ceil((length - side) / (0.75 * side))) + 1);
        return std::pair(count, std::max(side / length, 1. / count));
    };
    const auto [columns, width] = spread(picture.width());
    const auto [rows, height] = spread(picture.height());
    std::vector<Crop> tiles;
    for (const auto [row, column] :
         std::views::cartesian_product(std::views::iota(0, rows), std::views::iota(0, columns)))
        tiles.push_back(
            {&picture, {column * (1 - width) / (columns - 1), row * (1 - height) / (rows - 1), width, height}});
    return tiles;
}

std::vector<Crop> cornersOf(const Crop &crop)
{
    const QSizeF size = crop.box.size() * zoomShare;
    std::vector<Crop> corners;
    for (const double y : {crop.box.top(), crop.box.bottom() - size.height()}) {
        for (const double x : {crop.box.left(), crop.box.right() - size.width()})
            corners.push_back({crop.picture, {{x, y}, size}, crop.zoomsLeft - 1});
    }
    return corners;
}

/// Only part of an animal may have moved, so each gets room around it.
std::optional<std::vector<Crop>> changesIn(const QImage &picture, const QImage &other, int most)
{
    return changedBoxes(picture, other).transform([&](const QList<QRectF> &boxes) {
        std::vector<Crop> crops;
        for (const QRectF &box : boxes | std::views::take(most)) {
            const double room = std::max(0.03, 0.06 - (std::max(box.width(), box.height()) / 2));
            crops.push_back({&picture, withSurroundings(box.adjusted(-room, -room, room, room), picture.size()), 0});
        }
        return crops;
    });
}

/// Best first: looks at crops, then at the corners of the most promising.
class Hunt
{
public:
    Hunt(const SubjectSearch &search, const Everyday &everyday, const Embedding &whole)
        : m_search(search)
        , m_everyday(everyday)
    {
        const Glance glance = everyday.glanceAt(std::array{&whole}).front();
        // A featureless crop matches no scenery either, so the whole frame sets a floor.
        m_floor = std::max(glance.scenery, glance.thing) - 2;
        m_best = {Cutout::whole, whole, glance.presence()};
    }

    Result<CloserLook> run(const std::vector<Crop> &seeds)
    {
        constexpr float hopeless = -3.5F;
        Result<> looked = look(seeds);
        for (int zoom = 0; looked && zoom < mostZooms && !m_open.empty(); ++zoom) {
            const auto next = std::ranges::max_element(m_open, {}, &Lead::presence);
            const bool isSettled = m_best.presence > CloserLook::clearAbove && next->presence < m_best.presence;
            if (isSettled || (zoom > 0 && next->presence < hopeless))
                break;
            const std::vector<Crop> corners = cornersOf(next->crop);
            m_open.erase(next);
            looked = look(corners);
        }
        return looked.transform([&] { return m_best; });
    }

private:
    struct Lead
    {
        Crop crop;
        float presence;
    };

    Result<> look(const std::vector<Crop> &crops)
    {
        const auto pictureAt = [&](std::size_t index) { return cut(*crops[index].picture, crops[index].box); };
        return m_search.embedder->embedPictures(crops.size(), pictureAt, Urgency::Photos, m_search.stop)
            .transform([&](const std::vector<Embedding> &embeddings) {
                for (const auto &[crop, embedding] : std::views::zip(crops, embeddings)) {
                    const Glance glance = m_everyday.glanceAt(std::array{&embedding}).front();
                    const float presence = glance.creature - std::max(glance.scenery, m_floor);
                    if (presence > m_best.presence)
                        m_best = {crop.box, embedding, presence};
                    if (crop.zoomsLeft > 0)
                        m_open.push_back({crop, presence});
                }
            });
    }

    const SubjectSearch &m_search;
    const Everyday &m_everyday;
    float m_floor;
    CloserLook m_best;
    std::vector<Lead> m_open;
};

/// Null if the file cannot be read. `before` is the result for its neighbour, if that was searched.
Result<std::shared_ptr<const CloserLook>> searchFrame(const SubjectSearch &search, const Everyday &everyday,
                                                      const SubjectSearch::Frame &frame, const CloserLook *before)
{
    constexpr int mostChanges = 3;
    const auto shortSide = static_cast<int>(search.embedder->encoder().config().architecture.imageSize
                                            / (tileShare * zoomShare * zoomShare));
    // Of a video, also the frames halfway between those that were sampled.
    const auto frames = decodeFrames(frame.path, shortSide, (2 * search.embedder->videoFrames()) - 1);
    if (!frames)
        return nullptr;
    const auto telling = std::ranges::find(*frames, frame.encoded->metadata.frames.mid(0, 1),
                                           [](const DecodedPhoto &photo) { return photo.metadata.frames; });
    const QImage &picture = (telling == frames->end() ? frames->front() : *telling).picture;
    const auto changes = frame.neighbour.isEmpty()
        ? std::nullopt
        : changesIn(picture, decodePhoto(frame.neighbour, shortSide).value_or(DecodedPhoto()).picture, mostChanges);
    std::vector<Crop> seeds = changes.value_or(std::vector<Crop>());
    if (!before || !changes)
        seeds.append_range(tilesOf(picture));
    else if (before->box != Cutout::whole)
        seeds.push_back({&picture, before->box, 0});
    for (const auto &[earlier, later] : std::views::pairwise(*frames))
        seeds.append_range(
            changesIn(later.picture, earlier.picture, 1).value_or(std::vector{Crop{&later.picture, Cutout::whole, 0}}));
    return Hunt(search, everyday, frame.encoded->embedding).run(seeds).transform([](CloserLook look) {
        return std::make_shared<const CloserLook>(std::move(look));
    });
}

Result<> searchSeries(const SubjectSearch &search, const Everyday &everyday, const SubjectSearch::Series &series,
                      const SubjectSearch::Callback &deliver)
{
    std::shared_ptr<const CloserLook> look;
    QByteArray context;
    for (const SubjectSearch::Frame &frame : series) {
        if (search.stop.stop_requested())
            return stopped();
        context = contentHash(context + frame.neighbourContent);
        if (std::optional<CloserLook> known = search.embedder->recallCloserLook(*frame.encoded, context)) {
            look = std::make_shared<const CloserLook>(*std::move(known));
        } else {
            const auto found = searchFrame(search, everyday, frame, look.get());
            if (!found)
                return failure(found.error());
            look = *found;
            if (look)
                search.embedder->rememberCloserLook(*frame.encoded, context, *look);
        }
        deliver(frame, look);
    }
    return {};
}

} // namespace

std::vector<SubjectSearch::Series> SubjectSearch::dueIn(const PhotoList &photos, int first)
{
    std::vector<Series> all;
    std::size_t skipped = 0;
    int previous = -2;
    for (const auto &[place, photo] : std::views::enumerate(photos.all())) {
        if (!photo.awaitsCloserLook())
            continue;
        const auto index = static_cast<int>(place);
        const std::vector<int> burst = photos.burstOf(index);
        if (std::exchange(previous, index) != index - 1 || index == burst.front()) {
            skipped = index <= first ? all.size() : skipped;
            all.emplace_back();
        }
        Frame &frame = all.back().emplace_back(photo.path, photo.encoded);
        if (burst.size() > 1) {
            const Photo &neighbour = photos.at(index == burst.front() ? index + 1 : index - 1);
            frame.neighbour = neighbour.path;
            frame.neighbourContent = neighbour.encoded->content;
        }
    }
    std::ranges::rotate(all, all.begin() + static_cast<std::ptrdiff_t>(skipped));
    return all;
}

Result<> SubjectSearch::run(std::span<const Series> all, const Callback &deliver) const
{
    return embedder->everyday(stop).and_then([&](const std::shared_ptr<const Everyday> &everyday) {
        // These threads decode, and wait for the lanes; a lane that waited for other lanes could wait for ever.
        static QThreadPool hunters;
        return runOn(hunters, all.size(), 1, 0, stop, [&](std::size_t index, std::size_t /*one*/) {
            return searchSeries(*this, *everyday, all[index], deliver);
        });
    });
}

} // namespace taxoscope
