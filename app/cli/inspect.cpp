// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/inspect_lexical.h"
#include "model/io/ontology_file.h"
#include "model/io/text.h"
#include "model/qt/analysis_tables.h"
#include "model/qt/json_values.h"
#include "model/qt/number_text.h"
#include "model/qt/study_json.h"
#include "model/qt/study_report.h"
#include "model/qt/study_warnings.h"
#include "views/explore/explore_figures.h"

#include <QJsonArray>

namespace termfield {
namespace {

class Inspect
{
    Q_DECLARE_TR_FUNCTIONS(Inspect)

public:
    void declareOptions(CLI::App& command);
    void run() const;

private:
    void inspectOntology(LineReader& file, FileFormat format, const Output& output) const;
    static void inspectAnnotations(LineReader& file, FileFormat format, const Output& output);
    static void writeOntologyFiles(const Inputs& inputs, const Hierarchy& hierarchy,
                                   const Output& output);

    CommonOptions m_common;
    std::string m_file;
    std::string m_format;
    std::vector<std::string> m_relations = defaultRelations();
};

void Inspect::declareOptions(CLI::App& command)
{

    addOption(command, "file", m_file, "FILE",
              tr("An ontology, annotations, a thesaurus or a corpus"))
        ->required();
    addOption(command, "--as", m_format, "", tr("Read it as this format, instead of detecting one"))
        ->check(CLI::IsMember(toStdStrings(formatNames() + lexicalFormatNames())));
    addOption(command, "--relations", m_relations, "NAME,...", tr("is_a,part_of by default"))
        ->delimiter(',');
    addCommonOptions(command, m_common);
}

void Inspect::run() const
{
    const Output output(m_common);
    if (inspectIfLexical(toPaths({m_file}).front(), toQString(m_format), output)) {
        return;
    }
    LineReader file(toPaths({m_file}).front());
    file.setProgress(output.progress());
    const FileFormat format =
        m_format.empty() ? detectFormat(file) : *formatNamed(toQString(m_format));
    if (isOntologyFormat(format)) {
        inspectOntology(file, format, output);
    } else {
        inspectAnnotations(file, format, output);
    }
}

void Inspect::writeOntologyFiles(const Inputs& inputs, const Hierarchy& hierarchy,
                                 const Output& output)
{
    Dag whole(hierarchy, termsWithin(*inputs.dataset.ontology, hierarchy, std::nullopt));
    const auto analysis =
        std::make_shared<const Analysis>(analyse(inputs.dataset, std::move(whole), {}, {}));
    Table terms = AnalysisTables::terms(analysis);
    terms.columns = {terms.column("id"), terms.column("name"), terms.column("leaf_descendants")};
    output.writeTable(filePrefixOf(*analysis), terms);
    for (const ExploreFigure kind : {ExploreFigure::Leaves, ExploreFigure::Icicle}) {
        output.writeFigure([&] { return makeExploreFigure(kind, analysis, inputs); });
    }
}

void Inspect::inspectOntology(LineReader& file, FileFormat format, const Output& output) const
{
    Inputs inputs;
    inputs.dataset.ontology = std::make_shared<const Ontology>(readOntology(file, format));
    inputs.ontologyFile = {{}, file.name(), format, file.notes().messages()};
    const Ontology& ontology = *inputs.dataset.ontology;
    Hierarchy hierarchy;
    try {
        hierarchy = makeHierarchy(ontology, m_relations, CrossNamespaceEdges::Keep);
        if (output.writesFiles()) {
            writeOntologyFiles(inputs, hierarchy, output);
        }
    } catch (const Refusal& refusal) {
        throwRefusal(refusal, inputs);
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
    section.title = tr("%1: an ontology, format %2").arg(file.name(), formatName(format));
    section.rows.insert(section.rows.end(),
                        {{tr("Obsolete terms"), countText(ontology.obsoleteCount())},
                         {tr("Version"), excerpt(ontology.version())},
                         {tr("Namespaces"), withoutControls(namespaces.join(u", "))},
                         {tr("Relations"), withoutControls(relations.join(u", "))}});
    std::erase_if(section.rows, [](const auto& row) { return row.value.isEmpty(); });
    output.warn(warnings);
    output.finish(summary, reportAsText({section}));
}

void Inspect::inspectAnnotations(LineReader& file, FileFormat format, const Output& output)
{
    AnnotationSet annotations;
    const SourceFile source = readAnnotations(file, format, nullptr, annotations);
    std::size_t negated = 0;
    std::vector<std::size_t> rowsWithEvidence(annotations.evidenceCodes().size());
    for (const auto& row : annotations.rows()) {
        negated += annotations.provenances()[row.provenance].negated ? 1 : 0;
        ++rowsWithEvidence[annotations.provenances()[row.provenance].evidence];
    }
    const std::size_t rows = annotations.rows().size() + annotations.malformedRows();

    QJsonObject evidence;
    for (Symbol code = 0; code < rowsWithEvidence.size(); ++code) {
        if (!annotations.evidenceCodes()[code].empty()) {
            evidence[toQString(annotations.evidenceCodes()[code])] =
                jsonCount(rowsWithEvidence[code]);
        }
    }
    Report report{{tr("%1: annotations, format %2").arg(file.name(), formatName(format)),
                   {{tr("Rows"), countText(rows)},
                    {tr("Malformed"), countText(annotations.malformedRows())},
                    {tr("Negated"), countText(negated)},
                    {tr("Objects"), countText(annotations.objects().size())},
                    {tr("Terms"), countText(annotations.termIds().size())}}}};
    if (!evidence.isEmpty()) {
        report.push_back({tr("Rows by evidence"), {}});
        for (auto code = evidence.constBegin(); code != evidence.constEnd(); ++code) {
            report.back().rows.push_back(
                {withoutControls(code.key()), countText(code.value().toDouble())});
        }
    }
    output.warn(source.notes);
    output.finish(jsonObject({{"kind", u"annotations"_s},
                              {"file", source.name},
                              {"format", formatName(format)},
                              {"rows", jsonCount(rows)},
                              {"malformed", jsonCount(annotations.malformedRows())},
                              {"negated", jsonCount(negated)},
                              {"objects", jsonCount(annotations.objects().size())},
                              {"terms", jsonCount(annotations.termIds().size())},
                              {"evidence", evidence},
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
