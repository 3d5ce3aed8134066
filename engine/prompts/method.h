#pragma once

#include "engine/base/language.h"
#include "engine/prompts/methodchoice.h"
#include "engine/prompts/question.h"

namespace taxoscope {

/// What a method knows about one class.
struct Subject
{
    /// With those descriptions of the choice that its method uses.
    [[nodiscard]] static Subject of(const Hierarchy &hierarchy, const MethodChoice &choice, NodeId leaf);

    /// The leaves below a node, without descriptions.
    [[nodiscard]] static QList<Subject> all(const Hierarchy &hierarchy, const MethodChoice &choice,
                                            NodeId top = rootNode);

    /// In the chosen style, falling back to the label.
    [[nodiscard]] QString nameOf(NodeId node) const;
    [[nodiscard]] QString name() const { return nameOf(leaf); }
    /// Such as "bird"; may be empty.
    [[nodiscard]] QString domain() const
    {
        return choice->domain.isEmpty() ? hierarchy->prompting().domain : choice->domain;
    }
    /// The hierarchy's, else one that names the domain. Each has "{name}".
    [[nodiscard]] QStringList templates() const;
    [[nodiscard]] QStringList descriptionTexts() const;

    const Hierarchy *hierarchy = nullptr;
    const MethodChoice *choice = nullptr;
    NodeId leaf = noNode;
    QList<Description> descriptions = {};
};

/// The texts that stand for a class, level by level. Most methods have one level; `auto` has parts instead.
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
    /// Whether a description is of its kind, switched on or not.
    [[nodiscard]] bool takes(const DescriptionSet &set, const Description &description) const;
    [[nodiscard]] bool hasEnsembles() const { return !ensemble && !blendsParts; }
    [[nodiscard]] bool usesLambda() const { return levels != Levels::One; }

    QString name;
    /// One sentence for the user.
    Phrase summary;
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
    /// Its prompts are the `BlendParts`, and it takes descriptions of any group.
    bool blendsParts = false;
    /// The prompt that a description becomes.
    std::function<QString(const Subject &, const QString &)> phrase = [](const Subject &, const QString &text) {
        return text;
    };
};

[[nodiscard]] const std::vector<Method> &methods();
[[nodiscard]] QStringList methodNames();

/// `name` must be one of those.
[[nodiscard]] const Method &methodNamed(const QString &name);

} // namespace taxoscope
