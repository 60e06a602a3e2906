// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/option_arguments.h"

namespace termfield {
namespace {

bool splitsLists(const CLI::App& command)
{
    const CLI::Option* flag = command.get_option_no_throw("--no-split");
    return !flag || flag->count() == 0;
}

QStringList splitAtCommas(const QStringList& words)
{
    QStringList values;
    for (const QString& word : words) {
        values << word.split(u',', word.isEmpty() ? Qt::KeepEmptyParts : Qt::SkipEmptyParts);
    }
    return values;
}

void setGivenValues(const Option& option, QStringList values)
{
    if (option.accumulates) {
        values.removeAll(QString());
        values = option.values() + values;
        values.removeDuplicates();
    }
    option.setValues(values);
}

} // namespace

auto OptionArguments::add(CLI::App& command, const Option& option) -> CLI::Option*
{
    const std::string name = "--" + m_prefix + option.flag;
    const std::string flag = option.flag;
    if (option.kind == Option::Kind::Switch) {
        return command.add_flag_callback(name, [this, flag] { m_given[flag] = {u"true"_s}; });
    }
    if (option.takesSeveral()) {
        return command.add_option_function<std::vector<std::string>>(
            name, [this, flag, &command, isList = option.kind == Option::Kind::List](
                      const std::vector<std::string>& words) {
                m_given[flag] =
                    isList && splitsLists(command) ? splitAtCommas(toPaths(words)) : toPaths(words);
            });
    }
    CLI::Option* added =
        command.add_option_function<std::string>(name, [this, flag](const std::string& word) {
            if (!word.empty()) {
                m_given[flag] = toPaths({word});
            }
        });
    const std::vector<std::string> choices = toStdStrings(option.choices);
    if (option.kind != Option::Kind::Choice) {
        // CLI11 does not name an option that is hidden from the help.
        const std::string lead = m_prefix.empty() ? "" : name + ": ";
        return added->check([option, lead](const std::string& word) {
            const std::string problem = option.problem(toQString(word)).toStdString();
            return problem.empty() ? problem : lead + problem;
        });
    }
    // Choices that are too many for the help have a name that stands for them.
    return option.argument.empty()
               ? added->check(CLI::IsMember(choices))
               : added->transform(CLI::IsMember(choices, CLI::ignore_case).description(""));
}

void OptionArguments::putInGroup(CLI::Option* added, const QString& group) const
{
    if (!m_prefix.empty() || !group.isEmpty()) {
        added->group(m_prefix.empty() ? group.toStdString() : "");
    }
}

void OptionArguments::declare(CLI::App& command, const OptionList& options, const QString& group)
{
    for (const Option& option : options) {
        // Thesauri and corpora may have an option in common, which is then one flag.
        if (option.flag.empty() || option.flag == "as" ||
            command.get_option_no_throw("--" + m_prefix + option.flag)) {
            continue;
        }
        CLI::Option* added = add(command, option)->description(option.help.toStdString());
        added->type_name(option.argument)->allow_extra_args(false);
        if (!option.excludes.empty()) {
            added->excludes("--" + m_prefix + option.excludes);
        }
        putInGroup(added, group);
    }
}

void OptionArguments::declareSingleInputs(CLI::App& command, const QString& group)
{
    const auto keep = [this, &command](const std::vector<std::string>& arguments) {
        const QStringList words = toPaths(arguments);
        for (qsizetype index = 0; index + 1 < words.size(); index += 2) {
            const QString& setting = words[index + 1];
            m_singles.push_back(
                {words[index], setting.section(u'=', 0, 0), setting.section(u'=', 1)});
        }
        m_splitsSingles = splitsLists(command);
    };
    CLI::Option* added = command.add_option_function<std::vector<std::string>>(
        "--" + m_prefix + "for", keep,
        tr("Read one input with an option of its own, as in --for a.tsv as=table").toStdString());
    putInGroup(added->type_name("INPUT OPTION=VALUE")->type_size(2)->allow_extra_args(false),
               group);
    if (m_prefix.empty()) {
        added =
            command.add_flag("--no-split")
                ->description(
                    tr("Keep the commas in names; repeat an option to give several").toStdString());
        putInGroup(added, group);
    }
}

void OptionArguments::applyTo(const OptionList& options) const
{
    // Switches go first, so that --exclude-evidence ND overrules --keep-nd.
    for (const bool wantsSwitches : {true, false}) {
        for (const Option& option : options) {
            if (m_given.contains(option.flag) &&
                (option.kind == Option::Kind::Switch) == wantsSwitches) {
                setGivenValues(option, m_given.at(option.flag));
            }
        }
    }
}

void OptionArguments::applyToInput(const OptionList& options, const QString& path,
                                   std::size_t number) const
{
    for (const Option& option : options) {
        QStringList values;
        for (const SingleInput& single : m_singles) {
            if (single.flag != toQString(option.flag) ||
                (single.input != path &&
                 (number == 0 || single.input != QString::number(number)))) {
                continue;
            }
            single.isUsed = true;
            const bool isOn = option.kind == Option::Kind::Switch && single.value.isEmpty();
            values = (option.takesSeveral() ? values : QStringList())
                     << (isOn ? u"true"_s : single.value);
            if (const QString problem = option.problem(values.back()); !problem.isEmpty()) {
                throw UsageError(u"--for %1 %2: %3"_s.arg(single.input, single.flag, problem));
            }
        }
        if (!values.isEmpty()) {
            setGivenValues(option, option.kind == Option::Kind::List && m_splitsSingles
                                       ? splitAtCommas(values)
                                       : values);
        }
    }
}

void OptionArguments::checkInputs() const
{
    for (const SingleInput& single : m_singles) {
        if (!single.isUsed) {
            throw UsageError(tr("--for: “%1” is not an input that has the option “%2”.")
                                 .arg(single.input, single.flag));
        }
    }
}

} // namespace termfield
