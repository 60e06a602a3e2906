// SPDX-License-Identifier: GPL-3.0-only
// usage: write_reference TEMPLATE OUTPUT
// Fills in the man page or the bash completion from the program's own options, so that neither can
// go stale. It installs no translations, so the result is the same in every locale.
#include "app/cli/options.h"
#include "model/core/strings.h"
#include "model/io/output_file.h"

#include <QFile>

namespace termfield {
namespace {

QString roff(const std::string& text)
{
    QString escaped;
    for (const QChar character : toQString(text)) {
        if (character == u'\\') {
            escaped += u"\\e";
        } else if (character == u'-') {
            escaped += u"\\-";
        } else if (character == u'\'') {
            escaped += u"\\(aq";
        } else if (character == u',') {
            escaped += u",\\:"; // Lets long lists of choices break.
        } else {
            escaped += character;
        }
    }
    // A line that began with a full stop would be a request.
    return u"\\&"_s + escaped;
}

QString manOption(const CLI::Option& option)
{
    QString text = u".TP\n"_s;
    if (option.nonpositional()) {
        text += u"\\fB%1\\fR "_s.arg(roff(option.get_name(false, true)));
    }
    text += u"\\fI%1\\fR\n%2\n"_s.arg(roff(argumentText(option)), roff(option.get_description()));
    if (const std::string conditions = conditionsText(option); !conditions.empty()) {
        text += u"(%1)\n"_s.arg(roff(conditions));
    }
    return text;
}

/// Commands share whole groups of options. `firstUses` maps each to the command that showed it.
QString manOptions(const CLI::App& command, std::map<QString, QString>& firstUses)
{
    QString text;
    for (const std::string& group : command.get_groups()) {
        // Options without a group are left out of the help too; the footer explains them.
        if (group.empty()) {
            continue;
        }
        QString options;
        for (const CLI::Option* option : command.get_options()) {
            if (option->get_group() == group) {
                options += manOption(*option);
            }
        }
        const auto [use, isNew] = firstUses.try_emplace(options, roff(command.get_name()));
        if (group != command.get_help_ptr()->get_group()) {
            text += u".SS \"%1\"\n"_s.arg(roff(group));
        }
        text += isNew ? options : u"As for \\fB%1\\fR.\n"_s.arg(use->second);
    }
    if (!command.get_footer().empty()) {
        text += u".PP\n%1\n"_s.arg(roff(command.get_footer()));
    }
    return text;
}

QString manSections(const CLI::App& app)
{
    std::map<QString, QString> firstUses;
    QString text = u".SH OPTIONS\n"_s + manOptions(app, firstUses);
    for (const CLI::App* command : app.get_subcommands({})) {
        text += u".SH \"TERMFIELD %1\"\n%2.\n"_s.arg(
            roff(toQString(command->get_name()).toUpper().toStdString()),
            roff(command->get_description()));
        text += manOptions(*command, firstUses);
    }
    return text.trimmed();
}

/// The entries of a bash array, from "COMMAND OPTION" to the option's argument.
QString completionEntries(const CLI::App& app)
{
    std::vector<const CLI::App*> commands = app.get_subcommands({});
    commands.push_back(&app);
    QStringList entries;
    for (const CLI::App* command : commands) {
        for (const CLI::Option* option : command->get_options()) {
            for (const std::string& name : option->get_lnames()) {
                entries << u"['%1 --%2']='%3'"_s.arg(toQString(command->get_name()),
                                                     toQString(name),
                                                     toQString(argumentText(*option)));
            }
        }
    }
    return entries.join(u"\n        ");
}

void fillIn(const QString& templatePath, const QString& outputPath)
{
    QFile file(templatePath);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Failure(templatePath + u": "_s + file.errorString());
    }
    Request unused;
    const auto app = declareCommandLine(unused);
    QStringList commands;
    for (const CLI::App* command : std::as_const(*app).get_subcommands({})) {
        commands << toQString(command->get_name());
    }
    writeFile(outputPath, QString::fromUtf8(file.readAll())
                              .replace(u"@VERSION@"_s, QStringLiteral(TERMFIELD_VERSION))
                              .replace(u"@SECTIONS@"_s, manSections(*app))
                              .replace(u"@COMMANDS@"_s, commands.join(u' '))
                              .replace(u"['@OPTIONS@']=''"_s, completionEntries(*app))
                              .toUtf8());
}

} // namespace
} // namespace termfield

int main(int argc, char** argv)
{
    using namespace termfield;
    if (argc != 3) {
        return complain(u"usage: write_reference TEMPLATE OUTPUT"_s, ExitStatus::WrongUsage);
    }
    return runCommand([argv] { fillIn(QFile::decodeName(argv[1]), QFile::decodeName(argv[2])); });
}
