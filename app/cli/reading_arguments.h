// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "app/cli/option_arguments.h"
#include "model/io/reading_choices.h"

namespace termfield {

/// ReadingArguments holds the options that say how to read ontologies and annotations.
class ReadingArguments
{
    Q_DECLARE_TR_FUNCTIONS(ReadingArguments)

public:
    /// `withFormats` adds --ontology-as and --annotations-as.
    void declare(CLI::App& command, bool withFormats);
    bool choosesColumns() const { return m_options.given().contains("columns"); }

    // These throw UsageError.
    /// The choices for these files, of which the first is taken for the ontology. `side` overrules
    /// what holds for both sides of a comparison.
    ReadingChoices choicesFor(const QStringList& paths,
                              const OptionArguments& side = OptionArguments()) const;
    /// Refuses a --for that names none of these, nor an import.
    void checkInputs(const QStringList& paths,
                     const OptionArguments& side = OptionArguments()) const;

private:
    OptionArguments m_options;
    std::vector<std::string> m_imports;
    std::string m_ontologyFormat;
    std::string m_annotationFormat;
};

} // namespace termfield
