#pragma once

#include <QStringList>

namespace taxoscope {

/// For an LLM. Its answer becomes one or more descriptions.
struct Question
{
    enum class Form : std::uint8_t { Passage, Sentence, Features };

    /// The descriptions in an answer about the class `name`. With `stopsInNumbers`, as published, even the point in
    /// "6.5" ends a sentence.
    [[nodiscard]] QStringList descriptionsIn(const QString &answer, const QString &name, bool stopsInNumbers) const;

    QString group;
    QString text;
    Form form = Form::Passage;
    int maxTokens = 150;
    double temperature = 1;
    int level = 0;
    /// False where the answer only serves further questions.
    bool describesClass = true;
};

} // namespace taxoscope
