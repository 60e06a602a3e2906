// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/obo_writer.h"

#include "model/core/strings.h"
#include "model/support/ascii.h"

namespace termfield {
namespace {

QByteArray escaped(std::string_view text, std::string_view alsoSpecial = {})
{
    QByteArray result;
    for (const char c : withoutControls(toQString(text), u"\n\t").toUtf8()) {
        if (c == '\n' || c == '\t') {
            result += c == '\n' ? "\\n" : "\\t";
            continue;
        }
        const bool isSpecial =
            std::string_view("\\!{}\"").find(c) != npos || alsoSpecial.find(c) != npos;
        result += isSpecial ? QByteArray("\\") + c : QByteArray(1, c);
    }
    return result;
}

} // namespace

QByteArray oboText(const Ontology& ontology, const Dag& dag, std::string_view remark)
{
    const auto idOf = [&](Node node) { return escaped(ontology[dag.term(node)].id, " "); };
    QByteArray text = "format-version: 1.2\nremark: " + escaped(remark) + '\n';
    for (Node node = 0; node < dag.size(); ++node) {
        text += "\n[Term]\nid: " + idOf(node) + '\n';
        if (const std::string_view name = ontology[dag.term(node)].name; !name.empty()) {
            text += "name: " + escaped(name) + '\n';
        }
        for (const Node parent : dag.parents(node)) {
            text += "is_a: " + idOf(parent) + '\n';
        }
    }
    return text;
}

} // namespace termfield
