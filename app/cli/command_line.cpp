// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/command_line.h"

#include "app/cli/options.h"
#include "model/core/language.h"
#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/results/study_warnings.h"

#include <QFileInfo>
#include <QLocale>

#include <CLI/CLI.hpp>

#include <clocale>
#include <span>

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
    std::cerr << "termfield: " << withoutControls(message, u"\n").toStdString() << '\n';
    return static_cast<int>(status);
}

void throwAsFailure(const AnalysisError& error, const Inputs& inputs)
{
    using Kind = AnalysisError::Kind;
    const Kind kind = error.kind();
    if (kind == Kind::GraphTooLarge || kind == Kind::ClassNotLeaf || kind == Kind::SecondClass) {
        throw Failure(analysisErrorMessage(error, inputs));
    }
    throw UsageError(analysisErrorMessage(error, inputs));
}

std::unique_ptr<CLI::App> declareCommandLine(Request& request)
{
    auto app = std::make_unique<CLI::App>(
        CommandLine::tr("Shows whether an ontology fits the way it is used. Without a "
                        "command, it opens the window.")
            .toStdString(),
        "termfield");
    app->formatter(std::make_shared<HelpFormatter>());
    app->get_formatter()->label("Usage", CommandLine::tr("Usage").toStdString());
    app->set_help_flag("-h,--help", CommandLine::tr("Print this help and exit").toStdString());
    app->set_version_flag("--version", "Termfield " TERMFIELD_VERSION);
    auto* named = app->add_option_function<std::vector<std::string>>(
        "files", [&request](const auto& files) { request.files = toPaths(files); },
        CommandLine::tr("Files to open in the window").toStdString());
    named->type_name("FILE");
    app->add_flag("--example", request.opensExample,
                  CommandLine::tr("Open the built-in example in the window").toStdString())
        ->excludes(named);
    addLanguageOption(*app);
    app->require_subcommand(0, 1);
    addAnalyzeCommand(*app, request.command);
    addCompareCommand(*app, request.command);
    addReportCommand(*app, request.command);
    addFigureCommand(*app, request.command);
    addInspectCommand(*app, request.command);
    addOptimalSizeCommand(*app, request.command);
    addSimulateCommand(*app, request.command);
    addThesauriCommand(*app, request.command);
    addWorksheetCommand(*app, request.command);
    return app;
}

std::optional<QString> languageOf(int argc, char** argv)
{
    QStringList words;
    for (const char* argument : std::span(argv, argc)) {
        const QString word = QString::fromLocal8Bit(argument);
        words << (word.startsWith(u"--") ? word.split(u'=') : QStringList(word));
    }
    const auto valueOf = [&](QStringView option) {
        return words.contains(option) ? words.value(words.indexOf(option) + 1) : QString();
    };
    if (QString named = valueOf(u"--language"); languages().contains(named)) {
        return named;
    }
    // What programs read is the same on every computer.
    const bool isForPrograms = valueOf(u"--format") == u"json" || words.contains(u"--out");
    return isForPrograms ? std::optional(languages().front()) : std::nullopt;
}

Request parseCommandLine(int argc, char** argv)
{
    // The application object has set the C locale, in which CLI11 reads numbers.
    std::setlocale(LC_NUMERIC, "C"); // NOLINT(concurrency-mt-unsafe): no other thread exists yet
    Request request;
    const auto app = declareCommandLine(request);
    try {
        app->parse(argc, argv);
    } catch (const CLI::Success& helpOrVersion) {
        request.exitStatus = app->exit(helpOrVersion);
        return request;
    } catch (const CLI::ParseError& error) {
        const QString message = QString::fromUtf8(error.what());
        request.exitStatus = complainOfUsage(message.startsWith(u": ") ? message.mid(2) : message);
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
    QLocale::setDefault(fileLocale());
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
