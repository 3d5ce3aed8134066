#pragma once

#include "engine/prompts/descriptions.h"
#include "engine/prompts/question.h"

namespace taxoscope {

/// What a method knows about one class.
struct Subject
{
    /// In the chosen style, falling back to the label.
    [[nodiscard]] QString nameOf(NodeId node) const;
    [[nodiscard]] QString name() const { return nameOf(leaf); }
    /// Such as "bird"; may be empty.
    [[nodiscard]] QString domain() const
    {
        return choice->domain.isEmpty() ? hierarchy->prompting().domain : choice->domain;
    }
    [[nodiscard]] QStringList descriptionTexts() const;

    const Hierarchy *hierarchy = nullptr;
    const MethodChoice *choice = nullptr;
    NodeId leaf = noNode;
    QList<Description> descriptions = {};
};

/// The texts that stand for a class, level by level. Most methods have one level.
using Prompts = QList<QStringList>;

/// A way to turn a class into texts. Each is defined in a file of `methods/`, and listed in `methods()`.
struct Method
{
    enum class Described : std::uint8_t { Never, Optionally, Always };

    /// How classes are grouped for the comparisons in further levels, which λ weighs.
    enum class Levels : std::uint8_t { One, ByTree, ByClusters };

    /// Whether a file with this tag is for this method.
    [[nodiscard]] bool takes(const QString &tag) const
    {
        return described != Described::Never
            && (tag.isEmpty() || tag == name || (levels == Levels::One && groups.contains(tag)));
    }
    [[nodiscard]] bool usesLambda() const { return levels != Levels::One; }

    QString name;
    /// Empty where the descriptions hold nothing for this class.
    std::function<Prompts(const Subject &)> prompts;
    std::function<QList<Question>(const Subject &)> questions = nullptr;
    Described described = Described::Never;
    /// The groups of descriptions that are its own, in a file that several methods have added to.
    QStringList groups = {};
    /// Where the method is published with one, that overrides the choice.
    std::optional<Ensemble> ensemble = std::nullopt;
    bool minimizesRisk = false;
    Levels levels = Levels::One;
};

[[nodiscard]] const std::vector<Method> &methods();
[[nodiscard]] QStringList methodNames();

/// `name` must be one of those.
[[nodiscard]] const Method &methodNamed(const QString &name);

} // namespace taxoscope
