#include "engine/prompts/flaws.h"

#include "engine/base/result.h"
#include "engine/hierarchy/leafmatcher.h"

#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

QRegularExpression pattern(const QString &text)
{
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption);
}

bool refuses(const QString &text)
{
    static const QRegularExpression signs = pattern(
        uR"(\b(as an? (ai|language model)|i('m| am) (sorry|unable|afraid|not (able|sure|familiar|aware))|i apologi[sz]e|)"
        R"(i (can ?not|can't|couldn't|could not|don't|do not) |there is no such|not a (real|known|recogni[sz]ed|valid) ))"_s);
    return QString(text).replace(u'’', u'\'').contains(signs);
}

/// Most one-sentence answers lack their full stop, so that says nothing.
bool breaksOff(const QString &text)
{
    static const QRegularExpression signs = pattern(
        uR"((\b(about|around|approximately|of|between|measuring|to)\s+\d+|(^|[:\n])\s*\d+|[,:;(-]|)"
        R"(\b(an?|the|and|or|but|of|with|to|its|their|is|are|has|have|which|that|while|such as|including))\.?\s*\z)"_s);
    return text.contains(signs) || text.count(u'(') > text.count(u')');
}

bool tellsOfLooks(QString text, const Taxon &taxon)
{
    static const QRegularExpression words = pattern(
        uR"(\b(black|white|red|green|blue|yellow|brown|gr[ae]y|orange|pink|purple|violet|gold|silver|buff|olive|rust|)"
        R"(rufous|chestnut|cream|tan\b|tawny|scarlet|crimson|beige|dark|pale|bright|light|shin[yi]|gloss|iridescen|)"
        R"(transparen|transluc|spot|strip|streak|bar(s|red)?\b|band|patch|mottl|speckl|ring|dot|check|mask|round|oval|)"
        R"(square|rectang|triang|circ|cylind|spher|coni?[ce]|flat|curv|point|hook|fork|taper|long|short|tall|thin|thick|)"
        R"(slender|slim|stocky|stout|plump|narrow|wide|broad|small|large|tiny|big|huge|smooth|rough|fluff|fur|hair|scal[ey]|)"
        R"(spin[ey]|crisp|flak|layer|slice|top(ped|ping)|crust|sauce|wood|metal|glass|stone|brick|plastic|fabric|leather|)"
        R"(head|eye|ears?\b|bill|beak|crest|neck|throat|breast|belly|wing|tail|leg|feet|arms?\b|hand|horn|antler|fin(s|ned)?\b|)"
        R"(specul|supercil|crown|nape|rump|flank|cheek|lore|mantle|plum|feather|shell|lea[fv]|petal|stem|wheel|handle|window|door|roof|wall|floor|wear|hold|stand|sit))"_s);
    for (const QString &name : taxon.allNames())
        text.replace(u'-', u' ').remove(QString(name).replace(u'-', u' '), Qt::CaseInsensitive);
    return text.contains(words);
}

} // namespace

QString titleOf(Flaw flaw)
{
    switch (flaw) {
    case Flaw::Refusal:
        return Tr::tr("A refusal");
    case Flaw::CutOff:
        return Tr::tr("Cut off");
    case Flaw::NoLooks:
        return Tr::tr("Says nothing of looks");
    case Flaw::Duplicate:
        return Tr::tr("A duplicate");
    case Flaw::CloserToAnother:
        return Tr::tr("Closer to another class");
    case Flaw::Improper:
        break;
    }
    return Tr::tr("Stereotyped or offensive");
}

QList<std::optional<Flaw>> flawsInWording(const QList<Description> &descriptions, const Taxon &taxon)
{
    QList<std::optional<Flaw>> flaws;
    QSet<std::pair<int, QString>> seen;
    for (const Description &description : descriptions) {
        const std::pair key(description.level, nameKey(description.text));
        std::optional<Flaw> &flaw = flaws.emplaceBack();
        if (refuses(description.text))
            flaw = Flaw::Refusal;
        else if (breaksOff(description.text))
            flaw = Flaw::CutOff;
        else if (!tellsOfLooks(description.text, taxon))
            flaw = Flaw::NoLooks;
        else if (seen.contains(key))
            flaw = Flaw::Duplicate;
        if (description.isInForce())
            seen.insert(key);
    }
    return flaws;
}

} // namespace taxoscope
