#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/commands/setup.h"
#include "engine/session/hielevels.h"
#include "engine/store/descriptionstore.h"

namespace taxoscope {
namespace {

Result<> askEverything(Describer &describer, const Options &options, const Hierarchy &hierarchy)
{
    const Method &method = methodNamed(options.method.name);
    const auto embedder = method.levels == Method::Levels::ByClusters ? console::openEmbedder(options.model) : nullptr;
    if (!embedder)
        return failure(embedder.error());
    if (method.levels != Method::Levels::One)
        console::tell(
            Tr::tr("Each level is a batch of up to one question for each class, and depends on the one before."));
    return askAbout(Subject::all(hierarchy, options.method), describer, embedder->get()).and_then([&] {
        return describer.conclude();
    });
}

} // namespace

Result<> describeClasses(const Options &options)
{
    const Result<Setup> setup = Setup::load(options);
    if (!setup)
        return failure(setup.error());
    const auto client = LlmClient::open(options.llm, console::tell);
    if (!client)
        return failure(client.error());
    const auto store = DescriptionStore::open(options.output);
    if (!store)
        return failure(store.error());

    const auto keep = [&](const PosedQuestion &posed, const QList<Description> &descriptions) {
        return (*store)->add(posed.label, descriptions);
    };
    Describer describer(**client, (*store)->all(), {options.concurrency, options.economical, options.asPublished},
                        {keep, console::tell, console::showing(Activity::Kind::Asking)});
    const Result<> asked = askEverything(describer, options, *setup->workspace.hierarchy);
    console::showActivity({});
    return (*store)->save().and_then([&] { return asked; });
}

} // namespace taxoscope
