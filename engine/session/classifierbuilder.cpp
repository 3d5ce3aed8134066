#include "engine/session/classifierbuilder.h"

#include "engine/prompts/nameprompts.h"

namespace taxoscope {

Result<BuiltClassifier> buildClassifier(const HierarchyPtr &hierarchy, const Embedder &embedder,
                                        const std::stop_token &stop, const ProgressCallback &progress)
{
    QStringList texts;
    std::vector<std::size_t> counts;
    for (const NodeId leaf : hierarchy->leaves()) {
        const QStringList prompts = namePrompts(hierarchy->node(leaf), embedder.encoder().config().architecture.family);
        texts += prompts;
        counts.push_back(static_cast<std::size_t>(prompts.size()));
    }
    return embedder.embedTexts(texts, stop, progress).transform([&](std::span<const Embedding> rest) {
        std::vector<Embedding> leafVectors;
        for (const std::size_t count : counts) {
            leafVectors.push_back(ensemble(rest.first(count)));
            rest = rest.subspan(count);
        }
        return BuiltClassifier{std::make_shared<Classifier>(hierarchy, leafVectors, embedder.encoder().logitScale()),
                               embedder.describeCuts(texts)};
    });
}

} // namespace taxoscope
