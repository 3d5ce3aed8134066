#include "engine/survey/record.h"

#include "engine/hierarchy/treebuilder.h"
#include "engine/session/photolist.h"

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

void name(Record &record, NodeId node)
{
    record.node = node;
    record.finding = Finding::Named;
    if (record.category() == Category::Blank)
        record.finding = Finding::Blank;
}

} // namespace

QString keyOf(Finding finding)
{
    static const QStringList keys = u"named,not sure,blank,none of these,unreadable,waiting"_s.split(u',');
    return keys.at(std::to_underlying(finding));
}

QString titleOf(Finding finding)
{
    const QStringList titles{Tr::tr("Named"),         Tr::tr("Not sure"),       Tr::tr("Blank"),
                             Tr::tr("None of these"), Tr::tr("Cannot be read"), Tr::tr("Waiting…")};
    return titles.at(std::to_underlying(finding));
}

Record Record::answerOf(const Photo &photo, const Hierarchy *hierarchy)
{
    Record record{&photo, hierarchy};
    if (photo.encoded)
        std::tie(record.captured, record.place) =
            std::tie(photo.encoded->metadata.captured, photo.encoded->metadata.place);
    if (!photo.prediction || !hierarchy) {
        record.finding = photo.failure.isEmpty() ? Finding::Waiting : Finding::Unreadable;
    } else if (const auto [node, probability] = photo.prediction->answer; node == noNode) {
        record.finding = photo.prediction->verdict == Verdict::Blank ? Finding::Blank : Finding::Outside;
    } else if (node == rootNode) {
        record.finding = Finding::Unsure;
    } else {
        name(record, node);
        if (record.finding == Finding::Named)
            record.probability = probability;
    }
    return record;
}

Record Record::of(const Photo &photo, const Workspace &workspace)
{
    Record record = answerOf(photo, workspace.hierarchy.get());
    const Decision *decision = photo.decisionIn(workspace.decisions);
    if (!photo.encoded && decision)
        record.captured = QDateTime::fromString(decision->photo.captured + u'Z', Qt::ISODate);
    record.deployment = findDeployment(workspace.deployments, photo.path, record.captured);
    if (record.deployment >= 0) {
        const Deployment &deployment = workspace.deployments[record.deployment];
        record.captured = record.captured.addSecs(deployment.clockOffset);
        record.place = deployment.place ? deployment.place : record.place;
    }
    if (!workspace.hierarchy)
        return record;
    if (!decision) {
        if (photo.prediction && photo.prediction->deferred.node != noNode) {
            name(record, photo.prediction->deferred.node);
            record.probability = photo.prediction->deferred.probability;
        }
        return record;
    }
    record.decision = decision;
    record.probability.reset();
    name(record, workspace.hierarchy->find(decision->node));
    if (decision->rejects())
        record.finding = decision->node == Decision::blank ? Finding::Blank : Finding::Outside;
    return record;
}

Taxon Record::taxon() const
{
    if (finding != Finding::Named)
        return {};
    return node == noNode ? Taxon{decision->name, {}, decision->scientificName} : Taxon(hierarchy->node(node));
}

QList<Taxon> Record::lineage() const
{
    if (finding != Finding::Named)
        return {};
    return node == noNode ? Lineage{taxon()} : lineageOf(*hierarchy, node);
}

Category Record::category() const
{
    return node == noNode ? categoryOf(taxon()) : categoryOf(*hierarchy, node);
}

NodeId Record::unlisted() const
{
    if (node != noNode && hierarchy->node(node).isUnlisted)
        return node;
    return !decision && photo->prediction ? photo->prediction->unlisted.node : noNode;
}

bool isCovered(const PhotoList &photos, int index, const Decisions &decisions)
{
    const auto counts = [&](int box) {
        const Decision *decision = photos.at(box).decisionIn(decisions);
        return !decision || decision->node != Decision::blank;
    };
    return std::ranges::any_of(photos.boxesOf(photos.at(index).path), counts)
        && !photos.at(index).decisionIn(decisions);
}

} // namespace taxoscope
