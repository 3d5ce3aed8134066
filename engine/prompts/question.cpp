#include "engine/prompts/question.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

QString firstSentence(const QString &answer, bool stopsInNumbers)
{
    // Not the point in "6.5", "St. Bernard", "P. major" or a list's "1.".
    static const QRegularExpression fullStop(uR"((?m)(?<!\b\p{Lu}|\b\p{Lu}\p{Ll}|^\d)\.(?=\s)|\.\z)"_s,
                                             QRegularExpression::UseUnicodePropertiesOption);
    return stopsInNumbers ? answer.section(u'.', 0, 0) : answer.section(fullStop, 0, 0);
}

QString featureSentence(const QString &name, QString feature)
{
    static const QRegularExpression pronoun(uR"((?i)\Ait (?=has|is|can))"_s);
    static const QRegularExpression needsIs(uR"(\A(an?|used)\b)"_s, QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression hasVerb(uR"(\A(has|is|can|may|often|typically)\b)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    if (feature.remove(pronoun).contains(hasVerb))
        return u"%1, which %2."_s.arg(name, feature);
    return (feature.contains(needsIs) ? u"%1, which is %2."_s : u"%1, which has %2."_s).arg(name, feature);
}

/// The question ends with a dash, so the first feature may come without one.
QStringList featureSentences(const QString &answer, const QString &name)
{
    static const QRegularExpression bullet(
        uR"((?m)(?:^\h*(?:[-*•]|\d+[.)])\h+|\A(?![^\n]*\n\n))([^\n]*?\w[^\n]*?)\.?\h*$)"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    QStringList sentences;
    // A model that merely goes on with the text makes up a next question.
    for (const QRegularExpressionMatch &match : bullet.globalMatch(answer.section(u"\nQ:"_s, 0, 0).remove(u"**"_s))) {
        if (!match.captured(1).endsWith(u':')) // a heading
            sentences.append(featureSentence(name, match.captured(1)));
    }
    return sentences;
}

} // namespace

QStringList Question::descriptionsIn(const QString &answer, const QString &name, bool stopsInNumbers) const
{
    if (form == Form::Features)
        return featureSentences(answer, name);
    const QString description = (form == Form::Sentence ? firstSentence(answer, stopsInNumbers) : answer).trimmed();
    return description.isEmpty() ? QStringList() : QStringList(description);
}

} // namespace taxoscope
