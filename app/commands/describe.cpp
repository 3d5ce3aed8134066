#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/commands/setup.h"
#include "engine/describing/descriptionstore.h"
#include "engine/describing/hielevels.h"

namespace taxoscope {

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
    const MethodChoice &method = setup->options.method;
    if (methodNamed(method.name).levels != Method::Levels::One)
        console::tell(
            Tr::tr("Each level is a batch of up to one question for each class, and depends on the one before."));
    const Result<> asked = askAbout(Subject::all(*setup->workspace.hierarchy, method), describer,
                                    [&] { return console::openEmbedder(setup->options.model); });
    console::showActivity({});
    return (*store)->save().and_then([&] { return asked; });
}

} // namespace taxoscope
