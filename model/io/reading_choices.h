// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/file_format.h"
#include "model/ontology/row_filter.h"

#include <map>

namespace termfield {

/// A ColumnRole says what a column of a table holds.
enum class ColumnRole {
    Ignored,
    // In annotations.
    Object,
    Term,
    Count,
    Qualifier,
    Evidence,
    Reference,
    Taxon,
    Source,
    Date,
    // In a child-parent table.
    Child,
    Parent,
    Name,
    Synonyms,
    Definition,
    Obsolete,
    Relation,
    Namespace,
};

/// The role's name for --columns.
QString roleName(ColumnRole role);
std::optional<ColumnRole> roleNamed(const QString& name);
QStringList roleNames();
constexpr bool describesOntology(ColumnRole role)
{
    return role >= ColumnRole::Child;
}

struct ColumnChoice {
    ColumnRole role = ColumnRole::Ignored;
    QString column; ///< A number from 1, or a heading.

    bool operator==(const ColumnChoice&) const = default;
};

/// FileChoices are what the user has said about one file. Whatever is not said is detected.
struct FileChoices {
    static constexpr QStringView everyTaxon = u"all";

    std::optional<FileFormat> format;
    std::vector<ColumnChoice> columns;
    QString taxon;         ///< An NCBI Taxonomy number, or everyTaxon.
    QString encoding = {}; ///< For text that is not UTF-8. By default, detected.
    QString sheet = {};    ///< Of a workbook: a name, or a number from 1.

    bool operator==(const FileChoices&) const = default;
};

/// A SetFile is one annotation file of a named set.
struct SetFile {
    QString set;
    QString path;

    bool operator==(const SetFile&) const = default;
};

/// SetChoices say which annotation sets there are beside the default one, and what rules terms out
/// for them.
struct SetChoices {

    std::vector<SetFile> files;
    QString mainName; ///< The name of the default set. By default, that of its first file.
    /// The column that makes several sets of the default one: a standard facet, or a heading.
    QString splitBy;
    QString species;  ///< The taxon of the default set. By default, the one that its rows name.
    QStringList taxa; ///< Likewise for named sets, each as "name=taxon".
    QStringList constraintPaths;

    /// The facet that `splitBy` names, if it is not empty.
    std::optional<Facet> splitFacet() const;
    /// The files of the sets, and those of the constraints.
    QStringList paths() const;
    bool operator==(const SetChoices&) const = default;
};

/// ReadingChoices are all that it takes, besides the paths, to read files in the same way again.
struct ReadingChoices {
    std::map<QString, FileChoices> files; ///< By path.
    QStringList importPaths;              ///< Files that are read into the ontology.
    std::optional<std::uint32_t> objects; ///< |O|, for tables of counts.
    /// If no analysis will admit more than this does, the other rows need not be kept.
    std::optional<RowFilter> streamingFilter = {};
    SetChoices sets = {};
    unsigned threads = 0; ///< For reading several files at once; 0 gives one for each core.

    FileChoices of(const QString& path) const;
    bool operator==(const ReadingChoices&) const = default;
};

/// A ReadingQuestion is what the user needs to see to choose a file's columns, taxon or sheet.
struct ReadingQuestion {
    QString path;
    FileFormat format = FileFormat::Table;
    QString cause; ///< Why it is asked; empty if the file could be read.
    QStringList headings;
    std::vector<QStringList> rows;        ///< The first few.
    std::vector<ColumnRole> roles;        ///< One for each column: the best guess.
    std::optional<std::uint32_t> objects; ///< |O|, if it is known.
    std::vector<std::pair<QString, std::size_t>> rowsOfTaxon; ///< The largest first.
    QStringList sheets;                                       ///< Of a workbook.
};

/// ChoiceNeeded is the error for a file that can be read in more than one way. Its message names
/// the option that decides. Outside model/io, loadOrAsk() gives its question as a value.
class ChoiceNeeded : public InputError
{
public:
    ChoiceNeeded(const QString& file, std::size_t line, ReadingQuestion asked,
                 const QString& option)
        : InputError(file, line, asked.cause + u' ' + option), question(std::move(asked))
    {
    }

    ReadingQuestion question;
};

} // namespace termfield
