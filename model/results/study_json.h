// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/inputs.h"
#include "model/statmech/study.h"

#include <QJsonObject>

namespace termfield {

/// The output of `analyze`, with details of the given terms. Scripts rely on these keys: add to
/// them freely, but change or remove none.
QJsonObject studyJson(const Inputs& inputs, const Study& study,
                      std::span<const TermIndex> detailedTerms = {});

QJsonObject shapeJson(const GraphShape& shape);
QJsonObject ontologyJson(const SourceFile& file, const Ontology& ontology,
                         const Hierarchy& hierarchy, const QJsonObject& base = {});

} // namespace termfield
