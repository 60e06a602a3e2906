// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "app/cli/option_arguments.h"
#include "model/results/thesauri/lexical_study.h"

namespace termfield {

/// ThesauriArguments holds the thesauri and corpora of a command, and how to score them.
class ThesauriArguments
{
    Q_DECLARE_TR_FUNCTIONS(ThesauriArguments)

public:
    void declare(CLI::App& command);
    /// The request and its values of β. Throws UsageError.
    std::pair<LexicalRequest, std::vector<double>> request(const CommonOptions& common) const;

private:
    std::vector<std::string> m_thesauri;
    std::vector<std::string> m_ontologies;
    std::vector<std::string> m_corpora;
    bool m_usesExample = false;
    OptionArguments m_options;
};

} // namespace termfield
