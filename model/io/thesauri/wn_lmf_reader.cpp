// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/thesauri/thesaurus_readers.h"
#include "model/io/xml_events.h"

#include <map>

namespace termfield {

void readWnLmf(LineReader& file, const ThesaurusSource&, ThesaurusBuilder& builder)
{
    std::map<std::string, std::pair<std::vector<std::string>, PartOfSpeech>> synsets;
    std::string lemma;
    PartOfSpeech part = PartOfSpeech::Unknown;
    const auto start = [&](const QXmlStreamReader& xml) {
        if (xml.name().endsWith(u"LexicalEntry")) {
            lemma.clear();
        } else if (xml.name() == u"Lemma") {
            lemma = attributeOf(xml, "writtenForm");
            part = partOfSpeechNamed(attributeOf(xml, "partOfSpeech"));
        } else if (xml.name() == u"Sense") {
            if (const std::string id = attributeOf(xml, "synset"); id.empty() || lemma.empty()) {
                file.note(xml.lineNumber(), Io::tr("not a word of a synset, so skipped."));
            } else {
                synsets[id].first.push_back(lemma);
                synsets[id].second = part;
            }
        }
    };
    parseXml(file, {start, [](const QXmlStreamReader&, const QString&) {}});
    for (const auto& [id, synset] : synsets) {
        builder.addGroup(synset.first, synset.second);
    }
}

} // namespace termfield
