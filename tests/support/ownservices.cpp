#include "tests/support/ownservices.h"

using namespace Qt::StringLiterals;

namespace taxoscope::testing {

OwnServices::OwnServices()
    : m_server([](const LlmServer::Request &request) {
        return request.head.startsWith("POST") ? LlmServer::saying(u"round, with a dark rim"_s)
                                               : LlmServer::Reply{"{}", 404};
    })
{
    chooseLlm(m_server.url());
    for (const char *name :
         {"HF_ENDPOINT", "TAXOSCOPE_GBIF_URL", "TAXOSCOPE_INATURALIST_URL", "TAXOSCOPE_PUBLISHED_URL", "https_proxy"})
        m_variables.emplace_back(name, m_server.url());
    m_variables.emplace_back("TAXOSCOPE_LLM_SERVERS", u" "_s);
}

} // namespace taxoscope::testing
