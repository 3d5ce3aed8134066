#include "tests/support/testing.h"

#include "engine/encoder/tokenizers/tokenizer.h"
#include "engine/prompts/descriptionfiles.h"
#include "engine/prompts/flaws.h"
#include "engine/prompts/recipe.h"

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

constexpr const char *pets = R"({"name": "root", "domain": "pet", "children": [
    {"name": "cats", "children": [
        {"name": "Felis catus", "scientificName": "Felis catus", "commonNames": {"en": "house cat"}}]},
    {"name": "guinea-pig", "scientificName": "Cavia porcellus", "commonNames": {"en": "cavy"}, "aliases": ["n01"]}]})";

HierarchyPtr load(const QByteArray &json = pets)
{
    return valueOf(HierarchySource{Scratch().write(u"tree.json"_s, json)}.load());
}

/// With the warnings about the files first.
Result<Recipe> recipeOf(MethodChoice choice, const QList<DescriptionFile> &files,
                        const HierarchyPtr &hierarchy = load())
{
    return loadDescriptions(files, hierarchy).and_then([&](const LoadedDescriptions &loaded) {
        choice.descriptions = loaded.sets;
        return Recipe::write(*hierarchy, choice).transform([&](const Recipe &recipe) {
            return Recipe{recipe.prompts, loaded.warnings + recipe.warnings};
        });
    });
}

/// Classes with "; " between, levels with " > ", and texts with "|".
QString promptsOf(const MethodChoice &choice, const QList<DescriptionFile> &files = {},
                  const HierarchyPtr &hierarchy = load())
{
    QStringList classes;
    for (const Prompts &prompts : valueOf(recipeOf(choice, files, hierarchy)).prompts) {
        QStringList levels;
        for (const QStringList &level : prompts)
            levels.append(level.join(u'|'));
        levels.removeAll(QString());
        classes.append(levels.join(u" > "));
    }
    return classes.join(u"; ");
}

QStringList questionsOf(const MethodChoice &choice, const HierarchyPtr &hierarchy = load())
{
    QStringList lines;
    for (const NodeId leaf : hierarchy->leaves()) {
        for (const Question &question : methodNamed(choice.name).questions({hierarchy.get(), &choice, leaf}))
            lines.append(question.group + u": "_s + question.text);
    }
    return lines;
}

} // namespace

class TestMethods : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void autoUsesNamesButNeverAliases()
    {
        QCOMPARE(promptsOf({}), u"house cat; guinea-pig|cavy");
        QCOMPARE(fitToTokenizer(u"guinea-pig"_s, Family::Siglip), u"guinea pig");
        QCOMPARE(fitToTokenizer(u"guinea-pig"_s, Family::Clip), u"guinea-pig");
        QCOMPARE(promptsOf({.nameStyle = NameStyle::Scientific}), u"Felis catus; Cavia porcellus");
    }

    void autoNamesTheClassInEveryDescription()
    {
        const Scratch scratch;
        const QString file =
            scratch.write(u"d.json"_s, R"({"house cat": ["Cats purr", {"text": "whiskers", "group": "own"}]})");
        QCOMPARE(promptsOf({}, {{file}}).section(u';', 0, 0), u"house cat > Cats purr > house cat, whiskers");
        QCOMPARE(promptsOf({}, {{file, u"vcd"_s}}).section(u';', 0, 0), u"house cat");
        QCOMPARE(promptsOf({.blend = {0.5F, 0}}, {{file}}).section(u';', 0, 0),
                 u"house cat > a photo of a house cat, a type of pet.");
    }

    void flagsFlawedWording()
    {
        const QList<std::pair<QString, std::optional<Flaw>>> cases{
            {u"A black-footed albatross has a dark bill"_s, std::nullopt},
            {u"a Black footed albatross has a dark bill."_s, Flaw::Duplicate},
            {u"The black footed albatross belongs to the family Diomedeidae"_s, Flaw::NoLooks},
            {u"It has a wingspan of about 6"_s, Flaw::CutOff},
            {u"Its marks include:1."_s, Flaw::CutOff},
            {u"It is brown with a white face and"_s, Flaw::CutOff},
            {u"It is brown (but paler when"_s, Flaw::CutOff},
            {u"It is brown, with a wingspan of 2.1 m."_s, std::nullopt},
            {u"I’m sorry, but I know no such brown bird."_s, Flaw::Refusal}};
        QList<Description> descriptions;
        for (const auto &[text, flaw] : cases) {
            descriptions.append({text});
            QVERIFY2(flawsInWording(descriptions, {u"black-footed albatross"_s}).last() == flaw, qPrintable(text));
        }
    }

    void clipUsesTheTemplatesOrTheDomain()
    {
        VERIFY_CONTAINS(promptsOf({u"clip"_s}), u"; a photo of a guinea-pig, a type of pet.");
        VERIFY_CONTAINS(promptsOf({.name = u"clip"_s, .domain = u"rodent"_s}), u"a type of rodent.");
        const HierarchyPtr tree =
            load(R"({"name": "r", "templates": ["a {}", "{name} art"], "children": [{"name": "%1"}]})");
        QCOMPARE(promptsOf({u"clip"_s}, {}, tree), u"a %1|%1 art");
    }

    void namesJoinsEachFeatureToThePlainPrompt()
    {
        const Scratch scratch;
        const QString file = scratch.write(u"d.json"_s, R"({"Guinea pig": ["guinea pig, which has no tail."]})");
        QCOMPARE(promptsOf({.name = u"names"_s, .nameStyle = NameStyle::Common}, {{file}}),
                 u"Here is a photo of the house cat.; Here is a photo of the cavy. cavy has no tail.");
    }

    void descriptionsKeepTheirLevelsAndGroups()
    {
        const Scratch scratch;
        const QString levels =
            scratch.write(u"levels.json"_s, R"({"house cat": [["a", "b"], [], ["c"]], "n01": ["d", ""]})");
        QCOMPARE(promptsOf({u"hiec"_s}, {{levels}}), u"a|b > c; d");

        const QList<DescriptionFile> files{
            {scratch.write(u"lp.json"_s, R"({"cavy": ["lp"]})"), u"lp"_s},
            {scratch.write(u"ap.json"_s, R"({"cavy": ["ap"], "house cat": ["ap"]})"), u"ap"_s},
            {levels, u"hiec"_s}};
        QCOMPARE(promptsOf({u"haprompts"_s}, files), u"ap; lp|ap");
        QCOMPARE(promptsOf({u"haprompts"_s, {}, {u"lp"_s}}, files), u"ap; lp");
    }

    void usesOnlyItsOwnAnswersThatFitTheTree()
    {
        const Scratch scratch;
        const QString file = scratch.write(
            u"d.json"_s, R"({"house cat": [{"text": "cupl", "group": "cupl"}, {"text": "vcd", "group": "vcd"},
            {"text": "off", "group": "vcd", "enabled": false},
            {"text": "moved", "group": "lp", "question": "How does house cat look differently from cavy?"},
            {"text": "outdated", "group": "g", "question": "Describe a picture of house cat."}]})");
        QCOMPARE(promptsOf({u"vcd"_s}, {{file}}).section(u';', 0, 0), u"vcd");
        QCOMPARE(promptsOf({u"haprompts"_s, {}, {u"ap"_s, u"g"_s}}, {{file}}).section(u';', 0, 0), u"moved");
        VERIFY_CONTAINS(errorOf(recipeOf({u"haprompts"_s, {}, {u"g"_s}}, {{file}})), u"needs descriptions");
    }

    void saysWhatDescriptionsLack()
    {
        const Scratch scratch;
        const auto write = [&](const QByteArray &json) {
            return recipeOf({u"vcd"_s}, {{scratch.write(u"d.json"_s, json)}});
        };
        const Recipe partial = valueOf(write(R"({"cavy": ["x"], "dodo": ["y"]})"));
        VERIFY_CONTAINS(partial.warnings.value(0), u"“dodo”");
        VERIFY_CONTAINS(partial.warnings.value(1), u"“house cat”");
        VERIFY_CONTAINS(partial.prompts.first().first().first(), u"a photo of a house cat");
        VERIFY_CONTAINS(errorOf(write(R"({"dodo": ["y"]})")), u"describes no class");
        VERIFY_CONTAINS(errorOf(write(R"({"cavy": [1]})")), u"see “cavy”");
        const QString untagged = scratch.write(u"all.json"_s, R"({"cavy": ["x"]})");
        VERIFY_CONTAINS(errorOf(recipeOf({u"haprompts"_s, {}, {u"g"_s}}, {{untagged}})), u"which group");
        VERIFY_CONTAINS(errorOf(recipeOf({u"cupl"_s}, {})), u"needs descriptions");
    }

    void asksThePublishedQuestions()
    {
        const QStringList all = questionsOf({.name = u"haprompts"_s, .nameStyle = NameStyle::Common});
        QCOMPARE(all.size(), 8);
        QCOMPARE(all[0], u"ap: How does house cat look differently from cavy?");
        QCOMPARE(all[1], u"g: What does house cat (a type of cats) look like?");
        QCOMPARE(all[4], u"lp: How does cavy look differently from cats?");
        QCOMPARE(all[6], u"g: Describe a picture of cavy.");
        QCOMPARE(questionsOf({u"haprompts"_s, {}, {u"lp"_s}}).size(), 2); // the cat falls back to AP
        QCOMPARE(questionsOf({u"cupl"_s}).count(u"cupl: Describe the pet guinea-pig."_s), 10);
        QVERIFY(questionsOf({u"vcd"_s}).last().endsWith(u"to tell there is a guinea-pig in a photo:\n-"));
    }

    void turnsAnswersIntoDescriptions()
    {
        const Question sentence{.group = {}, .text = {}, .form = Question::Form::Sentence};
        QCOMPARE(sentence.descriptionsIn(u" Wings of 6.5 cm, or 7. More."_s, {}, false),
                 QStringList(u"Wings of 6.5 cm, or 7"_s));
        QCOMPARE(sentence.descriptionsIn(u"Wings of 6.5 cm."_s, {}, true), QStringList(u"Wings of 6"_s));
        QCOMPARE(sentence.descriptionsIn(u"1. St. Kilda wrens are grey. More."_s, {}, false),
                 QStringList(u"1. St. Kilda wrens are grey"_s));
        QCOMPARE(sentence.descriptionsIn(u" ."_s, {}, false), QStringList());

        const Question features{.group = {}, .text = {}, .form = Question::Form::Features};
        const QStringList expected{u"owl, which is a round face."_s, u"owl, which has amber eyes."_s,
                                   u"owl, which can hover."_s};
        for (const QString &answer :
             {u"a round face\n- amber eyes.\n- can hover\n\nQ: next\n- no"_s,
              u"Sure!\n\n- Body:\n1. a round face\n2. **amber eyes**\n* can hover\nThat is all."_s})
            QCOMPARE(features.descriptionsIn(answer, u"owl"_s, false), expected);
    }

    void questionCountsEqualThePapers()
    {
        REQUIRE_SHARED_DATA();
        const QMap<QString, QList<qsizetype>> published{{u"cub-200"_s, {2262, 5249, 1200}},
                                                        {u"food-101"_s, {866, 1247, 606}},
                                                        {u"ucf-101"_s, {958, 1191, 504}},
                                                        {u"sun-324"_s, {7396, 1966, 2433}},
                                                        {u"imagenet"_s, {4616, 33492, 16839}}};
        for (const auto &[name, expected] : published.asKeyValueRange()) {
            const QStringList lines = questionsOf(
                {u"haprompts"_s}, valueOf(HierarchySource{sharedData(u"published/trees/%1.json"_s.arg(name))}.load()));
            QList<qsizetype> counts;
            for (const QString &group : questionGroups())
                counts.append(
                    std::ranges::count_if(lines, [&](const QString &line) { return line.startsWith(group + u':'); }));
            QCOMPARE(counts, expected);
        }
    }
};

QTEST_GUILESS_MAIN(TestMethods)
#include "tst_methods.moc"
