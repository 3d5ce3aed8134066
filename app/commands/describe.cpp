#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "engine/session/hielevels.h"

namespace taxoscope {
namespace {

Result<> askEverything(Describer &describer, const Options &options, const Hierarchy &hierarchy)
{
    const Method &method = methodNamed(options.method.name);
    QList<Subject> classes;
    QList<PosedQuestion> questions;
    for (const NodeId leaf : hierarchy.leaves()) {
        const Subject &subject = classes.emplaceBack(&hierarchy, &options.method, leaf);
        for (const Question &question : method.questions(subject))
            questions.append({hierarchy.node(leaf).name, subject.name(), question});
    }
    const auto embedder = method.levels == Method::Levels::ByClusters ? console::openEmbedder(options.model) : nullptr;
    if (!embedder)
        return failure(embedder.error());
    const bool hasLevels = method.levels != Method::Levels::One;
    if (hasLevels)
        console::tell(
            Tr::tr("Each level is a batch of up to one question for each class, and depends on the one before."));
    return describer.ask(questions)
        .and_then([&] { return hasLevels ? askHieLevels(describer, classes, embedder->get()) : Result<>(); })
        .and_then([&] { return describer.conclude(); });
}

} // namespace

Result<> describeClasses(const Options &options)
{
    const auto hierarchy = options.hierarchy.load();
    if (!hierarchy)
        return failure(hierarchy.error());
    const auto client = LlmClient::open(options.llm, console::tell);
    if (!client)
        return failure(client.error());
    const auto store = DescriptionStore::open(options.output);
    if (!store)
        return failure(store.error());

    Describer describer(**client, **store, {options.concurrency, options.economical, options.asPublished},
                        console::tell, console::showing(Activity::Kind::Asking));
    const Result<> asked = askEverything(describer, options, **hierarchy);
    console::showActivity({});
    return (*store)->save().and_then([&] { return asked; });
}

} // namespace taxoscope
