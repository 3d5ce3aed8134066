#include "engine/prompts/methodjson.h"

#include "engine/prompts/method.h"

template<typename Value>
    requires requires(Value value) { taxoscope::keysOf(value); }
struct nlohmann::adl_serializer<Value>
{
    using Entry = std::pair<std::string, Value>;

    // NOLINTBEGIN(readability-identifier-naming): the library's names
    static void to_json(auto &json, Value value)
    {
        json = std::ranges::find(keysOf(value), value, &Entry::second)->first;
    }

    static void from_json(const auto &json, Value &value)
    {
        const std::vector<Entry> &keys = keysOf(value);
        const auto found = std::ranges::find(keys, json.template get<std::string>(), &Entry::first);
        value = (found == keys.end() ? keys.front() : *found).second;
    }
    // NOLINTEND(readability-identifier-naming)
};

namespace taxoscope {

const std::vector<std::pair<std::string, NameStyle>> &keysOf(NameStyle /*kind*/)
{
    using enum NameStyle;
    static const std::vector<std::pair<std::string, NameStyle>> keys{{"usual", Usual},       {"label", Label},
                                                                     {"common", Common},     {"scientific", Scientific},
                                                                     {"frequent", Frequent}, {"lineage", WholeLineage}};
    return keys;
}

const std::vector<std::pair<std::string, Ensemble>> &keysOf(Ensemble /*kind*/)
{
    static const std::vector<std::pair<std::string, Ensemble>> keys{{"embedding", Ensemble::OfEmbeddings},
                                                                    {"logprob", Ensemble::OfLogProbabilities}};
    return keys;
}

// NOLINTBEGIN: the library's macros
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
