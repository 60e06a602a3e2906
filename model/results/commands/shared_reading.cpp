// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/commands/shared_reading.h"

#include "model/core/strings.h"
#include "model/io/byte_source.h"

#include <QFileInfo>

#include <ranges>
#include <utility>

namespace termfield {
namespace {

struct ReadingObstacles {
    Q_DECLARE_TR_FUNCTIONS(ReadingObstacles)
};

/// A file that was read, with what the user chose for it.
struct ChosenFile {
    SourceFile source;
    FileChoices choices;

    bool isTable() const
    {
        return source.format == FileFormat::Table || source.format == FileFormat::Counts ||
               source.format == FileFormat::ParentTable;
    }
    /// Those of the columns that its reader heeds.
    std::vector<ColumnChoice> heeded(std::vector<ColumnChoice> columns) const
    {
        std::erase_if(columns, [this](const ColumnChoice& choice) {
            return choice.role != ColumnRole::Ignored &&
                   describesOntology(choice.role) != (source.format == FileFormat::ParentTable);
        });
        return columns;
    }
};

bool needsNoFormat(const ChosenFile& file)
{
    if (!file.choices.format) {
        return true;
    }
    // Only the choice of columns tells counts from objects for certain.
    if (file.isTable() &&
        (file.source.format == FileFormat::ParentTable ||
         std::ranges::none_of(file.choices.columns, [&](const ColumnChoice& choice) {
             return choice.role == (file.source.format == FileFormat::Counts ? ColumnRole::Count
                                                                             : ColumnRole::Object);
         }))) {
        return false;
    }
    try {
        // A pipe cannot be read twice.
        return QFileInfo(file.source.path).isFile() &&
               InputFile(file.source.path, {}).format ==
                   (file.isTable() ? FileFormat::Table : file.source.format);
    } catch (const Failure&) {
        return false;
    }
}

std::optional<FileFormat> sharedFormat(const std::vector<ChosenFile>& files, QStringList& obstacles)
{
    const auto chosen = std::ranges::find_if(
        files, [](const ChosenFile& file) { return file.choices.format.has_value(); });
    if (chosen == files.end()) {
        return std::nullopt;
    }
    const auto format = chosen->choices.format;
    if (std::ranges::all_of(files, [&](const ChosenFile& file) {
            return file.choices.format.value_or(file.source.format) == format;
        })) {
        return format;
    }
    if (!std::ranges::all_of(files, needsNoFormat)) {
        obstacles << ReadingObstacles::tr(
            "Its files were given different formats, and a command gives one to all.");
    }
    return std::nullopt;
}

std::vector<ColumnChoice> sharedColumns(std::vector<ChosenFile> files, QStringList& obstacles)
{
    std::erase_if(files, [](const ChosenFile& file) { return !file.isTable(); });
    std::vector<ColumnChoice> all;
    for (const ChosenFile& file : files) {
        for (const ColumnChoice& choice : file.heeded(file.choices.columns)) {
            if (std::ranges::count(all, choice) == 0) {
                all.push_back(choice);
            }
        }
    }
    if (!std::ranges::all_of(files, [&](const ChosenFile& file) {
            return std::ranges::is_permutation(file.heeded(all), file.heeded(file.choices.columns));
        })) {
        obstacles << ReadingObstacles::tr(
            "Its tables were given different columns, and a command gives the same to all.");
    }
    return all;
}

QString sharedTaxon(const Inputs& inputs, QStringList& obstacles)
{
    QStringList taxa;
    for (const SourceFile& file : inputs.annotationFiles) {
        taxa << inputs.choices.of(file.path).taxon;
    }
    taxa.removeDuplicates();
    taxa.removeAll(QString());
    const bool isForAll = std::ranges::none_of(inputs.annotationFiles, [&](const SourceFile& file) {
        return inputs.choices.of(file.path).taxon.isEmpty();
    });
    QString taxon = taxa.value(0);
    // A file without a choice is read whole, which the others' taxon must not narrow.
    const auto keepsEveryRow = [&] {
        const SymbolTable& found = inputs.dataset.annotations->taxa();
        return std::ranges::all_of(std::views::iota(Symbol{0}, found.size()), [&](Symbol symbol) {
            return found[symbol].empty() || bearsName(found[symbol], taxon.toStdString());
        });
    };
    if (taxa.size() > 1 ||
        (taxa.size() == 1 && !isForAll && taxon != FileChoices::everyTaxon && !keepsEveryRow())) {
        obstacles << ReadingObstacles::tr(
            "Its files were read for different taxa, and a command reads all for one.");
    }
    return taxon;
}

bool holdsSeveralFiles(const QString& path)
{
    try {
        return QFileInfo(path).isDir() ||
               (QFileInfo(path).isFile() &&
                ByteSource(path, ByteSource::Archives::AsFolders).isArchive());
    } catch (const Failure&) {
        return true;
    }
}

/// Whether the files that heed an option agree on it. If there are any, `value` becomes theirs.
template <typename File, typename Source, typename Value, typename Heeds>
bool agreeOn(const std::vector<File>& files, Value Source::* option, const Heeds& heeds,
             Value& value)
{
    std::vector<Value> values;
    for (const File& file : files) {
        if (heeds(file)) {
            values.push_back(file.source.*option);
        }
    }
    if (!values.empty()) {
        value = values.front();
    }
    return std::cmp_equal(std::ranges::count(values, value), values.size());
}

} // namespace

SharedReading sharedReading(const std::vector<const Inputs*>& sides)
{
    SharedReading shared;
    std::vector<ChosenFile> ontologies;
    std::vector<ChosenFile> annotations;
    for (const Inputs* side : sides) {
        ontologies.push_back({side->ontologyFile, side->choices.of(side->ontologyFile.path)});
        for (const SourceFile& file : side->annotationFiles) {
            annotations.push_back({file, side->choices.of(file.path)});
        }
        shared.taxa << sharedTaxon(*side, shared.obstacles);
        if (side->choices.importPaths != sides.front()->choices.importPaths) {
            shared.obstacles << ReadingObstacles::tr(
                "Its ontologies have different imports, and a command gives the same to both.");
        }
        if (std::ranges::any_of(side->choices.importPaths, [&](const QString& path) {
                return side->choices.of(path) != FileChoices();
            })) {
            shared.obstacles << ReadingObstacles::tr(
                "An import has reading options, which a command cannot give it.");
        }
    }
    shared.ontologyFormat = sharedFormat(ontologies, shared.obstacles);
    shared.annotationFormat = sharedFormat(annotations, shared.obstacles);
    ontologies.insert(ontologies.end(), annotations.begin(), annotations.end());
    shared.columns = sharedColumns(ontologies, shared.obstacles);
    if (!shared.columns.empty() &&
        std::ranges::none_of(sides.front()->files(), [&](const SourceFile& file) {
            return ChosenFile{file, {}}.isTable();
        })) {
        shared.obstacles << ReadingObstacles::tr(
            "A command takes a choice of columns only if the baseline has a table too.");
    }
    return shared;
}

SharedLexicalReading sharedReading(const LexicalStudy& study)
{
    const auto hasLooserTerms = [](const ThesaurusFile& file) {
        return file.thesaurus->ontology || file.formatName == formatName(ThesaurusFormat::MyThes);
    };
    const auto isSolr = [](const ThesaurusFile& file) {
        return file.formatName == formatName(ThesaurusFormat::Solr);
    };
    const bool hasPatterns = std::ranges::any_of(
        study.corpora, [](const CorpusFiles& files) { return !files.source.patterns.isEmpty(); });
    const auto heedsPatterns = [&](const CorpusFiles& files) {
        return hasPatterns && std::ranges::any_of(files.source.paths, holdsSeveralFiles);
    };
    const auto hasJson = [](const CorpusFiles& files) {
        return files.formatNames.contains(formatName(CorpusFormat::Json)) ||
               files.formatNames.contains(formatName(CorpusFormat::JsonLines));
    };
    SharedLexicalReading shared;
    if (!agreeOn(study.thesauri, &ThesaurusSource::includesLooser, hasLooserTerms,
                 shared.includesLooser)) {
        shared.obstacles << ReadingObstacles::tr(
            "Only some thesauri include loose synonyms, and a command reads all alike.");
    }
    if (!agreeOn(study.thesauri, &ThesaurusSource::expandsSolrLists, isSolr,
                 shared.expandsSolrLists)) {
        shared.obstacles << ReadingObstacles::tr(
            "Only some Solr files have their lists expanded, and a command reads all alike.");
    }
    if (!agreeOn(study.corpora, &CorpusSource::patterns, heedsPatterns, shared.patterns)) {
        shared.obstacles << ReadingObstacles::tr(
            "Its corpora have different file patterns, and a command gives the same to all.");
    }
    if (!agreeOn(study.corpora, &CorpusSource::fields, hasJson, shared.fields)) {
        shared.obstacles << ReadingObstacles::tr(
            "Its corpora have different JSON fields, and a command gives the same to all.");
    }
    return shared;
}

} // namespace termfield
