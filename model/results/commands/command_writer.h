// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/commands/shell_command.h"
#include "model/settings/option.h"

namespace termfield {

/// A CommandWriter spells declared options as a command line for a POSIX shell.
class CommandWriter
{
    Q_DECLARE_TR_FUNCTIONS(CommandWriter)

public:
    /// How files are named. A command that is handed to others should not tell where they lie.
    enum class Paths { Absolute, NamesOnly };

    /// An Input is a file as the command names it, with its own options.
    struct Input {
        QString name;
        OptionList options;
    };

    CommandWriter(const QString& command, Paths paths);

    /// The name under which the command refers to that file.
    QString pathOf(const QString& path);
    void addWord(const QString& word);
    /// Adds a flag with its value, unless the value is empty.
    void add(const QString& flag, const QString& value);
    /// Adds the options that are not at their defaults. A prefix is "before-" or "after-".
    void add(const OptionList& options, const QString& prefix = {});
    /// If the inputs agree on that option, adds it under that flag and resets it in each.
    void addShared(std::span<const Input> inputs, std::string_view option, const QString& flag);
    /// Adds a --for for each option that is not at its default.
    void addSingly(std::span<const Input> inputs, const QString& prefix = {});
    /// Gives a reason why no command reproduces the result.
    void addObstacle(const QString& sentence) { m_obstacles << sentence; }

    ShellCommand finish(const Checksums& checksums = {}) const;

private:
    /// An Argument is some words, and then a value that is written once for each of `values`,
    /// unless they form a list.
    struct Argument {
        QStringList words;
        QStringList values = {};
        bool isList = false;
        QString valuePrefix = {};
    };

    void addOption(const QStringList& words, const Option& option, const QString& valuePrefix = {});

    std::vector<Argument> m_arguments;
    Paths m_paths;
    QStringList m_files; ///< Those that it names.
    QStringList m_obstacles;
};

} // namespace termfield
