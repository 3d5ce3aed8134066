#pragma once

#include "app/options.h"

#include <CLI/CLI.hpp>
#include <QStringList>

/// CLI11's options for Qt's types.
namespace taxoscope {

/// In the reverse order that CLI11 wants. It would read a folder named "[2024]" as a list, so a null hides the bracket.
[[nodiscard]] std::vector<std::string> argumentsOf(int argc, char **argv);

CLI::App &addCommand(CLI::App &parent, const std::string &name, const std::string &help, Command command,
                     Options &options);

CLI::Option *addText(CLI::App &app, const std::string &name, const std::string &help,
                     const std::function<void(const QString &)> &take);
CLI::Option *addPath(CLI::App &app, const std::string &name, const std::string &help, QString &path);
CLI::Option *addPaths(CLI::App &app, const std::string &name, const std::string &help, QStringList &paths);

/// Some of `allowed`, with commas between.
CLI::Option *addList(CLI::App &app, const std::string &name, const std::string &help, const QStringList &allowed,
                     const std::function<void(const QStringList &)> &take);

template<typename Value>
void addChoice(CLI::App &app, const std::string &name, const std::string &help, Value &value,
               const std::vector<std::pair<std::string, Value>> &choices)
{
    const auto take = [&value, choices](const QString &text) {
        value = std::ranges::find(choices, text.toStdString(), &std::pair<std::string, Value>::first)->second;
    };
    const std::string names = CLI::detail::join(choices, [](const auto &choice) { return choice.first; }, "|");
    addText(app, name, help, take)->type_name(names)->check(CLI::IsMember(choices).description(""));
}

} // namespace taxoscope
