// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "app/cli/command_line.h"
#include "model/core/strings.h"
#include "model/settings/option.h"
#include "views/plot/figure_export.h"

#include <CLI/CLI.hpp>

namespace termfield {

/// CommonOptions holds the options that every command has.
struct CommonOptions {
    std::string command;
    QStringList inputPaths; ///< Every file and folder that the command's arguments name to be read.

    std::string format = "text";
    std::optional<std::string> outFolder;
    std::vector<std::string> tableFormats{"tsv"};
    std::vector<std::string> figureFormats;

    ExportOptions figure;
    std::uint64_t seed = 1;
    unsigned threads = 0;
};

void addCommonOptions(CLI::App& command, CommonOptions& options);

CLI::Option* addLanguageOption(CLI::App& command);
/// Adds --project, which cannot be given with any option that the command has so far.
CLI::Option* addProjectOption(CLI::App& command, std::optional<std::string>& path,
                              const QString& help);

/// An option whose help is translated, and which takes one value each time that it is given.
template <typename Value>
CLI::Option* addOption(CLI::App& command, const char* name, Value& value, const char* typeName,
                       const QString& help)
{
    return command.add_option(name, value, help.toStdString())
        ->type_name(typeName)
        ->allow_extra_args(false);
}

/// Unlike CLI::Range, it refuses NaN. CLI11 would read 010 as octal and refuse 1e6, so this hands
/// each number on in plain digits.
CLI::Validator numberWithin(Interval limits, bool isWhole);

/// The same as above for a number within limits, or for an optional one or a list.
template <typename Value>
CLI::Option* addOption(CLI::App& command, const char* name, Value& value, const char* typeName,
                       const QString& help, Interval limits)
{
    constexpr bool isWhole =
        std::integral<Value> || requires { requires std::integral<typename Value::value_type>; };
    return addOption(command, name, value, typeName, help)
        ->transform(numberWithin(limits, isWhole));
}

/// Adds a subcommand from a class with declareOptions() and run().
template <typename Implementation>
void addCommand(CLI::App& app, const char* name, const QString& description, Command& chosen)
{
    const auto implementation = std::make_shared<Implementation>();
    CLI::App* command = app.add_subcommand(name, description.toStdString());
    implementation->declareOptions(*command);
    command->final_callback(
        [implementation, &chosen] { chosen = [implementation] { implementation->run(); }; });
}

/// What follows an option in help, such as FILE or {png,svg,pdf},... Empty for a flag.
std::string argumentText(const CLI::Option& option);

/// Whether an option is required, and which others it needs or excludes. Often empty.
std::string conditionsText(const CLI::Option& option);

QStringList toPaths(const std::vector<std::string>& arguments);

} // namespace termfield
