// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/ontologies/path_tree.h"

#include "model/core/strings.h"
#include "model/io/ontologies/iris.h"
#include "model/io/tables/cell_values.h"

#include <set>

namespace termfield {

PathTree::Place PathTree::add(Place parent, std::string_view name, std::string_view id,
                              std::size_t line)
{
    std::string path = parent == top ? std::string() : m_entries[parent].path + " > ";
    path += name.empty() ? id : name;
    if (path.size() > maxPathBytes) {
        m_file.fail(line, tr("the path to a term is longer than %L1 bytes.").arg(maxPathBytes));
    }
    m_entries.push_back({parent, std::string(name), shortId(id), std::move(path), line});
    m_file.progress().throwIfCancelled(m_entries.size());
    return m_entries.size() - 1;
}

PathTree::Place PathTree::below(Place parent, std::string_view name, std::size_t line)
{
    const auto [found, isNew] = m_places.try_emplace({parent, nameKey(name)}, m_entries.size());
    if (!isNew) {
        return found->second;
    }
    if (const Place alike =
            m_alike.try_emplace({parent, wordsKey(name)}, found->second).first->second;
        alike != found->second) {
        m_file.note(line, tr("“%1” and “%2” differ only in punctuation, and are two terms.")
                              .arg(excerpt(m_entries[alike].name), excerpt(name)));
    }
    return add(parent, name, {}, line);
}

void PathTree::addPath(std::span<const std::string_view> names, std::string_view id,
                       std::size_t line)
{
    Place place = top;
    for (const std::string_view name : names) {
        place = below(place, name, line);
    }
    if (id.empty() || m_entries[place].id == shortId(id)) {
        return;
    }
    if (m_entries[place].id.empty()) {
        m_entries[place].id = shortId(id);
    } else {
        m_file.note(line,
                    tr("an earlier row has the same path, but another id. They are two terms."));
        add(m_entries[place].parent, names.back(), id, line);
    }
}

/// An export of a hierarchy with several parents writes a term's whole branch under each of them.
/// Leaves alone show nothing, since many branches have their own "Other".
bool PathTree::repeatsBranches() const
{
    std::vector<std::set<std::string_view>> children(m_entries.size());
    for (const Entry& entry : std::span(m_entries).subspan(1)) {
        children[entry.parent].insert(entry.name);
    }
    std::map<std::string_view, Place> firsts;
    std::string_view repeated;
    bool isOneTerm = true;
    bool repeatsBranch = false;
    for (Place place = 1; place < m_entries.size(); ++place) {
        const Entry& entry = m_entries[place];
        if (const Place first =
                entry.id.empty() ? firsts.emplace(entry.name, place).first->second : place;
            first != place) {
            repeated = repeated.empty() ? entry.name : repeated;
            isOneTerm = isOneTerm && children[first] == children[place];
            repeatsBranch |= !children[place].empty();
        }
    }
    if (!repeated.empty()) {
        m_file.note(0, (isOneTerm && repeatsBranch
                            ? tr("whole branches recur, so a name that stands in several places, "
                                 "as “%1” does, is one term.")
                            : tr("a name that stands in several places, as “%1” does, is a "
                                 "different term in each. Give them one id if they are one term."))
                           .arg(excerpt(repeated)));
    }
    return isOneTerm && repeatsBranch;
}

std::vector<Symbol> PathTree::finish(OntologyBuilder& builder) const
{
    builder.setKind(Ontology::Kind::Table);
    const bool goesByName = repeatsBranches();
    std::vector<Symbol> terms(1);
    std::map<Symbol, std::string_view> names;
    for (const Entry& entry : std::span(m_entries).subspan(1)) {
        const std::string& unstated = goesByName ? entry.name : entry.path;
        const std::string& id = entry.id.empty() ? unstated : entry.id;
        const Symbol term = terms.emplace_back(builder.declareTerm(id));
        if (!entry.name.empty()) {
            if (const std::string_view name = names.emplace(term, entry.name).first->second;
                name != entry.name) {
                m_file.fail(entry.line, tr("the id “%1” is given both to “%2” and to “%3”.")
                                            .arg(excerpt(id), excerpt(name), excerpt(entry.name)));
            }
            builder.setName(term, entry.name);
        }
        if (entry.parent != top) {
            const std::string parent(builder.idOf(terms[entry.parent]));
            builder.addLink(term, isARelation, parent, entry.line);
            // Annotations often give the path. That of a root is its name, which finds it already.
            if (id != entry.path) {
                builder.addSecondaryId(term, entry.path);
            }
        }
    }
    return terms;
}

} // namespace termfield
