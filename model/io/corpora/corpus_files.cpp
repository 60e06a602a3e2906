// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/corpora/corpus_files.h"

#include "model/core/strings.h"
#include "model/io/corpora/text_table_layout.h"
#include "model/io/output_manifest.h"
#include "model/io/plain_name.h"

#include <QDirIterator>

namespace termfield {
namespace {

class CorpusLoader
{
    Q_DECLARE_TR_FUNCTIONS(CorpusLoader)

public:
    explicit CorpusLoader(CorpusSource source)
    {
        m_loaded.source = std::move(source);
        for (const QString& pattern : std::as_const(m_loaded.source.patterns)) {
            // With a slash, a pattern names the end of a path.
            m_patterns << QRegularExpression(
                u"(^|/)%1$"_s.arg(QRegularExpression::wildcardToRegularExpression(
                    pattern, QRegularExpression::UnanchoredWildcardConversion)),
                QRegularExpression::CaseInsensitiveOption);
        }
    }

    CorpusFiles load(const Progress& progress) &&
    {
        const QStringList files = listFiles(progress);
        double allBytes = 1;
        for (const QString& path : files) {
            allBytes += QFileInfo(path).size();
        }
        m_builder.expectBytes(static_cast<std::size_t>(allBytes));
        double done = 0;
        for (const QString& path : files) {
            const double bytes = QFileInfo(path).size();
            m_progress = progress.part(done / allBytes, (done + bytes) / allBytes);
            done += bytes;
            readStored(path, m_loaded.source.paths.contains(path));
        }
        return finish();
    }

private:
    QStringList listFiles(const Progress& progress)
    {
        QStringList files;
        for (const QString& path : std::as_const(m_loaded.source.paths)) {
            if (!QFileInfo(path).isDir()) {
                files << path;
                continue;
            }
            QStringList found;
            QStringList folders{path};
            while (!folders.isEmpty()) {
                listFolder(folders.takeLast(), folders, found);
                progress.throwIfCancelled();
            }
            found.sort();
            files << found;
        }
        return files;
    }

    void listFolder(const QString& folder, QStringList& folders, QStringList& files)
    {
        if (!QDir(folder).isReadable()) {
            throw InputError(QDir::toNativeSeparators(folder), 0, tr("the folder cannot be read."));
        }
        QDirIterator entries(folder,
                             QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
        const OutputManifest results(folder);
        while (entries.hasNext()) {
            const QFileInfo entry = entries.nextFileInfo();
            if (entry.fileName() == OutputManifest::fileName || results.find(entry.fileName())) {
                m_loaded.skipped.push_back({QDir::toNativeSeparators(entry.filePath()),
                                            tr("a result that Termfield wrote.")});
            } else if (entry.isFile()) {
                files << entry.filePath();
            } else if (entry.isDir() && !entry.isSymLink() && !entry.fileName().startsWith(u'.')) {
                folders << entry.filePath();
            } else {
                m_loaded.skipped.push_back({QDir::toNativeSeparators(entry.filePath()),
                                            tr("a hidden folder, a link or a special file.")});
            }
        }
    }

    /// A file that the user named is read or refused. Others may be skipped.
    void readStored(const QString& path, bool isNamed)
    {
        std::vector<ByteSource> archives;
        const auto take = [&](bool mustRead, const auto& open) {
            try {
                std::optional<ByteSource> file = open();
                if (!file) {
                    archives.pop_back();
                } else if (file->isArchive()) {
                    enter(archives, std::move(*file));
                } else {
                    readOrSkip(std::move(*file), mustRead);
                }
            } catch (const NotText& refusal) {
                if (mustRead) {
                    throw;
                }
                m_loaded.skipped.push_back({refusal.file, refusal.cause});
            }
        };
        take(isNamed, [&] {
            return isNamedAsWorkbook(path) ? ByteSource(path, m_loaded.source.sheet)
                                           : ByteSource(path, ByteSource::Archives::AsFolders);
        });
        while (!archives.empty()) {
            take(false, [&] { return archives.back().nextMember(); });
        }
    }

    static void enter(std::vector<ByteSource>& archives, ByteSource archive)
    {
        constexpr std::size_t deepest = 4;
        if (archives.size() == deepest) {
            throw InputError(archive.name(), 0,
                             tr("archives are packed into each other too deeply."));
        }
        archives.push_back(std::move(archive));
    }

    std::optional<QString> whySkipped(const QString& name) const
    {
        if (m_patterns.isEmpty()) {
            return whyNotScoredByName(QFileInfo(name).fileName());
        }
        const QString path = QDir::fromNativeSeparators(name);
        const bool matches = std::ranges::any_of(
            m_patterns, [&](const QRegularExpression& pattern) { return path.contains(pattern); });
        return matches ? std::nullopt : std::optional(tr("its name does not match the pattern."));
    }

    void readOrSkip(ByteSource bytes, bool isNamed)
    {
        m_progress.report(bytes.fractionRead());
        if (const auto cause = isNamed ? std::nullopt : whySkipped(bytes.name())) {
            throw NotText(bytes.name(), *cause);
        }
        LineReader file(std::move(bytes), m_loaded.source.encoding);
        file.setProgress(m_progress);
        CorpusFormat format =
            m_loaded.source.format ? *m_loaded.source.format : detectCorpusFormat(file);
        const bool isPlain = format == CorpusFormat::Text && !m_loaded.source.format;
        if (isPlain && (isNamed || !m_patterns.isEmpty()) &&
            isTextTable(file, m_loaded.source.columns)) {
            format = CorpusFormat::Rows;
        } else if (isPlain && isNamed && (isNamedAsTable(file.name()) || isList(file.head()))) {
            format = CorpusFormat::Lines;
            file.note(0,
                      tr("this looks like a table or a list, so each line is read as a document. "
                         "The format “text” reads it as running text."));
        }
        if (!isNamed && m_patterns.isEmpty() && format == CorpusFormat::Text &&
            isList(file.head())) {
            throw NotText(file.name(), tr("a list, not running text."));
        }
        if (format == CorpusFormat::Probabilities &&
            (!isNamed || m_loaded.source.paths.size() > 1)) {
            throw NotText(file.name(),
                          tr("a table of probabilities, which is a corpus of its own."));
        }
        CorpusReading reading{
            file,     m_builder, m_loaded.source.fields, m_loaded.source.columns, m_loaded.fields,
            m_weights};
        format->read(reading);
        ++m_loaded.filesRead;
        if (!m_loaded.formatNames.contains(formatName(format))) {
            m_loaded.formatNames << formatName(format);
        }
        m_loaded.notes << file.notes().messages();
    }

    void noteFields(const QString& where)
    {
        const auto listed = [](const QStringList& fields) {
            return withoutControls(fields.join(u", "));
        };
        const auto& [read, withText] = m_loaded.fields;
        if (withText.isEmpty() && !m_loaded.source.fields.isEmpty()) {
            m_loaded.notes.prepend(located(
                where, 0, tr("it has no JSON with text, so the choice of fields does nothing.")));
        }
        for (const QString& field : std::as_const(m_loaded.source.fields)) {
            if (!withText.isEmpty() && !read.contains(field)) {
                m_loaded.notes.prepend(
                    located(where, 0,
                            tr("no text stands under the field “%1”. These have some: %2.")
                                .arg(field, listed(withText))));
            }
        }
        if (m_loaded.source.fields.isEmpty() && withText.size() > 1) {
            m_loaded.notes.prepend(located(where, 0,
                                           tr("the fields that were read are %1, chosen among %2.")
                                               .arg(listed(read), listed(withText))));
        }
    }

    CorpusFiles finish()
    {
        const QStringList& paths = m_loaded.source.paths;
        const QString where = QDir::toNativeSeparators(paths.join(u", "));
        noteFields(where);
        if (m_loaded.source.columns != TextColumns() &&
            !m_loaded.formatNames.contains(formatName(CorpusFormat::Rows))) {
            m_loaded.notes.prepend(located(
                where, 0, tr("it is not read as a table, so the choice of columns does nothing.")));
        }
        constexpr qsizetype mostNotes = 20;
        if (const qsizetype more = m_loaded.notes.size() - mostNotes; more > 1) {
            m_loaded.notes = m_loaded.notes.first(mostNotes)
                             << located(where, 0, tr("%L1 more notes like these.").arg(more));
        }
        Corpus corpus = std::move(m_builder).build();
        corpus.importedWeights = std::move(m_weights);
        if (corpus.wordCount() == 0 && !corpus.isImported()) {
            QStringList lines = m_loaded.notes;
            for (const SkippedFile& file :
                 std::span(m_loaded.skipped)
                     .first(std::min<std::size_t>(m_loaded.skipped.size(), 3))) {
                lines << located(file.name, 0, tr("skipped: %1").arg(file.cause));
            }
            lines.prepend(located(where, 0, tr("there is no text to score in it.")));
            if (!m_loaded.skipped.empty()) {
                lines << tr(
                    "A pattern keeps such files: add the corpus with options, or give --include.");
            }
            throw Failure(lines.join(u'\n'));
        }
        if (m_loaded.source.name.isEmpty()) {
            m_loaded.source.name = defaultName(m_loaded.source);
        }
        corpus.name = m_loaded.source.name.toStdString();
        m_loaded.corpus = std::make_shared<const Corpus>(std::move(corpus));
        return std::move(m_loaded);
    }

    CorpusFiles m_loaded;
    QList<QRegularExpression> m_patterns;
    CorpusBuilder m_builder;
    std::vector<ImportedWeight> m_weights;
    Progress m_progress;
};

} // namespace

QString defaultName(const CorpusSource& source)
{
    const QString& first = source.paths.front();
    return plainName(source.paths.size() == 1 ? first : QFileInfo(first).absolutePath());
}

CorpusFiles loadCorpus(CorpusSource source, const Progress& progress)
{
    return CorpusLoader(std::move(source)).load(progress);
}

std::vector<std::string> readStopWords(const QString& path, const QString& encoding)
{
    LineReader file(path, encoding);
    detectCorpusFormat(file); // Only to refuse what is not text.
    std::vector<std::string> entries;
    while (const auto line = file.next()) {
        // Snowball's lists have remarks after a bar, and Solr's after a hash. "c#" is a word.
        static const QRegularExpression remark(uR"(\|.*|(^|\s)#.*)"_s);
        const QString content = toQString(*line).remove(remark);
        for (const QString& entry : content.split(QRegularExpression(u"[,;\t]"_s))) {
            if (!entry.trimmed().isEmpty()) {
                entries.push_back(entry.trimmed().toStdString());
            }
        }
    }
    return entries;
}

} // namespace termfield
