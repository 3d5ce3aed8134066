#include "engine/scoring/everyday.h"

#include "engine/scoring/dotproducts.h"

#include <algorithm>
#include <numeric>
#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

struct Word
{
    QString text;
    Realm realm;
    bool isWholeRealm;
    bool isSought;
};

/// Bare words: a phrase such as "an empty trail camera picture" matches the camera, with an animal or without.
std::vector<Word> makeWords()
{
    std::vector<Word> words;
    const auto add = [&](Realm realm, const QString &head, const QString &others, bool isSought = false) {
        if (!head.isEmpty())
            words.push_back({head, realm, true, isSought});
        for (const QString &text : others.split(u','))
            words.push_back({text, realm, false, isSought});
    };
    add(Realm::Scenery, {},
        u"forest,forest floor,leaf litter,undergrowth,tree trunks,branches,meadow,grass,bare earth,savanna,desert,"
        "path,rocks,snow,river,water,sky,mountains,darkness,fog,night"_s);
    add(Realm::Animal, u"animal"_s,
        u"mammal,dog,cat,horse,cattle,deer,antelope,bear,monkey,rodent,fox,pig,sheep,elephant,rabbit,weasel,kangaroo,"
        "bird,songbird,seabird,duck,bird of prey,wading bird,lizard,snake,turtle,frog"_s,
        true);
    add(Realm::Animal, {}, u"bat,whale,fish,insect,butterfly,beetle,spider,crab,snail,jellyfish,coral"_s);
    add(Realm::Person, u"person"_s, u"man,woman,child,hiker"_s, true);
    add(Realm::Vehicle, u"vehicle"_s, u"car,truck,bicycle"_s, true);
    add(Realm::Vehicle, {}, u"boat,aircraft,train"_s);
    add(Realm::Plant, u"plant"_s, u"flower,wildflower,garden flower,potted plant,cactus,fern,tree,mushroom"_s);
    add(Realm::Food, u"food"_s, u"fruit,vegetables,plate of food,dessert,bread,soup,salad,meat dish,sandwich,drink"_s);
    add(Realm::Place, {}, u"building,street,room,shop"_s);
    add(Realm::Object, {},
        u"furniture,floor tile,clothing,toy,tool,machine,electronic device,musical instrument,container,"
        "kitchen utensil,sign,screenshot,page of text,fabric"_s);
    return words;
}

const std::vector<Word> &words()
{
    static const std::vector<Word> all = makeWords();
    return all;
}

} // namespace

QStringList Everyday::texts()
{
    return (words() | std::views::transform(&Word::text) | std::ranges::to<QStringList>())
        << u"a black and white photo"_s << u"a colour photo"_s;
}

Everyday::Everyday(std::span<const Embedding> ofTexts, float logitScale)
    : m_logitScale(logitScale)
    , m_width(ofTexts.front().size())
    , m_matrix(std::from_range, ofTexts.first(words().size()) | std::views::join)
    , m_towardGrey(std::from_range, std::views::zip_transform(std::minus(), ofTexts[words().size()], ofTexts.back()))
{
    const std::vector<float> shares = dotProducts(m_matrix, m_matrix, m_width, 1 / static_cast<float>(words().size()));
    for (const auto row : shares | std::views::chunk(words().size()))
        m_vagueness.push_back(std::reduce(row.begin(), row.end()));
}

std::vector<Glance> Everyday::glanceAt(std::span<const Embedding *const> pictures) const
{
    constexpr float lowest = std::numeric_limits<float>::lowest();
    const std::vector<float> logits = dotProducts(matrixOf(pictures), m_matrix, m_width, m_logitScale);
    std::vector<Glance> glances;
    for (const auto &[picture, row] : std::views::zip(pictures, logits | std::views::chunk(words().size()))) {
        Glance &glance = glances.emplace_back(lowest, lowest, lowest);
        glance.isColourless = m_logitScale * dot(*picture, m_towardGrey) > 2;
        for (const auto &[word, logit] : std::views::zip(words(), row)) {
            if (word.realm == Realm::Scenery)
                glance.scenery = std::max(glance.scenery, logit);
            else if (logit > glance.thing)
                std::tie(glance.thing, glance.realm) = std::pair(logit, word.realm);
            if (word.isSought)
                glance.creature = std::max(glance.creature, logit);
        }
    }
    return glances;
}

std::vector<Everyday::Membership> Everyday::sort(std::span<const float> classes) const
{
    constexpr float synonymous = 0.93F;
    const std::vector<float> cosines = dotProducts(classes, m_matrix, m_width, 1);
    std::vector<Membership> memberships;
    for (const std::span<const float> row : cosines | std::views::chunk(words().size())) {
        const auto places = std::views::iota(std::size_t{0}, row.size());
        const std::size_t nearest = std::ranges::max(places, {}, [&](std::size_t word) { return row[word]; });
        const std::size_t telling =
            std::ranges::max(places, {}, [&](std::size_t word) { return row[word] - m_vagueness[word]; });
        const bool isWhole = words()[nearest].isWholeRealm && row[nearest] > synonymous;
        memberships.push_back({words()[isWhole ? nearest : telling].realm, isWhole});
    }
    return memberships;
}

} // namespace taxoscope
