// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/options.h"

#include "model/core/language.h"
#include "model/core/strings.h"
#include "model/results/table_export.h"

#include <QFile>

namespace termfield {
namespace {

struct Options {
    Q_DECLARE_TR_FUNCTIONS(Options)
};

/// Goes by the type that each option shows in the help, so that no new option can be forgotten.
QStringList inputPathsOf(const CLI::App& command)
{
    QStringList paths;
    for (const CLI::Option* option : command.get_options()) {
        const QString type = toQString(option->get_type_name());
        if ((type.contains(u"FILE") || type.contains(u"PATH")) &&
            option->get_name() != "--output") {
            for (const QString& path : toPaths(option->results())) {
                // A thesaurus or corpus may have a format or a plus in front, and a set its name.
                paths << path << path.mid(path.startsWith(u'+') ? 1 : path.indexOf(u':') + 1)
                      << path.mid(path.indexOf(u'=') + 1);
            }
        }
    }
    paths.removeDuplicates();
    return paths;
}

} // namespace

// lupdate would take "CLI::" in a return type for the scope of the function's texts.
using CliOption = CLI::Option;

std::string argumentText(const CLI::Option& option)
{
    if (option.get_items_expected_max() == 0) {
        return {};
    }
    std::string text = option.get_type_name();
    // CLI11 puts a colon between the type's name, here empty, and the choices.
    if (text.starts_with(':')) {
        text.erase(0, 1);
    }
    if (option.get_expected_max() > 1 && !text.ends_with("...")) {
        text += option.get_delimiter() == ',' ? ",..." : " ...";
    }
    return text;
}

std::string conditionsText(const CLI::Option& option)
{
    QStringList parts;
    const auto list = [&parts](const QString& label, const std::set<CLI::Option*>& others) {
        QStringList names;
        for (const CLI::Option* other : others) {
            names << toQString(other->get_name());
        }
        // The set is in the order of addresses, which may differ from run to run.
        names.sort();
        if (!names.isEmpty()) {
            parts << label << names;
        }
    };
    // These are CLI11's own labels, which are in English like the rest of its frame.
    if (option.get_required()) {
        parts << u"REQUIRED"_s;
    }
    list(u"Needs:"_s, option.get_needs());
    list(u"Excludes:"_s, option.get_excludes());
    return parts.join(u' ').toStdString();
}

CLI::Validator numberWithin(Interval limits, bool isWhole)
{
    Option number;
    number.kind = isWhole ? Option::Kind::WholeNumber : Option::Kind::Number;
    number.limits = limits;
    const auto check = [number](std::string& text) {
        const QString problem = number.problem(toQString(text));
        text = problem.isEmpty() ? exactText(toQString(text).toDouble()).toStdString() : text;
        return problem.toStdString();
    };
    return {check, ""};
}

QStringList toPaths(const std::vector<std::string>& arguments)
{
    QStringList paths;
    for (const std::string& argument : arguments) {
        paths << QFile::decodeName(argument.c_str());
    }
    return paths;
}

CliOption* addLanguageOption(CLI::App& command)
{
    return command.add_option("--language")
        ->description(
            Options::tr("By default the system's, but English for JSON and --out").toStdString())
        ->check(CLI::IsMember(toStdStrings(languages())));
}

CliOption* addProjectOption(CLI::App& command, std::optional<std::string>& path,
                            const QString& help)
{
    const auto others = command.get_options();
    // Not excludes(), or every line of the help would say so.
    return addOption(command, "--project", path, "FILE", help)
        ->each([others](const std::string& /*path*/) {
            for (const CLI::Option* option : others) {
                if (option->count() > 0) {
                    throw CLI::ExcludesError("--project", option->get_name());
                }
            }
        });
}

void addCommonOptions(CLI::App& command, CommonOptions& options)
{
    options.command = command.get_name();
    command.parse_complete_callback([&] { options.inputPaths = inputPathsOf(command); });

    const std::size_t first = command.get_options().size();
    addOption(command, "--format", options.format, "",
              Options::tr("What to print; text by default"))
        ->check(CLI::IsMember({"text", "json"}));
    auto* out = addOption(command, "--out", options.outFolder, "DIR",
                          Options::tr("Also write the tables and summary.json to this folder"));
    addOption(command, "--tables", options.tableFormats, "",
              Options::tr("The formats of those tables; tsv by default"))
        ->delimiter(',')
        ->check(CLI::IsMember(toStdStrings(tableSuffixes())))
        ->needs(out);
    addOption(command, "--figures", options.figureFormats, "",
              Options::tr("Also write the figures there"))
        ->delimiter(',')
        ->check(CLI::IsMember({"png", "svg", "pdf"}))
        ->needs(out);
    addOption(command, "--figure-width", options.figure.millimetres.rwidth(), "MM",
              Options::tr("180 by default"), {millimetreLimits.low, millimetreLimits.high});
    addOption(command, "--figure-height", options.figure.millimetres.rheight(), "MM",
              Options::tr("120 by default"), {millimetreLimits.low, millimetreLimits.high});
    addOption(command, "--text-size", options.figure.textPoints, "POINTS",
              Options::tr("In figures; by default 9, or down to 6 in small ones"), {4, 24});
    addOption(command, "--dpi", options.figure.dpi, "N",
              Options::tr("Of PNG figures; 300 by default"), {dpiLimits.low, dpiLimits.high});
    command.add_flag_callback(
        "--no-titles", [&options] { options.figure.showsTitle = false; },
        Options::tr("Leave the titles off the figures").toStdString());
    command.add_flag("--dark-figures", options.figure.isDark,
                     Options::tr("Draw the figures on a dark ground").toStdString());
    addLanguageOption(command);
    addOption(command, "--seed", options.seed, "N", Options::tr("For random numbers; 1 by default"),
              {0, 9e15});
    addOption(command, "--threads", options.threads, "N",
              Options::tr("One for each core by default. Results do not depend on it"), {0, 1024});

    const auto all = command.get_options();
    for (std::size_t index = first; index < all.size(); ++index) {
        all[index]->group(Options::tr("Output").toStdString());
    }
}

} // namespace termfield
