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

/// Scripts rely on these.
enum class ExitStatus {
    Done = 0,
    Unusable = 1, ///< An input cannot be used, or an output cannot be written.
    WrongUsage = 2,
    NewFindings = 3, ///< Only if the user asks for it.
};

/// Thrown once all the output is written.
class NewFindings : public Failure
{
public:
    using Failure::Failure;
};

/// As a UsageError if an option is to blame, and otherwise as a Failure.
[[noreturn]] void throwAsFailure(const AnalysisError& error, const Inputs& inputs);

using Command = std::function<void()>;

/// What the arguments ask for: to exit at once, to run a command, or else to open the window.
struct Request {
    std::optional<int> exitStatus;
    Command command;
    QStringList files;
    bool opensExample = false;
};

/// Every command and option. Parsing with it fills in the request.
std::unique_ptr<CLI::App> declareCommandLine(Request& request);

/// The language that the arguments name or imply, if they do. It must be known before they are
/// parsed, which may print help.
std::optional<QString> languageOf(int argc, char** argv);

/// Prints help and usage errors itself.
Request parseCommandLine(int argc, char** argv);

/// Turns whatever the command throws into a message and an exit status.
int runCommand(const Command& command);

/// Prints the message on standard error, and returns the status.
int complain(const QString& message, ExitStatus status);

// Each adds its subcommand, which sets `chosen` if the arguments name it.
void addAnalyzeCommand(CLI::App& app, Command& chosen);
void addCompareCommand(CLI::App& app, Command& chosen);
void addReportCommand(CLI::App& app, Command& chosen);
void addInspectCommand(CLI::App& app, Command& chosen);
void addOptimalSizeCommand(CLI::App& app, Command& chosen);
void addSimulateCommand(CLI::App& app, Command& chosen);
void addThesauriCommand(CLI::App& app, Command& chosen);

} // namespace termfield
