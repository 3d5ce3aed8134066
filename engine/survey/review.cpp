#include "engine/survey/review.h"

#include "engine/survey/record.h"

#include <QRandomGenerator>

namespace taxoscope {
namespace {

void decide(Edit &edit, const Photo &photo, Decision decision)
{
    if (decision.isMade() && photo.encoded)
        decision.photo = photo.encoded->fingerprint();
    edit.decisions.insert(photo.path, decision);
}

} // namespace

Edit review::deciding(const PhotoList &photos, const QList<int> &indices, const Decision &decision)
{
    Edit edit;
    for (const int index : indices)
        decide(edit, photos.at(index), decision);
    return edit;
}

Edit review::confirming(const PhotoList &photos, const QList<int> &indices, const Workspace &workspace)
{
    Edit edit;
    for (const int index : indices) {
        const Record record = Record::of(photos.at(index), workspace);
        if (record.decision)
            continue;
        if (record.node != noNode)
            decide(edit, *record.photo, Decision::of(workspace.hierarchy->node(record.node)));
        else if (record.finding == Finding::Blank || record.finding == Finding::Outside)
            decide(edit, *record.photo,
                   Decision::rejecting(record.finding == Finding::Blank ? Decision::blank : Decision::outside));
    }
    return edit;
}

Edit review::grouping(const PhotoList &photos, const QList<int> &indices, bool together)
{
    // Drawn, so that groups from projects that are merged later stay apart.
    const qint64 organism =
        together ? QRandomGenerator::global()->bounded(qint64{1}, std::numeric_limits<qint64>::max()) : 0;
    Edit edit;
    for (const int index : indices)
        edit.organisms.insert(photos.at(index).path, organism);
    return edit;
}

} // namespace taxoscope
