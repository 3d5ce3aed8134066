#pragma once

#include "engine/base/embedding.h"

#include <QStringList>

#include <span>

namespace taxoscope {

enum class Realm : std::uint8_t { Scenery, Animal, Person, Vehicle, Plant, Food, Place, Object };

/// Whether a trail camera is put up for it.
[[nodiscard]] inline bool isCreature(Realm realm)
{
    return realm == Realm::Animal || realm == Realm::Person || realm == Realm::Vehicle;
}

/// A picture's best logits among everyday words.
struct Glance
{
    /// Above zero, an animal, a person or a vehicle stands out from its setting.
    [[nodiscard]] float presence() const { return creature - scenery; }

    float scenery = 0;
    float creature = 0;
    /// Anything but scenery, and its realm.
    float thing = 0;
    Realm realm = Realm::Object;
    /// As by infrared light.
    bool isColourless = false;
};

/// A fixed vocabulary of scenery and common things. No score is high or low in itself, so these are the rivals that
/// tell whether a class really matches. Immutable.
class Everyday
{
public:
    struct Membership
    {
        Realm realm = Realm::Object;
        /// The class is the realm itself, such as "animal".
        bool isWhole = false;
    };

    [[nodiscard]] static QStringList texts();

    Everyday(std::span<const Embedding> ofTexts, float logitScale);

    [[nodiscard]] std::vector<Glance> glanceAt(std::span<const Embedding *const> pictures) const;
    /// For a matrix of class vectors.
    [[nodiscard]] std::vector<Membership> sort(std::span<const float> classes) const;

private:
    float m_logitScale;
    std::size_t m_width;
    std::vector<float> m_matrix;
    /// From colour photos to those without.
    Embedding m_towardGrey;
    /// By word, its mean cosine to all of them. Vague words are near to any text, which must not count.
    std::vector<float> m_vagueness;
};

} // namespace taxoscope
