// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "app/cli/options.h"

namespace termfield {

/// OptionArguments gives a command the flags of declared options, and keeps their values until
/// there is something to set them in.
class OptionArguments
{
    Q_DECLARE_TR_FUNCTIONS(OptionArguments)

public:
    /// With a prefix such as "before-", the flags are left out of the help.
    explicit OptionArguments(std::string prefix = {}) : m_prefix(std::move(prefix)) {}

    /// Adds the options' flags, under that group of the help or else among the command's own.
    void declare(CLI::App& command, const OptionList& options, const QString& group = {});
    /// Adds --for, which sets an option of a single input, and --no-split.
    void declareSingleInputs(CLI::App& command, const QString& group = {});

    /// The flags that were given, without the prefix, and their values.
    const std::map<std::string, QStringList>& given() const { return m_given; }

    // These throw UsageError and Failure.
    /// Sets those of the options that were given.
    void applyTo(const OptionList& options) const;
    /// Sets those that --for gave to the input of that path, or of that number from 1.
    void applyToInput(const OptionList& options, const QString& path, std::size_t number = 0) const;
    /// Refuses a --for that applyToInput() has had no use for.
    void checkInputs() const;

private:
    /// A SingleInput is what one --for says.
    struct SingleInput {
        QString input;
        QString flag;
        QString value;
        mutable bool isUsed = false;
    };

    CLI::Option* add(CLI::App& command, const Option& option);
    void putInGroup(CLI::Option* added, const QString& group) const;

    std::string m_prefix;
    std::map<std::string, QStringList> m_given;
    std::vector<SingleInput> m_singles;
    bool m_splitsSingles = true;
};

} // namespace termfield
