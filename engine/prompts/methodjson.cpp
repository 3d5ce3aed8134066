#include "engine/prompts/methodjson.h"

#include "engine/prompts/method.h"

namespace taxoscope {

// NOLINTBEGIN: the library's macros
NLOHMANN_JSON_SERIALIZE_ENUM(NameStyle,
                             {{NameStyle::Usual, "usual"},
                              {NameStyle::Frequent, "frequent"},
                              {NameStyle::WholeLineage, "lineage"},
                              {NameStyle::Label, "label"},
                              {NameStyle::Common, "common"},
                              {NameStyle::Scientific, "scientific"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Ensemble,
                             {{Ensemble::OfEmbeddings, "embedding"}, {Ensemble::OfLogProbabilities, "logprob"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(AnswerChoice, targetAccuracy, refuses, looksCloser, combinesBursts,
                                                learns)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Blend, templates, descriptions)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(MethodChoice, name, groups, nameStyle, domain, ensemble, lambda,
                                                minimizesRisk, blend, answers, tunedOn)
// NOLINTEND

OrderedJson methodJson(const MethodChoice &choice)
{
    return choice;
}

MethodChoice methodFrom(const Json &json)
{
    const auto choice = json.get<MethodChoice>();
    return methodNames().contains(choice.name) ? choice : MethodChoice();
}

} // namespace taxoscope
