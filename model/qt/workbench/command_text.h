// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/input_recipe.h"
#include "model/io/text.h"
#include "model/qt/size_document.h"
#include "model/qt/thesauri/lexical_study.h"

namespace termfield {

/// A command line for a POSIX shell, in the making.
class CommandText
{
public:
    /// What is handed to others should not tell where the files lie.
    enum class Paths { Absolute, NamesOnly };

    // Each reproduces what a workspace shows. They are empty for simulated data.
    static QString analyze(const Inputs& inputs, const AnalysisOptions& options, Paths paths,
                           const QString& command = u"analyze"_s);
    static QString compare(const Inputs& before, const AnalysisOptions& optionsBefore,
                           const Inputs& after, const AnalysisOptions& optionsAfter, Paths paths);
    static QString optimalSize(const SizeDocument& document);
    static QString thesauri(const LexicalRequest& request, double beta, Paths paths);

    /// As one word for the shell.
    static QString quoted(const QString& word);

private:
    CommandText(const QString& command, Paths paths)
        : m_words{u"termfield"_s, command}, m_paths(paths)
    {
    }

    QString pathOf(const QString& path) const;
    void add(const QString& word);
    /// These three add nothing for an empty value.
    void add(const QString& option, const QString& value);
    void add(const QString& option, std::span<const std::string> values);
    void add(const QString& option, std::optional<double> value, std::optional<double> usual = {});
    void addReading(const InputRecipe& recipe, const QString& taxonOption);
    void addModel(const AnalysisOptions& options, const InputRecipe& recipe);
    void addFilters(const AnalysisOptions& options, const QString& start);
    QString text() const { return m_words.join(u' '); }

    QStringList m_words;
    Paths m_paths;
};

} // namespace termfield
