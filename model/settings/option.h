// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/settings/project_fields.h"

#include <functional>

namespace termfield {

/// A UsageError says that options are wrong, or do not go together.
class UsageError : public Failure
{
public:
    using Failure::Failure;
};

/// OptionNames says what an option is called in each place. An empty name keeps it out of there.
struct OptionNames {
    std::string key;           ///< In projects and JSON. Dots lead into inner objects.
    std::string flag = {};     ///< On the command line, without its dashes.
    std::string argument = {}; ///< What the help shows after the flag. FILE marks an input's path.
    QString help = {};
    /// In the plain form and the export record. An option with a control of its own has none.
    QString label = {};
    /// For a filter in force, as in "since %1". By default it is made from the label.
    QString phrase = {};
    /// What the plain form calls the choices, in their order. By default it shows their keywords.
    QStringList choiceTitles = {};
};

/// An Option is one declared option, bound to the member that holds its value. It must not outlive
/// that member. Everything but the project sees the value as the command line spells it.
struct Option : OptionNames {
    Q_DECLARE_TR_FUNCTIONS(Option)

public:
    enum class Kind {
        Switch, ///< It has the one value "true", or none.
        Number,
        WholeNumber,
        Choice,
        Date,
        Text,
        List,     ///< Its values are separated by commas.
        Repeated, ///< Its flag is given once for each value.
    };

    Kind kind = Kind::Text;
    std::function<QStringList()> values = {};
    /// The reverse of values(), for values without a problem(). May throw Failure.
    std::function<void(const QStringList&)> setValues = {};
    /// Reads the member from that key of a project, or writes it there.
    std::function<void(ProjectFields&, const char*)> exchange = {};
    Interval limits = {};
    QStringList choices = {};
    QStringList defaults = {};
    bool accumulates = false;  ///< Values from the command line add to those that it has.
    std::string excludes = {}; ///< The flag of an earlier option that cannot be given with it.

    bool isDefault() const { return values() == defaults; }
    bool takesSeveral() const { return kind == Kind::List || kind == Kind::Repeated; }
    /// Why the option cannot take that value; empty if it can.
    QString problem(const QString& value) const;
};

using OptionList = std::vector<Option>;

/// The options, each with the value of its counterpart as its default.
OptionList withDefaults(OptionList options, const OptionList& counterparts);
template <typename Owner>
OptionList withDefaults(Owner& owner, OptionList (*declare)(Owner&))
{
    Owner usual;
    return withDefaults(declare(owner), declare(usual));
}

/// The list must have an option with that flag.
const Option& optionWithFlag(const OptionList& options, std::string_view flag);
/// Reads or writes those that have a key.
void exchangeOptions(ProjectFields& fields, const OptionList& options);
QJsonObject optionsJson(const OptionList& options);

/// The shortest text that gives the same number back.
QString exactText(double value);
/// Why the text is no number within the limits; empty if it is one.
QString numberProblem(const QString& text, Interval limits);

} // namespace termfield
