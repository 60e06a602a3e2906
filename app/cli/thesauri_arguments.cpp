// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/thesauri_arguments.h"

#include "model/settings/input_options.h"
#include "model/settings/lexical_options.h"

#include <QFileInfo>

namespace termfield {
namespace {

/// "moby:words.txt" names a format, unless a file has that whole name.
template <typename Format>
std::pair<QString, std::optional<Format>> splitFormat(const QString& argument)
{
    const auto format = QFileInfo::exists(argument) || !argument.contains(u':')
                            ? std::nullopt
                            : Format::named(argument.section(u':', 0, 0));
    return {format ? argument.section(u':', 1) : argument, format};
}

} // namespace

void ThesauriArguments::declare(CLI::App& command)
{
    auto* thesauri = addOption(command, "--thesaurus", m_thesauri, "[FORMAT:]PATH",
                               tr("A thesaurus, or an ontology for its synonyms. Formats: %1")
                                   .arg(ThesaurusFormat::names().join(u", ")));
    auto* ontologies = addOption(command, "--ontology", m_ontologies, "PATH",
                                 tr("An ontology, for its terms and edges"))
                           ->excludes(thesauri);
    auto* corpora =
        addOption(command, "--corpus", m_corpora, "[FORMAT:]PATH",
                  tr("A file, folder or archive; +PATH joins the one before. Formats: %1")
                      .arg(CorpusFormat::names().join(u", ")));
    command
        .add_flag("--example", m_usesExample,
                  tr("Use the built-in thesauri and corpora").toStdString())
        ->excludes(thesauri, ontologies, corpora);
    CorpusSource corpus;
    ThesaurusSource thesaurus;
    LexicalRequest unused;
    std::vector betas{defaultBeta};
    m_options.declare(command, inputOptions(corpus));
    m_options.declare(command, inputOptions(thesaurus));
    m_options.declareSingleInputs(command);
    m_options.declare(command, lexicalOptions(unused.options, unused.stopWordFile, betas));
    ontologies->excludes("--estimator");
}

std::pair<LexicalRequest, std::vector<double>>
ThesauriArguments::request(const CommonOptions& common) const
{
    LexicalRequest request = m_usesExample ? lexicalExample() : LexicalRequest();
    const auto setOptions = [this](auto& sources, const QString& path) {
        const OptionList options = inputOptions(sources.back());
        m_options.applyTo(options);
        m_options.applyToInput(options, path, sources.size());
    };
    for (const QString& argument : toPaths(m_thesauri) + toPaths(m_ontologies)) {
        const auto [path, format] = splitFormat<ThesaurusFormat>(argument);
        request.thesauri.push_back({path, {}, format});
        setOptions(request.thesauri, path);
    }
    for (const QString& argument : toPaths(m_corpora)) {
        if (argument.startsWith(u'+') && !request.corpora.empty() && !QFileInfo::exists(argument)) {
            request.corpora.back().paths << argument.mid(1);
            continue;
        }
        const auto [path, format] = splitFormat<CorpusFormat>(argument);
        request.corpora.push_back({{path}, {}, format});
        setOptions(request.corpora, path);
    }
    if (request.thesauri.empty() || request.corpora.empty()) {
        throw UsageError(
            tr("Give at least one --thesaurus or --ontology and one --corpus, or else --example."));
    }
    m_options.checkInputs();
    std::vector betas{defaultBeta};
    m_options.applyTo(lexicalOptions(request.options, request.stopWordFile, betas));
    request.options.seed = common.seed;
    request.options.threads = common.threads;
    if (!m_ontologies.empty()) {
        request.options.estimator = Estimator::Relations;
    }
    return {request, betas};
}

} // namespace termfield
