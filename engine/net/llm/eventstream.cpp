#include "engine/net/llm/eventstream.h"

#include <utility>

namespace taxoscope {

QByteArrayList EventStream::feed(QByteArrayView chunk)
{
    QByteArrayList events;
    for (const char byte : chunk) {
        if (std::exchange(m_afterReturn, byte == '\r') && byte == '\n')
            continue;
        if (byte != '\r' && byte != '\n') {
            m_line += byte;
        } else if (const QByteArray line = std::exchange(m_line, {}); line.startsWith("data:")) {
            m_data.append(line.sliced(5).trimmed());
        } else if (line.isEmpty() && !m_data.isEmpty()) {
            events.append(std::exchange(m_data, {}).join('\n'));
        }
    }
    return events;
}

} // namespace taxoscope
