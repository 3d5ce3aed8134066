#include "app/commands/batchrun.h"
#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/commands/setup.h"
#include "app/commands/table.h"
#include "engine/base/files.h"
#include "engine/session/explanation.h"

#include <QBuffer>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

Result<> writeHeatMap(const Photo &photo, const Embedder &embedder, NodeId winner, NodeId rival, const QString &path)
{
    return Occlusions::of(photo.subjectPath(), embedder, {}).and_then([&](const Occlusions &occlusions) {
        QBuffer buffer;
        occlusions.heatMap(photo.scoredBy->classifier(), photo.subject(), winner, rival).save(&buffer, "PNG");
        return writeFile(path, buffer.data());
    });
}

Result<> explainPhoto(const Setup &setup, const BatchRun &run, NodeId against)
{
    const Options &options = setup.options;
    const Photo *photo = run.photos().empty() ? nullptr : run.photos().front();
    if (!photo || !photo->prediction)
        return run.noPhotoRead();
    const Session &session = run.session();
    const NodeId winner = photo->prediction->candidates.front().node;
    const NodeId rival = Explanation::rivalOf(*photo->prediction, against);
    if (rival == noNode)
        return failure(Tr::tr("With one class there is nothing to explain."));
    return Explanation::of({session.hierarchy(), session.embedder()}, session.method(), photo->subject(), winner, rival)
        .and_then([&](const Explanation &explanation) {
            Rows rows({u"class"_s, u"lead"_s, u"text"_s});
            for (const auto &[leaf, arguments] :
                 {std::pair(winner, explanation.forWinner), {rival, explanation.forRival}}) {
                const QString &name = session.hierarchy()->node(leaf).name;
                for (const auto &[text, lead] : arguments)
                    rows.add({name, lead, text});
            }
            return run.write(rows, "texts");
        })
        .and_then([&] {
            return options.heatMap.isEmpty()
                ? Result<>()
                : writeHeatMap(*photo, *session.embedder(), winner, rival, options.heatMap);
        });
}

} // namespace

Result<> explain(const Options &options)
{
    return Setup::load(options).and_then([&](const Setup &setup) {
        const Result<NodeId> against =
            options.against.isEmpty() ? noNode : setup.workspace.matcher().match(options.against);
        if (against.value_or(noNode) != noNode && !setup.workspace.hierarchy->node(*against).isActive)
            return Result<>(
                failure(Tr::tr("“%1” is switched off, so it has no score to compare.").arg(options.against)));
        BatchRun run(setup, {options.paths});
        return against.and_then([&](NodeId) { return setup.described(setup.options.method); })
            .and_then([&](const MethodChoice &method) { return run.run(method); })
            .and_then([&] { return explainPhoto(setup, run, *against); });
    });
}

} // namespace taxoscope
