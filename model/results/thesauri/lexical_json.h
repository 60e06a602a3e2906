// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/thesauri/lexical_study.h"

#include <QJsonObject>

namespace termfield {

// Scripts rely on these keys: add to them freely, but change or remove none.

QJsonObject thesaurusJson(const ThesaurusFile& file);
QJsonObject corpusJson(const CorpusFiles& files);
QJsonObject lexicalStudyJson(const LexicalStudy& study, std::span<const double> betas);
QJsonObject headwordJson(const Comparison& comparison, Entry headword);

} // namespace termfield
