#include "widgets/common/text.h"

#include "engine/base/result.h"

#include <QLocale>
#include <QMap>
#include <QRegularExpression>
#include <QTextDocument>

using namespace Qt::StringLiterals;

namespace taxoscope {

QString percentText(float probability)
{
    const int percent = qRound(probability * 100);
    if (percent < 1)
        return Tr::tr("<1%");
    return percent > 99 ? Tr::tr(">99%") : Tr::tr("%L1%").arg(percent);
}

QString shareText(std::optional<double> share)
{
    return share ? Tr::tr("%L1%").arg(qRound(100 * *share)) : u"–"_s;
}

QString languageName(const QString &code)
{
    // Qt names these two with a country.
    const QMap<QString, QString> plain{{u"en"_s, u"English"_s}, {u"es"_s, u"Español"_s}};
    const QLocale locale(code);
    return plain.value(code, locale.language() == QLocale::C ? code : capitalized(locale.nativeLanguageName()));
}

QString capitalized(QString text)
{
    return text.isEmpty() ? text : text.replace(0, 1, text.at(0).toTitleCase());
}

QString plainToolTip(const QString &text)
{
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString plainMenuText(const QString &text)
{
    constexpr int longest = 48;
    QString shown = text.simplified();
    if (shown.size() > longest)
        shown = shown.first(longest - 1) + u'…';
    return shown.replace(u'&', u"&&"_s);
}

QString bareText(const QString &text)
{
    static const QRegularExpression marks(uR"(\(&\w\)|&|\s*[:：…]$)"_s, QRegularExpression::UseUnicodePropertiesOption);
    return QString(text).remove(marks);
}

QString questionText(const QString &question)
{
    if (question.startsWith(u"Q: "))
        return question.section(u"Q: "_s, -1).section(u'\n', 0, 0);
    return question.section(u"\n\n"_s, 0, 0).simplified();
}

} // namespace taxoscope
