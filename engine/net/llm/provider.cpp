#include "engine/net/llm/provider.h"

namespace taxoscope {

const std::vector<Provider> &providers()
{
    static const std::vector<Provider> all = {compatibleProvider(), openAiProvider(), anthropicProvider(),
                                              geminiProvider()};
    return all;
}

QString textAt(const Json &json, const std::string &pointer)
{
    const Json::json_pointer place(pointer);
    return json.contains(place) && json.at(place).is_string() ? json.at(place).get<QString>() : QString();
}

} // namespace taxoscope
