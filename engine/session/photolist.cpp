#include "engine/session/photolist.h"

#include "engine/image/cutout.h"

#include <ranges>

namespace taxoscope {
namespace {

constexpr int longestBurst = 30;

QStringView folderOf(const QString &path)
{
    return QStringView(path).left(path.lastIndexOf(u'/') + 1);
}

} // namespace

void PhotoList::note(int index)
{
    Photo &photo = at(index);
    m_indexByPath.insert(photo.path, index);
    const Cutout cutout = Cutout::of(photo.path);
    photo.isBox = !cutout.isWhole();
    if (photo.isBox)
        m_boxesByFile[cutout.file].append(index);
    photo.organism = m_organismByPath.value(photo.path);
    if (photo.organism != 0)
        m_photosByOrganism[photo.organism].append(index);
}

int PhotoList::put(const QString &path, const QString &failure)
{
    if (const int index = indexOf(path); index >= 0) {
        Photo &photo = at(index);
        photo = {.path = path,
                 .failure = failure,
                 .label = photo.label,
                 .organism = photo.organism,
                 .isBox = photo.isBox,
                 .hasBoxes = photo.hasBoxes,
                 .isCleared = photo.isCleared};
        return index;
    }
    m_photos.push_back({path, failure});
    note(size() - 1);
    noteBoxesOf(indexOf(Cutout::of(path).file));
    return size() - 1;
}

void PhotoList::remove(const QSet<QString> &paths)
{
    QSet<qint64> organisms; // that lose a photo
    for (const QString &path : paths) {
        if (const int index = indexOf(path); index >= 0) {
            queue(index);
            organisms.insert(at(index).organism);
        }
    }
    std::erase_if(m_photos, [&](const Photo &photo) { return paths.contains(photo.path); });
    m_indexByPath.clear();
    m_boxesByFile.clear();
    m_photosByOrganism.clear();
    m_queue.clear();
    for (int index = 0; index < size(); ++index) {
        note(index);
        if (at(index).isQueued)
            m_queue.push_back(index);
        else if (at(index).organism != 0 && organisms.contains(at(index).organism))
            queueOne(index);
    }
    for (int index = 0; index < size(); ++index)
        noteBoxesOf(index);
}

void PhotoList::noteBoxesOf(int frame)
{
    if (frame >= 0 && at(frame).hasBoxes == boxesOf(at(frame).path).isEmpty()) {
        at(frame).hasBoxes = !at(frame).hasBoxes;
        at(frame).maySearch = true;
        queue(frame);
    }
}

void PhotoList::clear()
{
    m_photos.clear();
    remove({});
}

void PhotoList::setOrganisms(const QHash<QString, qint64> &byPath)
{
    if (byPath == m_organismByPath)
        return;
    const auto before = std::exchange(m_organismByPath, byPath);
    m_photosByOrganism.clear();
    for (const QString &path : before.keys() + byPath.keys()) {
        if (const int index = indexOf(path); index >= 0) {
            at(index).organism = byPath.value(path);
            queue(index);
        }
    }
    for (const auto &[path, organism] : byPath.asKeyValueRange()) {
        if (const int index = indexOf(path); index >= 0)
            m_photosByOrganism[organism].append(index);
    }
}

bool PhotoList::followsInBurst(int index) const
{
    constexpr qint64 longestGap = 5;
    if (index <= 0 || index >= size())
        return false;
    const Photo &before = at(index - 1);
    const Photo &after = at(index);
    // Several boxes in a frame are several subjects, and nothing says which is which in the next.
    const auto isSingle = [&](const Photo &photo) {
        return photo.encoded && photo.organism == 0 && photo.encoded->metadata.captured.isValid()
            && boxesOf(photo.isBox ? Cutout::of(photo.path).file : photo.path).size() == (photo.isBox ? 1 : 0);
    };
    if (!isSingle(before) || !isSingle(after))
        return false;
    // RAW and TIFF files name no camera here, while the JPEGs between them do.
    const PhotoMetadata &first = before.encoded->metadata;
    const PhotoMetadata &second = after.encoded->metadata;
    return before.isBox == after.isBox
        && (first.camera.isEmpty() || second.camera.isEmpty() || first.camera == second.camera)
        && std::abs(first.captured.secsTo(second.captured)) <= longestGap
        && folderOf(before.path) == folderOf(after.path);
}

std::pair<int, int> PhotoList::chainAround(int index) const
{
    int first = index;
    int last = index;
    while (index - first < longestBurst && followsInBurst(first))
        --first;
    while (last - index < longestBurst && followsInBurst(last + 1))
        ++last;
    return {first, last};
}

std::vector<int> PhotoList::burstOf(int index) const
{
    auto [first, last] = chainAround(index);
    // A longer chain is a visit with comings and goings, or a clock that has stopped.
    if (last - first >= longestBurst) {
        constexpr int piece = 5;
        first = std::max(first, index - (index % piece));
        last = std::min(last, index - (index % piece) + piece - 1);
    }
    return {std::from_range, std::views::iota(first, last + 1)};
}

PhotoList::Company PhotoList::companyOf(int index) const
{
    if (at(index).organism == 0)
        return {burstOf(index)};
    Company company{{std::from_range, m_photosByOrganism.value(at(index).organism)}, true};
    std::erase_if(company.members, [&](int member) { return !at(member).encoded; });
    std::ranges::sort(company.members);
    return company;
}

void PhotoList::queueOne(int index)
{
    if (at(index).encoded && !std::exchange(at(index).isQueued, true))
        m_queue.push_back(index);
}

void PhotoList::queue(int index)
{
    for (const int seed : {index, std::max(index - 1, 0), std::min(index + 1, size() - 1)}) {
        // A neighbour matters only if this has just left its burst.
        const std::optional<Prediction> &answer = at(seed).prediction;
        if (seed != index && (at(seed).isQueued || !answer || (!answer->pooled && answer->deferred.node == noNode)))
            continue;
        const auto [first, last] = chainAround(seed);
        for (int member = first; member <= last; ++member)
            queueOne(member);
    }
}

void PhotoList::queueAll(int first)
{
    m_queue.clear();
    for (Photo &photo : m_photos)
        photo.isQueued = false;
    for (int step = 0; step < size(); ++step)
        queueOne((first + step) % size());
}

int PhotoList::nextQueued()
{
    while (!m_queue.empty() && !at(m_queue.front()).isQueued)
        m_queue.pop_front();
    return m_queue.empty() ? -1 : m_queue.front();
}

} // namespace taxoscope
