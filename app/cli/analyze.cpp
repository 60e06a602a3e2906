// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/output.h"
#include "model/io/ontology_file.h"
#include "model/io/text.h"
#include "model/qt/analysis_tables.h"
#include "model/qt/example.h"
#include "model/qt/number_text.h"
#include "model/qt/sentences.h"
#include "model/qt/study_json.h"
#include "model/qt/study_report.h"
#include "model/qt/study_warnings.h"
#include "views/explore/explore_figures.h"

#include <QSet>

namespace termfield {
namespace {

class Analyze
{
    Q_DECLARE_TR_FUNCTIONS(Analyze)

public:
    void declareOptions(CLI::App& command);
    void run() const;

private:
    void checkUsage() const;
    Inputs readInputs(const Progress& progress) const;
    AnalysisOptions analysisOptions(const Ontology& ontology) const;
    std::vector<TermIndex> detailedTerms(const Inputs& inputs, const Study& study) const;
    static QString describe(const std::shared_ptr<const Analysis>& analysis,
                            std::span<const TermIndex> terms);
    static void writeFiles(const Output& output, const Inputs& inputs, const Study& study);

    CommonOptions m_common;
    AnalysisOptions m_options;
    std::vector<std::string> m_files;
    ReadingOptions m_reading;
    std::string m_ontologyFormat;
    std::string m_annotationFormat;
    bool m_example = false;
    std::string m_prior;
    std::string m_model = "random-field";
    std::optional<std::string> m_classes;
    std::vector<std::string> m_excludedEvidence;
    std::string m_mask = "default";
    std::optional<std::uint32_t> m_xmin;
    std::vector<std::string> m_terms;
};

void Analyze::declareOptions(CLI::App& command)
{
    auto* files = command.add_option(
        "files", m_files, tr("An ontology and its annotations, in any order").toStdString());
    command
        .add_flag("--example", m_example,
                  tr("Use the built-in GO and human annotations").toStdString())
        ->excludes(files);
    addOption(command, "--namespace", m_options.nameSpace, "NAME",
              tr("Every namespace by default"));
    addOption(command, "--root", m_options.root, "ID",
              tr("Analyse only this term and its descendants"));
    addOption(command, "--relations", m_options.relations, "NAME,...",
              tr("is_a,part_of by default"))
        ->delimiter(',');
    addOption(command, "--prior", m_prior, "", tr("How leaves are weighted; uniform by default"))
        ->check(CLI::IsMember({"uniform", "annotations", "classes"}));
    addOption(command, "--classes", m_classes, "FILE",
              tr("Each object's leaf, for the classes prior"));
    addOption(command, "--model", m_model, "", tr("random-field by default"))
        ->check(CLI::IsMember({"random-field", "paper"}));
    addOption(command, "--objects", m_options.objects, "N",
              tr("The number of objects, unannotated ones included; needed with counts"))
        ->check(between({1, 4e9}));
    addOption(command, "--lambda", m_options.given.lambda, "X", tr("Give λ instead of fitting it"))
        ->check(between(GivenParameters::lambdaLimits));
    addOption(command, "--log-z", m_options.given.logZ, "Y", tr("Give log z instead of fitting it"))
        ->check(between(GivenParameters::logZLimits));
    addOption(command, "--sigma", m_options.given.sigma, "S", tr("Give σ instead of fitting it"))
        ->check(between(GivenParameters::sigmaLimits));
    addOption(command, "--exclude-evidence", m_excludedEvidence, "CODE,...",
              tr("Leave these out, besides ND"))
        ->delimiter(',');
    addOption(command, "--mask", m_mask, "default|none|FILE",
              tr("Terms to leave out of the fit and the tests"));
    addOption(command, "--alpha", m_options.alpha, "A",
              tr("The significance level; 0.05 by default"))
        ->check(between({1e-300, 1}));
    addOption(command, "--omega", m_options.omega, "W",
              tr("The price of complexity in βΩ*; 1 by default"))
        ->check(between({0, 1e12}));
    addOption(command, "--xmin", m_xmin, "K", tr("Fit the power law from this count up"))
        ->check(between({1, 4e9}));
    addOption(command, "--bootstrap", m_options.bootstrapReplicates, "REPLICATES",
              tr("Test the power law"))
        ->check(between({0, 1e7}));
    addOption(command, "--term", m_terms, "ID", tr("Give this term's numbers; may be repeated"));
    addReadingOptions(command, m_reading);
    QStringList ontologyFormats = formatNames();
    QStringList annotationFormats = formatNames();
    ontologyFormats.removeIf(
        [](const QString& name) { return !isOntologyFormat(*formatNamed(name)); });
    annotationFormats.removeIf([&](const QString& name) { return ontologyFormats.contains(name); });
    addOption(command, "--ontology-as", m_ontologyFormat, "", tr("The format of the first file"))
        ->check(CLI::IsMember(toStdStrings(ontologyFormats)))
        ->group(command.get_option("--import")->get_group());
    addOption(command, "--annotations-as", m_annotationFormat, "", tr("The format of the others"))
        ->check(CLI::IsMember(toStdStrings(annotationFormats)))
        ->group(command.get_option("--import")->get_group());
    addCommonOptions(command, m_common);
}

Inputs Analyze::readInputs(const Progress& progress) const
{
    const QStringList paths = m_example ? examplePaths() : toPaths(m_files);
    ReadingChoices choices = m_reading.choicesFor(paths);
    choices.objects = m_options.objects;
    for (auto& [path, file] : choices.files) {
        file.format =
            formatNamed(toQString(path == paths.front() ? m_ontologyFormat : m_annotationFormat));
    }
    Inputs inputs = loadInputs(paths, nullptr, progress, choices);
    const auto isTable = [](const SourceFile& file) {
        return file.question && !file.question->roles.empty();
    };
    if (!m_reading.columns.empty() && !isTable(inputs.ontologyFile) &&
        std::ranges::none_of(inputs.annotationFiles, isTable)) {
        throw UsageError(tr("--columns is for tables, but these files have fixed columns. Add "
                            "--annotations-as table to read them as tables."));
    }
    return m_classes ? withClasses(std::move(inputs), toPaths({*m_classes}).front()) : inputs;
}

void Analyze::checkUsage() const
{
    if (!m_example && m_files.size() < 2) {
        throw UsageError(tr("Give an ontology and at least one annotation file, or --example. "
                            "“termfield inspect” describes an ontology alone."));
    }
    if (m_prior == "classes" && !m_classes) {
        throw UsageError(tr("--prior classes needs --classes."));
    }
    if (m_classes && !m_prior.empty() && m_prior != "classes") {
        throw UsageError(tr("--classes is used only by --prior classes."));
    }
    if (m_classes && m_options.objects) {
        throw UsageError(
            tr("--objects cannot be given with --classes, whose table sets that number."));
    }
    if (m_model == "paper" && m_options.given.sigma.value_or(0) != 0) {
        throw UsageError(tr("--sigma cannot be given with --model paper, in which σ is 0."));
    }
}

AnalysisOptions Analyze::analysisOptions(const Ontology& ontology) const
{
    AnalysisOptions options = m_options;
    if (m_classes) {
        options.prior = PriorKind::Classes;
    } else if (m_prior == "annotations") {
        options.prior = PriorKind::Annotations;
    }
    options.model = m_model == "paper" ? ModelKind::Paper : ModelKind::RandomField;
    std::ranges::copy_if(
        m_excludedEvidence, std::back_inserter(options.filter.excludedEvidence),
        [&](const std::string& code) { return !code.empty() && !options.filter.excludes(code); });
    options.mask.standardSubsets = m_mask == "default";
    if (m_mask != "default" && m_mask != "none") {
        options.mask.termIds = readTermList(toPaths({m_mask}).front(), ontology);
    }
    options.xmin = m_xmin;
    options.seed = m_common.seed;
    options.threads = m_common.threads;
    return options;
}

std::vector<TermIndex> Analyze::detailedTerms(const Inputs& inputs, const Study& study) const
{
    std::vector<TermIndex> terms;
    for (const std::string& id : m_terms) {
        const TermIndex term = terms.emplace_back(inputs.dataset.ontology->resolve(id).term);
        if (term == noTerm) {
            throw Refusal(Refusal::Kind::UnknownTerm, id);
        }
        if (std::ranges::all_of(study.analyses, [term](const auto& one) {
                return one->dag.node(term) == noNode;
            })) {
            throw UsageError(
                tr("The term “%1” lies outside the chosen namespace or root.").arg(excerpt(id)));
        }
    }
    return terms;
}

QString Analyze::describe(const std::shared_ptr<const Analysis>& analysis,
                          std::span<const TermIndex> terms)
{
    ReportSection findings{tr("Findings"), {}, Sentences::findingsSummary(*analysis)};
    for (const Finding& finding : analysis->subtrees.findings) {
        findings.rows.push_back(
            {excerpt(analysis->term(finding.node).id),
             tr("%1 (p = %2)")
                 .arg(Sentences::finding(*analysis, finding), pValueText(finding.test.log10P()))});
    }
    Report report = StudyReport::analysis(*analysis);
    if (analysis->fit()) {
        report.insert(report.begin(), findings);
    }
    for (const TermIndex term : terms) {
        if (const Node node = analysis->dag.node(term); node != noNode) {
            ReportSection& section = report.emplace_back();
            section.title = Sentences::termLabel(*analysis, node);
            section.remark =
                Sentences::term(*analysis, node) + u' ' + Sentences::subtree(*analysis, node);
            for (const Column& column : AnalysisTables::terms(analysis).columns) {
                if (!column.title.isEmpty() && !column.display(node).isEmpty()) {
                    section.rows.push_back({column.title, column.display(node)});
                }
            }
        }
    }
    return u"== %1 ==\n\n%2"_s.arg(Sentences::scopeName(*analysis), reportAsText(report));
}

void Analyze::writeFiles(const Output& output, const Inputs& inputs, const Study& study)
{
    QSet<QString> prefixes;
    for (const auto& analysis : study.analyses) {
        // Two namespaces may differ only in case, or in characters that file names cannot have.
        QString distinction;
        while (prefixes.contains((distinction + filePrefixOf(*analysis)).toLower())) {
            distinction += u'_';
        }
        const QString prefix = distinction + filePrefixOf(*analysis);
        prefixes << prefix.toLower();
        output.writeTable(prefix, AnalysisTables::findings(analysis));
        output.writeTable(prefix, AnalysisTables::subtrees(analysis));
        output.writeTable(prefix, AnalysisTables::terms(analysis));
        for (const ExploreFigure kind : exploreFigures) {
            output.writeFigure([&] {
                Figure figure = makeExploreFigure(kind, analysis, inputs);
                figure.name.prepend(distinction);
                return figure;
            });
        }
    }
}

void Analyze::run() const
{
    checkUsage();
    const Output output(m_common);
    const Progress progress = output.progress();
    const Inputs inputs = readInputs(progress.part(0, 0.5));

    try {
        const Study study = runStudy(inputs.dataset, analysisOptions(*inputs.dataset.ontology),
                                     progress.part(0.5, 1));
        const std::vector<TermIndex> terms = detailedTerms(inputs, study);
        output.warn(studyWarnings(inputs, study));
        writeFiles(output, inputs, study);
        QString text = reportAsText(StudyReport::inputs(inputs, study));
        for (const auto& analysis : study.analyses) {
            text += describe(analysis, terms);
        }
        output.finish(studyJson(inputs, study, terms), text);
    } catch (const Refusal& refusal) {
        throwRefusal(refusal, inputs);
    }
}

} // namespace

void addAnalyzeCommand(CLI::App& app, Command& chosen)
{
    addCommand<Analyze>(
        app, "analyze",
        Analyze::tr("Fit the model, and list the subtrees that are over- or under-used"), chosen);
}

} // namespace termfield
