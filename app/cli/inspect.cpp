// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/output.h"
#include "app/cli/reading_arguments.h"
#include "model/core/json_values.h"
#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/explore/explore_figures.h"
#include "model/io/annotation_files.h"
#include "model/io/lexical_kind.h"
#include "model/io/ontology_file.h"
#include "model/results/analysis_tables.h"
#include "model/results/study_json.h"
#include "model/results/study_report.h"
#include "model/results/study_warnings.h"
#include "model/results/thesauri/lexical_json.h"
#include "model/results/thesauri/lexical_report.h"
#include "model/settings/option_types.h"

#include <QJsonArray>

namespace termfield {
namespace {

/// Describes the file if it is a thesaurus or a corpus, by `format` or else by its content.
bool inspectIfLexical(const QString& path, const QString& format, const FileChoices& chosen,
                      Output& output)
{
    const auto describe = [&](const QString& kind, const auto& jsonOf, const auto& loaded) {
        output.warn(loaded.notes);
        output.finish(
            jsonObject({{"kind", kind}, {"warnings", QJsonArray::fromStringList(loaded.notes)}},
                       jsonOf(loaded)),
            reportAsText({LexicalReport::describe(loaded)}));
        return true;
    };
    std::optional<LexicalKind> kind;
    if (format.isEmpty()) {
        kind = isListOfWords(path) ? LexicalKind::Thesaurus : lexicalKindOf(path);
    }
    if (const auto named = ThesaurusFormat::named(format);
        named || kind == LexicalKind::Thesaurus) {
        return describe(
            u"thesaurus"_s, thesaurusJson,
            loadThesaurus(
                {.path = path, .format = named, .encoding = chosen.encoding, .sheet = chosen.sheet},
                output.progress()));
    }
    if (const auto named = CorpusFormat::named(format); named || kind == LexicalKind::Corpus) {
        return describe(u"corpus"_s, corpusJson,
                        loadCorpus({.paths = {path}, .format = named, .encoding = chosen.encoding},
                                   output.progress()));
    }
    return false;
}

class Inspect
{
    Q_DECLARE_TR_FUNCTIONS(Inspect)

public:
    void declareOptions(CLI::App& command);
    void run() const;

private:
    static OptionList options(std::vector<std::string>& relations);
    void inspectOntology(InputFile& file, const ReadingChoices& choices, Output& output) const;
    static void inspectAnnotations(InputFile& file, Output& output);
    static void writeOntologyFiles(const Inputs& inputs, const Hierarchy& hierarchy,
                                   Output& output);

    CommonOptions m_common;
    std::string m_file;
    std::string m_format;
    ReadingArguments m_reading;
    OptionArguments m_options;
};

OptionList Inspect::options(std::vector<std::string>& relations)
{
    return {listOption(relations, {"", "relations", "NAME,...", tr("is_a,part_of by default")})};
}

void Inspect::declareOptions(CLI::App& command)
{
    addOption(command, "file", m_file, "FILE",
              tr("An ontology, annotations, a thesaurus or a corpus"))
        ->required();
    addOption(command, "--as", m_format, "", tr("Read it as this format, instead of detecting one"))
        ->check(CLI::IsMember(
            toStdStrings(FileFormat::names() + ThesaurusFormat::names() + CorpusFormat::names())));
    std::vector<std::string> unused;
    m_options.declare(command, options(unused));
    m_reading.declare(command, false);
    addCommonOptions(command, m_common);
}

void Inspect::run() const
{
    Output output(m_common);
    const QString path = toPaths({m_file}).front();
    m_reading.checkInputs({path});
    ReadingChoices choices = m_reading.choicesFor({path});
    FileChoices& chosen = choices.files[path];
    if (!m_reading.choosesColumns() &&
        inspectIfLexical(path, toQString(m_format), chosen, output)) {
        return;
    }
    chosen.format = chosen.format ? chosen.format : FileFormat::named(toQString(m_format));
    if (!chosen.format &&
        std::ranges::any_of(chosen.columns, describesOntology, &ColumnChoice::role)) {
        chosen.format = FileFormat::ParentTable;
    }
    InputFile file(path, chosen);
    if (isOntologyFormat(file.format)) {
        inspectOntology(file, choices, output);
    } else {
        inspectAnnotations(file, output);
    }
}

void Inspect::writeOntologyFiles(const Inputs& inputs, const Hierarchy& hierarchy, Output& output)
{
    Dag whole(hierarchy, termsWithin(*inputs.dataset.ontology, hierarchy, std::nullopt));
    const auto analysis =
        std::make_shared<const Analysis>(analyse(inputs.dataset, std::move(whole), {}, {}));
    Table terms = AnalysisTables::terms(analysis);
    terms.columns = {terms.column("id"), terms.column("name"), terms.column("leaf_descendants")};
    output.writeTable(filePrefixOf(*analysis), terms);
    for (const ExplorePlot& plot : explorePlots({ExplorePlot::Subject::Ontology})) {
        output.writeFigure(
            [&](const QLocale& locale) { return plot.figure({analysis, inputs, locale}); });
    }
}

void Inspect::inspectOntology(InputFile& file, const ReadingChoices& choices, Output& output) const
{
    const LoadedOntology loaded = loadOntology(file, choices, output.progress());
    Inputs inputs;
    inputs.dataset.ontology = loaded.ontology;
    inputs.ontologyFile = loaded.file;
    for (const SourceFile& import : loaded.imports) {
        inputs.ontologyFile.notes << import.notes;
    }
    const Ontology& ontology = *inputs.dataset.ontology;
    std::vector<std::string> followed = defaultRelations();
    m_options.applyTo(options(followed));
    Hierarchy hierarchy;
    try {
        hierarchy = makeHierarchy(ontology, followed, CrossNamespaceEdges::Keep);
        if (output.writesFiles()) {
            writeOntologyFiles(inputs, hierarchy, output);
        }
    } catch (const AnalysisError& error) {
        throwAsFailure(error, inputs);
    }

    const GraphShape shape = shapeOf(ontology, hierarchy);
    const QStringList warnings = hierarchyWarnings(inputs.ontologyFile, ontology, hierarchy);
    const QStringList namespaces = toQStringList(separateNamespaces(ontology));
    QStringList relations = toQStringList(ontology.relations());
    relations.sort();
    QJsonObject summary =
        jsonObject({{"kind", u"ontology"_s},
                    {"namespaces", QJsonArray::fromStringList(namespaces)},
                    {"relations", QJsonArray::fromStringList(relations)},
                    {"warnings", QJsonArray::fromStringList(warnings)}},
                   ontologyJson(inputs.ontologyFile, ontology, hierarchy, shapeJson(shape)));

    ReportSection section = StudyReport::graph(shape);
    section.title = tr("%1: an ontology, format %2").arg(file.name, formatName(file.format));
    section.rows.insert(section.rows.end(),
                        {{tr("Obsolete terms"), countText(ontology.obsoleteCount())},
                         {tr("Version"), excerpt(ontology.version())},
                         {tr("Namespaces"), withoutControls(namespaces.join(u", "))},
                         {tr("Relations"), withoutControls(relations.join(u", "))}});
    std::erase_if(section.rows, [](const auto& row) { return row.value.isEmpty(); });
    output.warn(warnings);
    output.finish(summary, reportAsText({section}));
}

void Inspect::inspectAnnotations(InputFile& file, Output& output)
{
    const Ontology* const none = nullptr;
    AnnotationLoader loader(none, {});
    const SourceFile source = loader.read(file, output.progress());
    const AnnotationSet& annotations = *loader.annotations();
    std::size_t negated = 0;
    std::vector<std::size_t> rowsWithEvidence(annotations.evidenceCodes().size());
    for (const auto& row : annotations.rows()) {
        negated += annotations.provenances()[row.provenance].negated ? 1 : 0;
        ++rowsWithEvidence[annotations.provenances()[row.provenance].evidence];
    }
    const std::size_t rows = annotations.rowsRead() + loader.geneProducts().size();
    const std::size_t objects = annotations.objects().size() + loader.geneProducts().size();
    QJsonObject taxa;
    for (const auto& [taxon, count] : source.question.value_or(ReadingQuestion()).rowsOfTaxon) {
        taxa[taxon] = jsonCount(count);
    }

    QJsonObject evidence;
    for (Symbol code = 0; code < rowsWithEvidence.size(); ++code) {
        if (!annotations.evidenceCodes()[code].empty()) {
            evidence[toQString(annotations.evidenceCodes()[code])] =
                jsonCount(rowsWithEvidence[code]);
        }
    }
    Report report{
        {tr("%1: annotations, format %2").arg(file.name, formatName(source.format)),
         {{tr("Rows"), countText(rows)},
          {tr("Malformed"), countText(annotations.malformed().count)},
          {tr("Negated"), countText(negated)},
          {tr("Objects"), annotations.holdsCounts() ? tr("not named") : countText(objects)},
          {tr("Terms"), countText(annotations.termIds().size())}}}};
    for (const auto& [title, rowsOfKey] :
         {std::pair(tr("Rows by evidence"), evidence), std::pair(tr("Rows by taxon"), taxa)}) {
        ReportSection section{title, {}};
        for (const QString& key : rowsOfKey.keys()) {
            section.rows.push_back({withoutControls(key), countText(rowsOfKey[key].toDouble())});
        }
        if (!section.rows.empty()) {
            report.push_back(section);
        }
    }
    output.warn(source.notes);
    output.finish(
        jsonObject({{"kind", u"annotations"_s},
                    {"file", source.name},
                    {"format", formatName(source.format)},
                    {"rows", jsonCount(rows)},
                    {"malformed", jsonCount(annotations.malformed().count)},
                    {"filtered", jsonCount(annotations.unwanted().count)},
                    {"negated", jsonCount(negated)},
                    {"objects", annotations.holdsCounts() ? QJsonValue() : jsonCount(objects)},
                    {"terms", jsonCount(annotations.termIds().size())},
                    {"evidence", evidence},
                    {"taxa", taxa},
                    {"warnings", QJsonArray::fromStringList(source.notes)}}),
        reportAsText(report));
}

} // namespace

void addInspectCommand(CLI::App& app, Command& chosen)
{
    addCommand<Inspect>(app, "inspect", Inspect::tr("Say what a file is, and what it holds"),
                        chosen);
}

} // namespace termfield
