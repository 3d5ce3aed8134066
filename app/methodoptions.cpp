#include "app/methodoptions.h"

#include "app/optiontypes.h"
#include "engine/describing/publisheddescriptions.h"
#include "engine/net/llm/provider.h"
#include "engine/prompts/method.h"
#include "engine/prompts/methodjson.h"

#include <QRegularExpression>

#include <cmath>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// Takes "FILE" or "tag=FILE,tag=FILE". Only a known tag splits the text, so paths may hold commas.
QList<DescriptionFile> parseDescriptionFiles(const QString &text)
{
    const QString tags = (questionGroups() + methodNames()).join(u'|');
    const QRegularExpression tagged(u"^(%1)=(.*)"_s.arg(tags));
    QList<DescriptionFile> files;
    for (const QString &part : text.split(QRegularExpression(u",(?=(%1)=)"_s.arg(tags)))) {
        const QRegularExpressionMatch match = tagged.match(part);
        files.append(match.hasMatch() ? DescriptionFile{match.captured(2), match.captured(1)} : DescriptionFile{part});
    }
    return files;
}

template<auto field>
void copyField(MethodChoice &to, const MethodChoice &from)
{
    to.*field = from.*field;
}

template<auto field>
void copyAnswerField(MethodChoice &to, const MethodChoice &from)
{
    to.answers.*field = from.answers.*field;
}

void demand(bool holds, const std::string &option, const std::string &remedy)
{
    if (!holds)
        throw CLI::ValidationError(option, remedy);
}

} // namespace

void addQuestionOptions(CLI::App &app, Options &options)
{
    MethodChoice &method = options.method;
    addList(app, "--method", "How classes become texts", methodNames(),
            [&](const QStringList &names) { options.methods = names; });
    addList(app, "--groups", "The questions of haprompts to use", questionGroups(), [&](const QStringList &groups) {
        method.groups.removeIf([&](const QString &group) { return !groups.contains(group); });
    });
    addChoice(app, "--names", "Which name of each class to use", method.nameStyle, keysOf(method.nameStyle));
    addText(app, "--domain", "What all classes are a type of, such as bird",
            [&](const QString &text) { method.domain = text; });
}

void addDescriptionsOption(CLI::App &app, Options &options)
{
    addText(app, "--descriptions", "A file; several, as lp=A,ap=B,g=C or vcd=A,cupl=B; or the word published",
            [&](const QString &text) { options.descriptions += parseDescriptionFiles(text); })
        ->type_name("FILE")
        ->trigger_on_parse();
}

void addScoringOptions(CLI::App &app, Options &options)
{
    MethodChoice &method = options.method;
    addQuestionOptions(app, options);
    addDescriptionsOption(app, options);
    addChoice(app, "--ensemble", "How the texts of a class are combined", method.ensemble, keysOf(method.ensemble));
    app.add_flag("--crm", method.minimizesRisk, "Rank candidates by their expected distance from the truth");
    const auto addWeight = [&](const std::string &name, float &weight, const std::string &help) {
        app.add_option(name, weight, help)->check(CLI::Range(0., 1.).description(""))->capture_default_str();
    };
    addWeight("--lambda", method.lambda, "The weight of the first level in hiec and hiet");
    addWeight("--description-weight", method.blend.descriptions, "How far descriptions draw the names in auto");
    addWeight("--template-weight", method.blend.templates, "The share of the template in auto's names");
}

void addAliasesOption(CLI::App &app, Options &options)
{
    addPath(app, "--aliases", "A table with the columns alias,name, for matching folders to classes", options.aliases);
}

void addTuningOptions(CLI::App &app, Options &options)
{
    addPath(app, "--validation", "Labelled photos on which to choose auto's weights, or lambda", options.validation)
        ->type_name("FOLDER")
        ->excludes("--lambda", "--description-weight", "--template-weight");
    addAliasesOption(app, options);
}

void addLlmOptions(CLI::App &app, Options &options)
{
    std::vector<std::pair<std::string, QString>> names;
    for (const Provider &provider : providers())
        names.emplace_back(provider.name.toStdString(), provider.name);
    addChoice(app, "--provider", "The first is any server like OpenAI's, such as Ollama", options.llm.provider, names);
    addText(app, "--url", "The server's address, if not the provider's usual one",
            [&](const QString &url) { options.llm.url = url; });
    addText(app, "--llm", "The model's name at the provider", [&](const QString &name) { options.llm.model = name; });
}

void addConcurrencyOption(CLI::App &app, Options &options)
{
    app.add_option("--concurrency", options.concurrency, "Requests at a time")
        ->check(CLI::Range(1, 256).description(""))
        ->capture_default_str();
}

void addBatchOptions(CLI::App &app, Options &options)
{
    CLI::Option *economical = app.add_flag("--economical", options.economical, "Put many questions into one request");
    app.add_flag("--as-published", options.asPublished, "End a sentence at any full stop, even inside a number")
        ->excludes(economical);
}

MethodChoice Options::methodOver(MethodChoice base) const
{
    for (const auto copy : namedFields)
        copy(base, method);
    return base;
}

void settleMethods(const CLI::App &command, Options &options)
{
    const auto note = [&](const char *name, void (*copy)(MethodChoice &, const MethodChoice &)) {
        const CLI::Option *option = command.get_option_no_throw(name);
        if (option && !option->empty())
            options.namedFields.append(copy);
    };
    const bool asks = options.command == Command::ListQuestions || options.command == Command::Describe;
    if (asks) // a project's method may have no questions
        options.namedFields.append(copyField<&MethodChoice::name>);
    note("--method", copyField<&MethodChoice::name>);
    options.namesMethod = !options.namedFields.isEmpty();
    note("--groups", copyField<&MethodChoice::groups>);
    note("--names", copyField<&MethodChoice::nameStyle>);
    note("--domain", copyField<&MethodChoice::domain>);
    note("--ensemble", copyField<&MethodChoice::ensemble>);
    note("--crm", copyField<&MethodChoice::minimizesRisk>);
    note("--lambda", copyField<&MethodChoice::lambda>);
    note("--target-accuracy", copyAnswerField<&AnswerChoice::targetAccuracy>);
    note("--closed-set", copyAnswerField<&AnswerChoice::refuses>);
    note("--whole-frames", copyAnswerField<&AnswerChoice::looksCloser>);
    note("--no-bursts", copyAnswerField<&AnswerChoice::combinesBursts>);
    note("--no-learning", copyAnswerField<&AnswerChoice::learns>);
    note("--description-weight",
         [](MethodChoice &to, const MethodChoice &from) { to.blend.descriptions = from.blend.descriptions; });
    note("--template-weight",
         [](MethodChoice &to, const MethodChoice &from) { to.blend.templates = from.blend.templates; });

    MethodChoice &choice = options.method;
    choice.name = options.methods.first();
    demand(options.methods.size() == 1 || options.command == Command::Evaluate, "--method",
           "only evaluate takes several");
    demand(!std::isnan(choice.lambda + choice.blend.descriptions + choice.blend.templates), "a weight",
           "give a number from 0 to 1");
    const bool scores = options.command == Command::Identify || options.command == Command::Evaluate
        || options.command == Command::Explain || options.command == Command::Export;
    if (scores && !options.namesMethod && !options.project.isEmpty())
        return; // the method is the project's
    const bool choosesGroups =
        options.ablation || options.comparison == Preset::Ensembles || choice.groups != questionGroups();
    demand(!choosesGroups || options.methods.contains(u"haprompts"), "--method",
           "only haprompts has groups and both ensembles");
    if (asks)
        demand(methodNamed(choice.name).questions != nullptr, "--method", "choose one that uses descriptions");

    if (options.command == Command::Check)
        return;
    for (const DescriptionFile &file : options.descriptions) {
        const bool isPublished = file.path == publishedFiles;
        QStringList users = options.methods;
        users.removeIf([&](const QString &name) {
            return !methodNamed(name).takes(file.tag) || (isPublished && !hasPublishedDescriptions({name}));
        });
        demand(!users.isEmpty(), "--descriptions",
               "choose a --method that uses " + (isPublished ? "published descriptions" : file.path.toStdString()));
        users.removeAll(u"auto"_s); // it can use any
        demand(users.size() <= 1 || !file.tag.isEmpty() || isPublished, "--descriptions",
               "say which method each file is for, as in vcd=A,cupl=B");
    }
}

} // namespace taxoscope
