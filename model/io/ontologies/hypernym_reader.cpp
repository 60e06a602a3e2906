// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/format_registry.h"
#include "model/io/wordnet_database.h"

#include <QDir>

namespace termfield {
namespace {

/// As in "02084071-n": an offset is unique only within its part of speech.
std::string synsetId(std::string_view offset, char partOfSpeech)
{
    return std::string(offset) + '-' + partOfSpeech;
}

void addSynset(const Synset& synset, OntologyBuilder& builder)
{
    const Symbol term = builder.declareTerm(synsetId(synset.offset, synset.partOfSpeech));
    // ImageNet's spelling.
    builder.addSecondaryId(term, synset.partOfSpeech + std::string(synset.offset));
    builder.setNamespace(term, synset.partOfSpeech == 'n' ? "noun" : "verb");
    builder.setDefinition(term, synset.gloss);
    for (const std::string& word : synset.words) {
        if (&word == synset.words.data()) {
            builder.setName(term, word);
        } else {
            builder.addSynonym(term, word, SynonymScope::Exact);
        }
    }
    for (const Synset::Pointer& pointer : synset.pointers) {
        if (pointer.symbol == "@" || pointer.symbol == "@i") {
            builder.addLink(term, isARelation, synsetId(pointer.offset, pointer.partOfSpeech),
                            synset.line);
        }
    }
}

} // namespace

bool isWordNetDatabase(const QString& path)
{
    return wordNetFolder(path).has_value();
}

void readHypernyms(OntologyReading& reading)
{
    const auto folder = wordNetFolder(reading.path);
    if (!folder) {
        throw InputError(QDir::toNativeSeparators(reading.path), 0,
                         Io::tr("this is not WordNet's folder, which holds data.noun."));
    }
    reading.notes = forEachSynset(*folder, reading.progress, [&](const Synset& synset) {
        // Adjectives and adverbs have no hierarchy.
        if (synset.partOfSpeech == 'n' || synset.partOfSpeech == 'v') {
            addSynset(synset, reading.draft.builder());
        }
    });
}

} // namespace termfield
