// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/io/format_registry.h"
#include "model/io/tables/cell_values.h"
#include "model/support/ascii.h"

#include <QDir>

namespace termfield {
namespace {

constexpr std::string_view taxonPrefix = "NCBITaxon:";

/// The first four fields of a row, which are all that is used.
using Fields = std::array<std::string_view, 4>;

Fields fieldsOf(std::string_view line)
{
    Fields fields;
    for (std::string_view& field : fields) {
        const std::size_t end = std::min(line.find("\t|"), line.size());
        field = trimmed(line.substr(0, end));
        line.remove_prefix(std::min(end + 2, line.size()));
    }
    return fields;
}

std::string taxonId(std::string_view number)
{
    return std::string(taxonPrefix).append(number);
}

/// The reader of one dump's rows. It returns false for a row that it cannot use.
using RowReader = bool (*)(const Fields&, std::size_t line, OntologyBuilder&);

bool readNode(const Fields& fields, std::size_t line, OntologyBuilder& builder)
{
    if (isDigits(fields[1])) {
        builder.addLink(builder.declareTerm(taxonId(fields[0])), isARelation, taxonId(fields[1]),
                        line);
    }
    return isDigits(fields[1]);
}

bool readName(const Fields& fields, std::size_t, OntologyBuilder& builder)
{
    // People cut nodes.dmp down to a clade, and leave the other files whole.
    if (builder.isDeclared(taxonId(fields[0]))) {
        const Symbol term = builder.declareTerm(taxonId(fields[0]));
        const std::string_view kind = fields[3];
        if (kind == "scientific name") {
            builder.setName(term, fields[1]);
        } else if (kind == "equivalent name" || kind.ends_with("common name")) {
            builder.addSynonym(term, fields[1], SynonymScope::Exact);
        } else if (kind == "synonym") {
            builder.addSynonym(term, fields[1], SynonymScope::Related);
        }
    }
    return !fields[3].empty();
}

bool readMerger(const Fields& fields, std::size_t, OntologyBuilder& builder)
{
    if (builder.isDeclared(taxonId(fields[1]))) {
        builder.addSecondaryId(builder.declareTerm(taxonId(fields[1])), taxonId(fields[0]));
    }
    return isDigits(fields[1]);
}

struct Dump {
    QStringView name;
    RowReader read;
};

/// The dumps in reading order. The nodes come first, since the others describe them.
constexpr std::array dumps{Dump{u"nodes.dmp", readNode}, Dump{u"names.dmp", readName},
                           Dump{u"merged.dmp", readMerger}};

void readDump(LineReader& file, RowReader read, OntologyDraft& draft)
{
    draft.builder().addPrefix("", taxonPrefix);
    draft.builder().addPrefix("taxon", taxonPrefix);
    while (const auto line = file.next()) {
        if (file.endedMidLine() && !trimmed(*line).ends_with('|')) {
            failCutOff(file, file.lineNumber());
        }
        const Fields fields = fieldsOf(*line);
        if (!trimmed(*line).empty() &&
            !(isDigits(fields[0]) && read(fields, file.lineNumber(), draft.builder()))) {
            file.note(Io::tr("skipped, since it is not a row of this dump."));
        }
    }
}

QStringList readFolder(const QDir& folder, std::span<const Dump> wanted, const Progress& progress,
                       OntologyDraft& draft)
{
    QStringList notes;
    double done = 0;
    for (const Dump& dump : wanted) {
        const QString path = folder.filePath(dump.name.toString());
        if (dump.read == readNode || QFileInfo::exists(path)) {
            LineReader file(path);
            file.setProgress(progress.part(done / wanted.size(), (done + 1) / wanted.size()));
            readDump(file, dump.read, draft);
            notes << file.notes().messages();
        }
        ++done;
    }
    return notes;
}

QStringList readArchive(const QString& path, std::span<const Dump> wanted, const Progress& progress,
                        OntologyDraft& draft)
{
    QStringList notes;
    ByteSource archive(path, ByteSource::Archives::AsFolders);
    while (auto member = archive.nextMember()) {
        const auto dump =
            std::ranges::find(wanted, QFileInfo(member->name()).fileName(), &Dump::name);
        if (dump != wanted.end()) {
            LineReader file(std::move(*member));
            file.setProgress(progress);
            readDump(file, dump->read, draft);
            notes << file.notes().messages();
        }
    }
    return notes;
}

QStringList readTaxonomyDump(const QString& path, const Progress& progress, OntologyDraft& draft)
{
    if (QFileInfo(path).isDir()) {
        return readFolder(QDir(path), dumps, progress, draft);
    }
    const QStringList notes =
        readArchive(path, std::span(dumps).first(1), progress.part(0, 0.5), draft);
    return notes + readArchive(path, std::span(dumps).subspan(1), progress.part(0.5, 1), draft);
}

QStringList readTaxonomyFile(LineReader& file, OntologyDraft& draft)
{
    const Fields first = fieldsOf(file.head().substr(0, file.head().find('\n')));
    const bool holdsNodes = isDigits(first[1]) && !first[2].empty();
    if (holdsNodes) {
        readDump(file, readNode, draft);
    }
    return readFolder(QFileInfo(file.name()).dir(), std::span(dumps).subspan(holdsNodes ? 1 : 0),
                      {}, draft);
}

} // namespace

bool isTaxonomyDump(const QString& path)
{
    if (!QFileInfo(path).isFile()) {
        return QFileInfo::exists(path + u"/nodes.dmp"_s);
    }
    try {
        ByteSource source(path, ByteSource::Archives::AsFolders);
        while (const auto member = source.isArchive() ? source.nextMember() : std::nullopt) {
            if (!member->name().endsWith(u"readme.txt") && !member->name().endsWith(u"gc.prt")) {
                return member->name().endsWith(u".dmp");
            }
        }
        return false;
    } catch (const InputError&) {
        // The reader that gets the file instead reports this.
        return false;
    }
}

bool hasTaxonomyRow(const FileHead& head)
{
    return FileHead::matches(head.text, R"(\A\d+\t\|[\t\n])");
}

void readTaxonomy(OntologyReading& reading)
{
    reading.notes = reading.file ? readTaxonomyFile(*reading.file, reading.draft)
                                 : readTaxonomyDump(reading.path, reading.progress, reading.draft);
}

} // namespace termfield
