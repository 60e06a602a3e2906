// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/hierarchy.h"
#include "model/thesaurus/word_forms.h"

namespace termfield {

/// An Estimator is a way to estimate a pair's weight from text.
enum class Estimator {
    Context,   ///< How often the two words fill the same gap between two others.
    Frequency, ///< How often the synonym occurs.
    Relations, ///< For ontologies' concepts: how many sentences mention both ends of an edge.
};

struct ScoringOptions {
    Estimator estimator = Estimator::Context;
    std::vector<std::string> stopWords = englishStopWords();
    std::string stemming; ///< One of stemmingLanguages(), or empty.
    bool separatesPartsOfSpeech = false;
    std::vector<std::string> relations = defaultRelations(); ///< For Estimator::Relations.
    unsigned replicates = 100;
    std::uint64_t seed = 1;
    unsigned threads = 0;

    bool operator==(const ScoringOptions&) const = default;
};

/// A Mismatch is the error for inputs and options that conflict. A higher layer writes the message.
class Mismatch : public std::exception
{
public:
    enum class Kind { TooManyThesauri, NotAnOntology, NoPartsOfSpeech, NotTagged };

    explicit Mismatch(Kind kind, std::string subject = {})
        : m_kind(kind), m_subject(std::move(subject))
    {
    }
    Kind kind() const { return m_kind; }
    /// The name of the thesaurus or corpus.
    const std::string& subject() const { return m_subject; }

private:
    Kind m_kind;
    std::string m_subject;
};

} // namespace termfield
