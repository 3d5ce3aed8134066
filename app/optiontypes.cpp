#include "app/optiontypes.h"

namespace taxoscope {
namespace {

QString textOf(const std::string &argument)
{
    return QString::fromStdString(argument).remove(QChar::Null);
}

} // namespace

std::vector<std::string> argumentsOf(int argc, char **argv)
{
    std::vector<std::string> arguments(std::reverse_iterator(argv + argc), std::reverse_iterator(argv + 1));
    for (std::string &argument : arguments) {
        if (argument.ends_with(']'))
            argument += '\0';
    }
    return arguments;
}

CLI::Option *addText(CLI::App &app, const std::string &name, const std::string &help,
                     const std::function<void(const QString &)> &take)
{
    return app.add_option_function<std::string>(name, [take](const std::string &text) { take(textOf(text)); }, help);
}

CLI::Option *addPath(CLI::App &app, const std::string &name, const std::string &help, QString &path)
{
    return addText(app, name, help, [&path](const QString &text) { path = text; })->type_name("FILE");
}

CLI::Option *addPaths(CLI::App &app, const std::string &name, const std::string &help, QStringList &paths)
{
    return app
        .add_option_function<std::vector<std::string>>(
            name,
            [&paths](const std::vector<std::string> &texts) {
                for (const std::string &text : texts)
                    paths.append(textOf(text));
            },
            help)
        ->type_name("");
}

CLI::Option *addList(CLI::App &app, const std::string &name, const std::string &help, const QStringList &allowed,
                     const std::function<void(const QStringList &)> &take)
{
    const std::string choices = allowed.join(u", ").toStdString();
    return addText(app, name, help + ": " + choices,
                   [=](const QString &text) {
                       QStringList items = text.toLower().remove(u' ').split(u',');
                       items.removeDuplicates();
                       for (const QString &item : items) {
                           if (!allowed.contains(item))
                               throw CLI::ValidationError(name, item.toStdString() + " is not one of " + choices);
                       }
                       take(items);
                   })
        ->type_name("NAMES");
}

CLI::App &addCommand(CLI::App &parent, const std::string &name, const std::string &help, Command command,
                     Options &options)
{
    return *parent.add_subcommand(name, help)->callback([&options, command] { options.command = command; });
}

} // namespace taxoscope
