// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/merged_thesaurus.h"
#include "model/thesaurus/words.h"

#include <boost/pending/disjoint_sets.hpp>

#include <algorithm>
#include <map>

namespace termfield {
namespace {

/// A term of one of the ontologies, numbered through all of them.
using Place = std::size_t;

/// Visits (ontology's number, ontology, term, place) for the terms that are not obsolete.
template <typename Visit>
void forEachLiveTerm(const Thesauri& sources, const Progress& progress, const Visit& visit)
{
    Place place = 0;
    for (std::size_t source = 0; source < sources.size(); ++source) {
        const Ontology& ontology = *sources[source]->ontology;
        for (TermIndex term = 0; term < ontology.size(); ++term, ++place) {
            progress.throwIfCancelled();
            if (!ontology[term].obsolete) {
                visit(source, ontology, term, place);
            }
        }
    }
}

/// For each place, the one that stands for its concept.
std::vector<Place> identifyConcepts(const Thesauri& sources, std::size_t places,
                                    const Progress& progress)
{
    struct Bearers {
        ThesaurusSet sources = 0;
        std::vector<Place> places;
    };
    std::map<std::vector<std::string>, Bearers> byIdOrName;
    forEachLiveTerm(sources, progress,
                    [&](std::size_t source, const Ontology& ontology, TermIndex term, Place place) {
                        const auto bear = [&](std::vector<std::string> key) {
                            Bearers& bearers = byIdOrName[std::move(key)];
                            bearers.sources |= 1U << source;
                            bearers.places.push_back(place);
                        };
                        bear({"id", std::string(ontology[term].id)});
                        if (!ontology[term].name.empty()) {
                            bear({"name", tidiedEntry(ontology[term].name)});
                        }
                    });
    boost::disjoint_sets_with_storage<> concepts(places);
    for (const auto& [key, bearers] : byIdOrName) {
        progress.throwIfCancelled();
        // Within one ontology, two terms of one name are meant to differ.
        if (!std::has_single_bit(bearers.sources)) {
            for (const Place place : bearers.places) {
                concepts.union_set(bearers.places.front(), place);
            }
        }
    }
    std::vector<Place> representatives(places);
    for (Place place = 0; place < places; ++place) {
        representatives[place] = concepts.find_set(place);
    }
    return representatives;
}

void addSpellings(MergedThesaurus& merged, const Ontology& ontology, TermIndex term, Entry entry,
                  WordForms& forms)
{
    const auto spell = [&](std::string_view text) {
        if (const auto phrase = merged.addPhrase(text, forms)) {
            merged.spellings.push_back({*phrase, entry});
        }
    };
    spell(ontology[term].name);
    for (const Synonym& synonym : ontology.synonymsOf(term)) {
        if (synonym.scope == SynonymScope::Exact) {
            spell(synonym.text);
        }
    }
}

} // namespace

MergedThesaurus mergeConcepts(const Thesauri& ontologies, const ScoringOptions& options,
                              const Progress& progress)
{
    std::size_t places = 0;
    for (const auto& source : ontologies) {
        if (!source->ontology) {
            throw Mismatch(Mismatch::Kind::NotAnOntology, source->name);
        }
        places += source->ontology->size();
    }
    const std::vector<Place> representatives = identifyConcepts(ontologies, places, progress);

    MergedThesaurus merged;
    merged.thesauri = ontologies;
    merged.unscored.resize(ontologies.size());
    WordForms forms(options.stopWords, options.stemming);
    std::vector<std::optional<Entry>> entries(places);
    forEachLiveTerm(ontologies, progress,
                    [&](std::size_t, const Ontology& ontology, TermIndex term, Place place) {
                        progress.report(static_cast<double>(place) / static_cast<double>(places));
                        std::optional<Entry>& entry = entries[representatives[place]];
                        if (!entry) {
                            entry = merged.entryCount();
                            merged.labels.push_back(ontology[term].label());
                        }
                        addSpellings(merged, ontology, term, *entry, forms);
                    });
    merged.parts.resize(merged.entryCount(), PartOfSpeech::Unknown);

    std::vector<WordPair> pairs;
    forEachLiveTerm(ontologies, progress,
                    [&](std::size_t source, const Ontology& ontology, TermIndex term, Place place) {
                        const Entry child = *entries[representatives[place]];
                        for (const Link& link : ontology.linksFrom(term)) {
                            const Entry parent =
                                *entries[representatives[place - term + link.parent]];
                            if (child != parent &&
                                std::ranges::count(options.relations,
                                                   ontology.relations()[link.relation]) > 0) {
                                pairs.push_back({child, parent, 1U << source});
                                pairs.push_back({parent, child, 1U << source});
                            }
                        }
                    });
    merged.setPairs(pairs, progress);
    return merged;
}

} // namespace termfield
