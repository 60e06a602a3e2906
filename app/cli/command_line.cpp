// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/command_line.h"

#include "app/cli/options.h"
#include "model/qt/study_warnings.h"

#include <QFileInfo>
#include <QLocale>

#include <CLI/CLI.hpp>

namespace termfield {
namespace {

struct CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

/// CLI11 would write a list as "NAME,... ...", and choices as ":{a,b}".
class HelpFormatter : public CLI::Formatter
{
public:
    std::string make_option_opts(const CLI::Option* option) const override
    {
        std::string text;
        for (const std::string& part : {argumentText(*option), conditionsText(*option)}) {
            if (!part.empty()) {
                text += ' ' + part;
            }
        }
        return text;
    }
};

int complainOfUsage(const QString& message)
{
    return complain(message + u'\n' + CommandLine::tr("Add --help to see the options."),
                    ExitStatus::WrongUsage);
}

} // namespace

int complain(const QString& message, ExitStatus status)
{
    std::cerr << "termfield: " << message.toStdString() << '\n';
    return static_cast<int>(status);
}

void throwRefusal(const Refusal& refusal, const Inputs& inputs)
{
    using Kind = Refusal::Kind;
    const Kind kind = refusal.kind();
    if (kind == Kind::GraphTooLarge || kind == Kind::ClassNotLeaf || kind == Kind::SecondClass) {
        throw Failure(refusalMessage(refusal, inputs));
    }
    throw UsageError(refusalMessage(refusal, inputs));
}

std::unique_ptr<CLI::App> declareCommandLine(Request& request)
{
    auto app = std::make_unique<CLI::App>(
        CommandLine::tr("Shows whether an ontology fits the way it is used. Without a "
                        "command, it opens the window.")
            .toStdString(),
        "termfield");
    app->formatter(std::make_shared<HelpFormatter>());
    app->set_version_flag("--version", "Termfield " TERMFIELD_VERSION);
    auto* named = app->add_option_function<std::vector<std::string>>(
        "files", [&request](const auto& files) { request.files = toPaths(files); },
        CommandLine::tr("Files to open in the window").toStdString());
    named->type_name("FILE");
    app->add_flag("--example", request.opensExample,
                  CommandLine::tr("Open the built-in example in the window").toStdString())
        ->excludes(named);
    app->require_subcommand(0, 1);
    addAnalyzeCommand(*app, request.command);
    addCompareCommand(*app, request.command);
    addReportCommand(*app, request.command);
    addInspectCommand(*app, request.command);
    addOptimalSizeCommand(*app, request.command);
    addSimulateCommand(*app, request.command);
    addThesauriCommand(*app, request.command);
    return app;
}

Request parseCommandLine(int argc, char** argv)
{
    Request request;
    const auto app = declareCommandLine(request);
    try {
        app->parse(argc, argv);
    } catch (const CLI::Success& helpOrVersion) {
        request.exitStatus = app->exit(helpOrVersion);
        return request;
    } catch (const CLI::ParseError& error) {
        request.exitStatus = complainOfUsage(QString::fromUtf8(error.what()));
        return request;
    }

    if (request.command && (request.opensExample || !request.files.isEmpty())) {
        request.exitStatus = complainOfUsage(CommandLine::tr("The command must come first."));
    } else if (!request.files.isEmpty() && !QFileInfo::exists(request.files.front())) {
        request.exitStatus = complainOfUsage(
            CommandLine::tr("“%1” is neither a command nor a file.").arg(request.files.front()));
    }
    return request;
}

int runCommand(const Command& command)
{
    // Output is the same on every computer.
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    try {
        command();
        return static_cast<int>(ExitStatus::Done);
    } catch (const NewFindings& found) {
        return complain(found.message(), ExitStatus::NewFindings);
    } catch (const UsageError& error) {
        return complainOfUsage(error.message());
    } catch (...) {
        return complain(describeCurrentException(), ExitStatus::Unusable);
    }
}

} // namespace termfield
