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
    return describer.ask(questions).and_then([&]() -> Result<> {
        if (method.name == u"hiec") {
            return console::openEmbedder(options.model).and_then([&](const std::shared_ptr<const Embedder> &embedder) {
                return askHieLevels(describer, classes, embedder.get());
            });
        }
        return method.name == u"hiet" ? askHieLevels(describer, classes, nullptr) : Result<>();
    });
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
