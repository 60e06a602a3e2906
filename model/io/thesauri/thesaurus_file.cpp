// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/thesauri/thesaurus_file.h"

#include "model/core/strings.h"
#include "model/io/format_registry.h"
#include "model/io/ontology_file.h"
#include "model/io/plain_name.h"
#include "model/io/thesauri/thesaurus_readers.h"
#include "model/io/wordnet_database.h"

#include <QDir>
#include <QStandardPaths>

namespace termfield {
namespace {

Thesaurus readFolder(ThesaurusFile& loaded, ThesaurusFormat format, const Progress& progress)
{
    const QString& path = loaded.source.path;
    const auto folder = format->signature.folder(path);
    if (!folder) {
        throw InputError(QDir::toNativeSeparators(path), 0,
                         Io::tr("a thesaurus in a folder is WordNet, with data.noun "
                                "and its kin, or Aiksaurus, with words.dat and "
                                "meanings.dat. For any other, choose the file."));
    }
    ThesaurusBuilder builder;
    loaded.notes = format->readFolder(*folder, progress, builder);
    loaded.formatName = formatName(format);
    return std::move(builder).build();
}

ThesaurusFormat acceptGuess(LineReader& file, const std::optional<ThesaurusGuess>& guess)
{
    if (file.name().endsWith(u".idx")) {
        file.fail(Io::tr("this is the index of a MyThes thesaurus. Choose the .dat "
                         "file beside it."));
    }
    if (!guess) {
        file.fail(Io::tr("this is not a thesaurus in a format that Termfield reads. "
                         "The simplest is a table with the columns “headword” and "
                         "“synonym”. Running text is added as a corpus."));
    }
    if (guess->rival) {
        file.note(0, Io::tr("read as “%1”, but it could also be “%2”, which "
                            "gives other pairs. If so, choose that format; "
                            "on the command line, put “%2:” before the path.")
                         .arg(formatName(guess->format), formatName(*guess->rival)));
    }
    return guess->format;
}

Thesaurus readFile(ThesaurusFile& loaded, const Progress& progress)
{
    auto bytes = std::make_shared<std::string>();
    LineReader file(ByteSource(loaded.source.path, loaded.source.sheet), loaded.source.encoding,
                    bytes);
    file.setProgress(progress);
    std::optional<ThesaurusFormat> format = loaded.source.format;
    std::shared_ptr<const Ontology> ontology;
    if (!format) {
        const auto guess = guessThesaurusFormat(file.head(), file.name());
        // Telling the other formats also refuses web pages, binary files and their like.
        const bool isPlainJson = file.head().starts_with('{') &&
                                 file.head().find("\"graphs\"") == npos &&
                                 !startsAsJsonTree(FileHead(file));
        const auto other = (guess && guess->hasSignature) || isPlainJson
                               ? std::nullopt
                               : std::optional(detectFormat(file));
        if (other && isOntologyFormat(*other)) {
            bytes.reset();
            ontology = std::make_shared<const Ontology>(readOntology(file, *other));
            loaded.formatName = formatName(*other);
        } else {
            format = acceptGuess(file, guess);
        }
    }
    if (format != ThesaurusFormat::Solr) {
        bytes.reset();
    }
    ThesaurusBuilder builder;
    if (format) {
        (*format)->read(file, loaded.source, builder);
        loaded.formatName = formatName(*format);
    }
    Thesaurus thesaurus =
        format ? std::move(builder).build() : thesaurusOf(ontology, loaded.source.includesLooser);
    if (bytes) {
        thesaurus.solrFile = {std::move(*bytes), file.encoding().toStdString(),
                              loaded.source.expandsSolrLists};
    }
    loaded.notes = file.notes().messages();
    return thesaurus;
}

} // namespace

QString defaultName(const ThesaurusSource& source)
{
    const auto folder = thesaurusFolderFormat(source.path);
    if (!folder) {
        return plainName(source.path);
    }
    const QString name =
        plainName(QFileInfo(source.path).isDir() ? source.path : QFileInfo(source.path).path());
    return name == u"dict" ? formatName(*folder) : name;
}

ThesaurusFile loadThesaurus(ThesaurusSource source, const Progress& progress)
{
    ThesaurusFile loaded{std::move(source), {}, {}, {}};
    const QString path = loaded.source.path;
    auto format = loaded.source.format ? loaded.source.format : thesaurusFolderFormat(path);
    if (!format && QFileInfo(path).isDir()) {
        format = ThesaurusFormat::WordNet;
    }
    Thesaurus thesaurus;
    try {
        thesaurus = format && (*format)->readFolder ? readFolder(loaded, *format, progress)
                                                    : readFile(loaded, progress);
    } catch (const ThesaurusBuilder::TooLarge&) {
        throw InputError(QDir::toNativeSeparators(path), 0,
                         Io::tr("it has more than %L1 pairs, the most that Termfield "
                                "takes. A group of n words has n² pairs, so look for "
                                "a very long line.")
                             .arg(ThesaurusBuilder::maxPairs));
    }
    // An ontology without synonyms can still be scored by its relations.
    if (thesaurus.pairs.empty() && !thesaurus.ontology) {
        loaded.notes.prepend(located(QDir::toNativeSeparators(path), 0,
                                     Io::tr("there is no pair of synonyms in it.")));
        throw Failure(loaded.notes.join(u'\n'));
    }
    if (loaded.source.name.isEmpty()) {
        loaded.source.name = defaultName(loaded.source);
    }
    thesaurus.name = loaded.source.name.toStdString();
    loaded.thesaurus = std::make_shared<const Thesaurus>(std::move(thesaurus));
    return loaded;
}

std::shared_ptr<const Thesaurus> latestVersionOf(const ThesaurusFile& file)
{
    if (const QFileInfo info(file.source.path); !info.isFile() && !info.isDir()) {
        return file.thesaurus;
    }
    ThesaurusSource source = file.source;
    source.format = ThesaurusFormat::named(file.formatName);
    return loadThesaurus(std::move(source)).thesaurus;
}

std::vector<ThesaurusSource> installedThesauri()
{
    std::vector<ThesaurusSource> found;
    const auto offer = [&](const QString& path, const QString& name) {
        if (std::ranges::count(found, name, &ThesaurusSource::name) == 0) {
            found.push_back({path, name});
        }
    };
    QStringList wordNets{qEnvironmentVariable("WNSEARCHDIR"), qEnvironmentVariable("WNHOME")};
    for (const QString& location :
         QStandardPaths::standardLocations(QStandardPaths::GenericDataLocation)) {
        const QDir data(location);
        wordNets << data.filePath(u"wordnet"_s) << data.filePath(u"wordnet-3.0"_s);
        if (const auto folder = aiksaurusFolder(data.filePath(u"aiksaurus"_s))) {
            offer(*folder, u"Aiksaurus"_s);
        }
        if (const QString path = u"openthesaurus-de/openthesaurus.txt"_s; data.exists(path)) {
            offer(data.filePath(path), u"OpenThesaurus de"_s);
        }
        // The other names are links to these, one for each region.
        for (const QFileInfo& file :
             QDir(data.filePath(u"mythes"_s))
                 .entryInfoList({u"th_*.dat"_s}, QDir::Files | QDir::NoSymLinks)) {
            offer(file.filePath(), u"MyThes "_s + file.baseName().mid(3).remove(u"_v2"_s));
        }
    }
    for (const QString& path : std::as_const(wordNets)) {
        if (const auto folder = path.isEmpty() ? std::nullopt : wordNetFolder(path)) {
            offer(*folder, u"WordNet"_s);
        }
    }
    std::ranges::sort(found, {}, &ThesaurusSource::name);
    return found;
}

} // namespace termfield
