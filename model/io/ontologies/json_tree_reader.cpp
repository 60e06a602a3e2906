// SPDX-License-Identifier: GPL-3.0-only
// Taxonomies in JSON: nested objects, or a list of objects that name their children or parents.
#include "model/core/strings.h"
#include "model/io/format_registry.h"
#include "model/io/ontologies/iris.h"
#include "model/io/ontologies/path_tree.h"
#include "model/io/tables/headings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

namespace termfield {
namespace {

// Keys are compared as plainHeading() spells them, and the earlier is preferred.
using JsonKeys = std::span<const std::string_view>;
constexpr auto idKeys =
    std::to_array<std::string_view>({"id", "uri", "iri", "code", "identifier", "categoryid"});
constexpr auto codeKeys = std::to_array<std::string_view>({"code"});
constexpr auto nameKeys =
    std::to_array<std::string_view>({"name", "label", "preflabel", "title", "text"});
constexpr auto definitionKeys = std::to_array<std::string_view>({"definition", "description"});
constexpr auto synonymKeys = std::to_array<std::string_view>({"synonyms", "altlabels", "altlabel"});
constexpr auto childKeys = std::to_array<std::string_view>(
    {"children", "childids", "childrenids", "subcategories", "narrower", "subclasses", "items"});
constexpr auto parentKeys = std::to_array<std::string_view>(
    {"parentid", "parentids", "parent", "parents", "broader", "parentcategoryid"});
constexpr auto statusKeys = std::to_array<std::string_view>({"status"});
constexpr auto obsoleteKeys =
    std::to_array<std::string_view>({"deprecated", "obsolete", "isobsolete"});
constexpr auto successorKeys = std::to_array<std::string_view>({"replacedby", "useinstead"});

/// The values of the first of these keys that the object has, whether it is one or an array.
QJsonArray valuesAt(const QJsonObject& object, JsonKeys keys)
{
    QJsonValue found;
    auto best = keys.end();
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (const auto key =
                std::find(keys.begin(), best, plainHeading(member.key().toStdString()));
            key != best && !member->isNull()) {
            best = key;
            found = *member;
        }
    }
    return found.isArray() || found.isNull() ? found.toArray() : QJsonArray{found};
}

std::string textOfJson(const QJsonValue& value)
{
    return (value.isDouble() ? value.toVariant().toString() : value.toString())
        .trimmed()
        .toStdString();
}

std::string textAt(const QJsonObject& object, JsonKeys keys)
{
    return textOfJson(valuesAt(object, keys).at(0));
}

bool wrapsTerms(const QJsonObject& object)
{
    // The last of those keys, "items", is as often that of the whole list.
    const bool hasChildren =
        !valuesAt(object, JsonKeys(childKeys).first(childKeys.size() - 1)).isEmpty();
    for (const auto& entry : hasChildren ? QJsonObject() : object) {
        const QJsonArray member = entry.toArray();
        if (!valuesAt(member.at(0).toObject(), childKeys).isEmpty() ||
            !valuesAt(member.at(1).toObject(), parentKeys).isEmpty()) {
            return true;
        }
    }
    return false;
}

QJsonValue parsedWhole(LineReader& file)
{
    const QByteArray text = QByteArray::fromStdString(file.rest());
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    const auto line = static_cast<std::size_t>(1 + text.left(error.offset).count('\n'));
    if (error.error == QJsonParseError::DeepNesting) {
        failTooDeep(file, line);
    }
    if (document.isNull()) {
        file.fail(line,
                  Io::tr("this is not valid JSON, or it is cut off: %1.").arg(error.errorString()));
    }
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

class JsonTreeParser
{
public:
    JsonTreeParser(LineReader& file, OntologyDraft& draft)
        : m_file(file), m_builder(draft.builder()), m_tree(file)
    {
    }

    void parse();

private:
    void collect(const QJsonValue& whole);
    void openMembers(const QJsonObject& object, PathTree::Place parent);
    void addLeavesGivenAsText();
    void addTerm(const QJsonObject& object, PathTree::Place parent);
    void describe(const QJsonObject& object, Symbol term);

    LineReader& m_file;
    OntologyBuilder& m_builder;
    PathTree m_tree;
    std::vector<std::pair<QJsonValue, PathTree::Place>> m_open;
    std::vector<std::pair<QJsonObject, PathTree::Place>> m_terms;
    std::set<Symbol> m_described;
    std::set<std::string> m_leaves;
};

void JsonTreeParser::addTerm(const QJsonObject& object, PathTree::Place parent)
{
    const std::string name = textAt(object, nameKeys);
    std::string id = textAt(object, idKeys);
    // In a list, a name is what the other terms refer to.
    if (id.empty() && parent == PathTree::top) {
        id = name;
    }
    const PathTree::Place place =
        id.empty() ? m_tree.below(parent, name, 0) : m_tree.add(parent, name, id, 0);
    m_terms.emplace_back(object, place);
    m_open.emplace_back(valuesAt(object, childKeys), place);
}

/// In an object of several objects and nothing else, the keys are the ids of those that have none.
void JsonTreeParser::openMembers(const QJsonObject& object, PathTree::Place parent)
{
    bool isIndex = object.size() > 1;
    for (const auto& member : object) {
        isIndex = isIndex && member.isObject();
    }
    for (auto member = object.begin(); member != object.end(); ++member) {
        QJsonObject term = member->toObject();
        const bool needsId =
            isIndex && textAt(term, idKeys).empty() && !textAt(term, nameKeys).empty();
        if (needsId) {
            term[u"id"] = member.key();
        }
        m_open.emplace_back(needsId ? QJsonValue(term) : QJsonValue(*member), parent);
    }
}

/// Where no term has an id, a child that is a text and no term's name is a leaf of that name.
void JsonTreeParser::addLeavesGivenAsText()
{
    std::set<std::string> names;
    for (const auto& [object, place] : m_terms) {
        if (!textAt(object, idKeys).empty()) {
            return;
        }
        names.insert(textAt(object, nameKeys));
    }
    for (const auto& [object, place] : m_terms) {
        for (const auto& child : valuesAt(object, childKeys)) {
            if (const std::string name = textOfJson(child);
                !name.empty() && !names.contains(name)) {
                m_tree.below(place, name, 0);
                m_leaves.insert(name);
            }
        }
    }
}

void JsonTreeParser::collect(const QJsonValue& whole)
{
    for (m_open = {{whole, PathTree::top}}; !m_open.empty();) {
        const auto [value, parent] = m_open.back();
        m_open.pop_back();
        const QJsonObject object = value.toObject();
        const bool isNamed = !textAt(object, nameKeys).empty() || !textAt(object, idKeys).empty();
        // The outermost object may have a name, and yet only wrap the list of terms.
        const bool isWrapper = parent == PathTree::top && wrapsTerms(object);
        if (isNamed && !isWrapper) {
            addTerm(object, parent);
            continue;
        }
        for (const auto& element : value.toArray()) {
            m_open.emplace_back(element, parent);
        }
        if (parent == PathTree::top || valuesAt(object, childKeys).isEmpty()) {
            openMembers(object, parent);
        } else {
            m_file.note(0, Io::tr("an object without a name or an id is no term. Its children go "
                                  "to its parent."));
            m_open.emplace_back(valuesAt(object, childKeys), parent);
        }
    }
}

std::string referredTo(const QJsonValue& value)
{
    return shortId(value.isObject() ? textAt(value.toObject(), idKeys) : textOfJson(value));
}

void JsonTreeParser::describe(const QJsonObject& object, Symbol term)
{
    const std::string id(m_builder.idOf(term));
    for (const auto& child : valuesAt(object, childKeys)) {
        if (const std::string childId = child.isObject() ? "" : referredTo(child);
            m_builder.isDeclared(childId)) {
            m_builder.addLink(m_builder.declareTerm(childId), isARelation, id);
        } else if (!child.isObject() && !m_leaves.contains(childId)) {
            m_file.note(0, Io::tr("the child “%1” is not among the terms.").arg(excerpt(childId)));
        }
    }
    // Parents may name a term by its code, although it has an id.
    if (const std::string code = textAt(object, codeKeys);
        !code.empty() && !m_builder.isDeclared(code)) {
        m_builder.addSecondaryId(term, code);
    }
    for (const auto& parent : valuesAt(object, parentKeys)) {
        // Databases write 0 or -1 for no parent.
        if (const std::string parentId = referredTo(parent);
            m_builder.isDeclared(parentId) ||
            (!parentId.empty() && parentId != "0" && parentId != "-1")) {
            m_builder.addLink(term, isARelation, parentId);
        }
    }
    if (textAt(object, statusKeys) == "deprecated" ||
        valuesAt(object, obsoleteKeys).at(0).toBool()) {
        m_builder.markObsolete(term);
    }
    for (const auto& replacement : valuesAt(object, successorKeys)) {
        m_builder.addReplacement(term, referredTo(replacement));
    }
    if (const std::string definition = textAt(object, definitionKeys); !definition.empty()) {
        m_builder.setDefinition(term, definition);
    }
    // A term with several parents stands under each.
    const QJsonArray synonyms = valuesAt(object, synonymKeys);
    for (const auto& synonym :
         !synonyms.isEmpty() && m_described.insert(term).second ? synonyms : QJsonArray()) {
        if (const std::string text = textOfJson(synonym); !text.empty()) {
            m_builder.addSynonym(term, text, SynonymScope::Exact);
        }
    }
}

void JsonTreeParser::parse()
{
    collect(parsedWhole(m_file));
    addLeavesGivenAsText();
    const std::vector<Symbol> terms = m_tree.finish(m_builder);
    for (const auto& [object, place] : m_terms) {
        describe(object, terms[place]);
    }
}

} // namespace

bool startsAsJsonTree(const FileHead& head)
{
    // One object to a line is a corpus, whose posts may have parents too.
    return startsAsJson(head) && !head.text.contains(u"\"graphs\"") &&
           !FileHead::matches(head.text, R"(\A\s*\{.*\}\s*\n\s*\{)") &&
           FileHead::matches(
               head.text,
               R"re("(child(ren)?_?ids|children|sub_?(categories|classes)|narrower|parents?((_?category)?_?ids?)?|broader)"\s*:)re") &&
           FileHead::matches(head.text, R"re("(name|label|pref_?label|title|id|uri)"\s*:)re");
}

void readJsonTree(LineReader& file, OntologyDraft& draft)
{
    JsonTreeParser(file, draft).parse();
}

} // namespace termfield
