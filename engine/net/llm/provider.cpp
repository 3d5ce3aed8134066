#include "engine/net/llm/provider.h"

#include <algorithm>

namespace taxoscope {

const std::vector<Provider> &providers()
{
    static const std::vector<Provider> all = {compatibleProvider(), openAiProvider(), anthropicProvider(),
                                              geminiProvider()};
    return all;
}

const Provider &providerNamed(const QString &name)
{
    return *std::ranges::find(providers(), name, &Provider::name);
}

QString textAt(const Json &json, const std::string &pointer)
{
    const Json::json_pointer place(pointer);
    return json.contains(place) && json.at(place).is_string() ? json.at(place).get<QString>() : QString();
}

} // namespace taxoscope
