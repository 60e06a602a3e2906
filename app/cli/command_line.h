// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/settings/option.h"

#include <functional>
#include <memory>
#include <optional>

namespace CLI { // NOLINT(readability-identifier-naming): CLI11's own name
class App;
}

namespace termfield {

class AnalysisError;
struct Inputs;

/// The program's exit statuses, which scripts rely on.
enum class ExitStatus {
    Done = 0,
    Unusable = 1, ///< An input cannot be used, or an output cannot be written.
    WrongUsage = 2,
    NewFindings = 3, ///< Only if the user asks for it.
};

/// NewFindings is thrown for --fail-on-new, once all the output is written.
class NewFindings : public Failure
{
public:
    using Failure::Failure;
};

/// Throws the error's message: as a UsageError if an option is to blame, else as a Failure.
[[noreturn]] void throwAsFailure(const AnalysisError& error, const Inputs& inputs);

using Command = std::function<void()>;

/// A Request is what the arguments ask for: to exit, to run a command, or to open the window.
struct Request {
    std::optional<int> exitStatus;
    Command command;
    QStringList files;
    bool opensExample = false;
};

/// Declares every command and option. Parsing with the result fills in the request.
std::unique_ptr<CLI::App> declareCommandLine(Request& request);

/// The language that the arguments name or imply, if they do. It must be known before they are
/// parsed, which may print help.
std::optional<QString> languageOf(int argc, char** argv);

/// Parses the arguments, and prints any help or usage error.
Request parseCommandLine(int argc, char** argv);

/// Runs the command, and turns whatever it throws into a message and an exit status.
int runCommand(const Command& command);

/// Prints the message on standard error, and returns the status.
int complain(const QString& message, ExitStatus status);

// Each adds its subcommand, which sets `chosen` if the arguments name it.
void addAnalyzeCommand(CLI::App& app, Command& chosen);
void addCompareCommand(CLI::App& app, Command& chosen);
void addReportCommand(CLI::App& app, Command& chosen);
void addFigureCommand(CLI::App& app, Command& chosen);
void addInspectCommand(CLI::App& app, Command& chosen);
void addOptimalSizeCommand(CLI::App& app, Command& chosen);
void addSimulateCommand(CLI::App& app, Command& chosen);
void addThesauriCommand(CLI::App& app, Command& chosen);
void addWorksheetCommand(CLI::App& app, Command& chosen);

} // namespace termfield
