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

} // namespace taxoscope
