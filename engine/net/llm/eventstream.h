#pragma once

#include <QByteArrayList>

namespace taxoscope {

/// Reassembles server-sent events from network chunks, which may end anywhere.
class EventStream
{
public:
    /// The data of each event that this chunk completes.
    [[nodiscard]] QByteArrayList feed(QByteArrayView chunk);

private:
    QByteArray m_line;
    QByteArrayList m_data;
    bool m_afterReturn = false;
};

} // namespace taxoscope
