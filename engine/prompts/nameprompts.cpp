#include "engine/prompts/nameprompts.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// SigLIP's tokenizer deletes punctuation, which would turn "black-footed" into a word that the model does not know.
QString fitToTokenizer(QString text, Family family)
{
    static const QRegularExpression joiners(uR"([\p{Pd}/_])"_s);
    text.replace(u'’', u'\'');
    return (family == Family::Siglip ? text.replace(joiners, u" "_s) : text).simplified();
}

} // namespace

QStringList namePrompts(const Taxon &taxon, Family family)
{
    QStringList prompts;
    for (const QString &name : {taxon.displayName(), taxon.commonNames.value(u"en"_s, taxon.name)}) {
        if (const QString prompt = fitToTokenizer(name, family); !prompts.contains(prompt, Qt::CaseInsensitive))
            prompts.append(prompt);
    }
    return prompts;
}

} // namespace taxoscope
