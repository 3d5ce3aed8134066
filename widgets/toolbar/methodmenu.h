#pragma once

#include "engine/prompts/methodchoice.h"

#include <QMenu>

namespace taxoscope {

class Document;

/// The options of the chosen method.
class MethodMenu : public QMenu
{
    Q_OBJECT

public:
    MethodMenu(Document &document, QWidget *parent);

private:
    using Test = std::function<bool(const MethodChoice &)>;
    using Change = std::function<void(MethodChoice &)>;

    void addAnswerOptions();
    void addOption(QMenu *menu, const QString &title, const Test &isOn, const Change &change, const Test &applies);
    /// One of `values` for a field of the choice.
    template<typename Value>
    void addChoices(const QString &title, const QList<std::pair<QString, Value>> &values, const auto &field,
                    const Test &applies);

    Document &m_document;
};

} // namespace taxoscope
