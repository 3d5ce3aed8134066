#pragma once

#include "tests/support/driver.h"
#include "tests/support/llmserver.h"

#include <list>

namespace taxoscope::testing {

/// While it lives, a server on loopback is the LLM, and stands in for every other service by knowing nothing.
class OwnServices
{
public:
    OwnServices();

    void forgetRequests() { m_server.forgetRequests(); }

private:
    LlmServer m_server;
    std::list<ScopedVariable> m_variables;
};

} // namespace taxoscope::testing
