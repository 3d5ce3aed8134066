#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/commands/setup.h"
#include "app/commands/table.h"
#include "engine/base/files.h"
#include "engine/describing/publisheddescriptions.h"
#include "engine/net/llm/llmclient.h"
#include "engine/project/describing/audit.h"
#include "engine/prompts/descriptionformat.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

Result<> moderate(Audit &audit, const Options &options)
{
    console::tell(audit.moderationEstimate());
    return LlmClient::open(options.llm, console::tell)
        .and_then([&](const std::unique_ptr<LlmClient> &client) {
            return audit.moderate(*client, options.concurrency, {}, console::showing(Activity::Kind::Asking));
        })
        .transform([&](qsizetype unjudged) {
            if (unjudged > 0)
                console::tell(unjudgedText(unjudged));
        });
}

Result<> writeFindings(const Audit &audit, const Hierarchy &hierarchy, const Options &options)
{
    Rows rows({u"leaf"_s, u"flaw"_s, u"text"_s});
    const auto flagged = audit.flagged();
    for (const Audit::Item &item : flagged)
        rows.add({hierarchy.node(hierarchy.find(item.placed.leaf)).name, flawText(item, hierarchy),
                  item.placed.description.text});
    console::tell(Tr::tr("Descriptions flagged: %L1 of %L2.").arg(flagged.size()).arg(audit.items.size()));
    return console::writeResults(rows.text(options.format), options.output);
}

Result<> check(const Options &options, Workspace workspace)
{
    Audit audit = Audit::of(workspace);
    if (audit.items.isEmpty())
        return failure(Tr::tr("There are no descriptions to check; give a file of them with --descriptions."));
    return console::openEmbedder(options.model)
        .and_then([&](const std::shared_ptr<const Embedder> &embedder) {
            return audit.findRivals(
                {workspace.hierarchy, embedder, {}, console::showing(Activity::Kind::EncodingTexts)});
        })
        .and_then([&] { return options.llm.model.isEmpty() ? Result<>() : moderate(audit, options); })
        .and_then([&] { return writeFindings(audit, *workspace.hierarchy, options); })
        .and_then([&]() -> Result<> {
            if (options.cleaned.isEmpty())
                return {};
            switchingOff(audit.flagged()).applyTo(workspace);
            workspace.method.descriptions.removeIf([](const DescriptionSet &set) { return !set.enabled; });
            return writeFile(options.cleaned,
                             formatDescriptions(byName(workspace.method.descriptions, *workspace.hierarchy)).toUtf8());
        });
}

} // namespace

Result<> checkDescriptions(const Options &options)
{
    for (const DescriptionFile &file : options.descriptions) {
        // It would lose the entries that match no class.
        if (QFileInfo::exists(options.cleaned) && QFileInfo(file.path) == QFileInfo(options.cleaned))
            return failure(Tr::tr("%1 is the file being checked; give --cleaned another.").arg(file.path));
    }
    return Setup::load(options).and_then([&](const Setup &setup) {
        Workspace workspace = setup.workspace;
        if (options.descriptions.isEmpty() && !options.project.isEmpty())
            return check(setup.options, workspace);
        return fetchDescriptions(options.descriptions, {u"haprompts"_s}, workspace.hierarchy, {})
            .and_then([&](const LoadedDescriptions &loaded) {
                std::ranges::for_each(loaded.warnings, console::tellOnce);
                const QList<DescriptionSet> bundled = std::exchange(workspace.method.descriptions, {});
                qint64 lastId = 0;
                additionOf(loaded.sets.isEmpty() ? bundled : workspace.newAmong(loaded.sets), lastId)
                    .applyTo(workspace);
                return check(setup.options, workspace);
            });
    });
}

} // namespace taxoscope
