// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "app/cli/reading_arguments.h"
#include "model/io/input_recipe.h"
#include "model/statmech/analysis_options.h"

namespace termfield {

/// AnalysisArguments holds what analyze, report and compare share: how to read the files, and what
/// to fit.
class AnalysisArguments
{
    Q_DECLARE_TR_FUNCTIONS(AnalysisArguments)

public:
    /// Declares the files as positional arguments, and --example.
    void declareFiles(CLI::App& command);
    void declare(CLI::App& command);
    void useExampleWithoutFiles() { m_example = m_example || m_files.empty(); }
    const ReadingArguments& reading() const { return m_reading; }

    // These throw UsageError and Failure. A `side` of a comparison adds its own options.
    void checkUsage() const;
    /// The files that were given, or those of the example.
    QStringList paths() const;
    SetChoices sets(const OptionArguments& side = OptionArguments()) const;
    InputRecipe recipeFor(const QStringList& paths,
                          const OptionArguments& side = OptionArguments()) const;
    /// A recipe that may drop filtered rows, for inputs analysed under these filters alone.
    InputRecipe filteredRecipeFor(const QStringList& paths) const;
    /// The common filter, with the options of one side of a comparison.
    RowFilter filterOf(const OptionArguments& side) const;
    /// Reads the inputs. Checksums take time, so they are made only where they are recorded.
    Inputs read(const InputRecipe& recipe, bool withChecksums, const Progress& progress) const;
    /// The options that were given. Each term and subset that they name must be in one of the
    /// ontologies, of which the last is the one to be analysed.
    AnalysisOptions options(const CommonOptions& common,
                            const std::vector<const Ontology*>& ontologies,
                            const OptionArguments& side = OptionArguments()) const;

private:
    /// The options without filters and masks, and the path of the classes.
    std::pair<AnalysisOptions, QString> model() const;
    const AnalysisOptions& filtered() const;
    static void applyFilters(const OptionArguments& arguments, AnalysisOptions& options);
    static void checkNames(const AnalysisOptions& options,
                           const std::vector<const Ontology*>& ontologies);

    OptionArguments m_options;
    ReadingArguments m_reading;
    std::vector<std::string> m_files;
    bool m_example = false;
    /// The options with their filters. They are made once, since a list of objects may be a pipe.
    mutable std::optional<AnalysisOptions> m_filtered;
};

} // namespace termfield
