#include "engine/prompts/methods/methods.h"

namespace taxoscope {
namespace {

Prompts promptsByLevel(const Subject &subject)
{
    Prompts levels;
    for (const Description &description : subject.descriptions) {
        levels.resize(std::max<qsizetype>(levels.size(), description.level + 1));
        levels[description.level].append(description.text);
    }
    return levels;
}

} // namespace

/// HieC and HieT differ only in how their levels were written.
Method hieMethod(const QString &name)
{
    return {.name = name,
            .prompts = promptsByLevel,
            .described = Method::Described::Always,
            .ensemble = Ensemble::LogProbability,
            .usesLambda = true};
}

} // namespace taxoscope
