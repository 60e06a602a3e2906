// SPDX-License-Identifier: GPL-3.0-only
#include "model/curation/set_analyses.h"

namespace termfield {

SetAnalyses::SetAnalyses(const Study& study, std::size_t index)
{
    const auto memberOf = [index](const std::shared_ptr<const Study>& part) {
        const auto& named = part->dataset.sets;
        return Member{part, part->analyses[index],
                      named.size() == 1 ? named.front()
                                        : NamedSet{part->name(), {}, {}, named.empty()}};
    };
    pool = memberOf(study.pool ? study.pool : std::make_shared<const Study>(study));
    std::ranges::transform(study.sets, std::back_inserter(sets), memberOf);
    if (sets.empty()) {
        sets = {pool};
    }
    const auto own =
        std::ranges::find(sets, study.name(), [](const Member& member) { return member.set.name; });
    shown = own == sets.end() ? pool : *own;
    shown.analysis = study.analyses[index];
}

std::vector<std::string> SetAnalyses::otherUsers(std::size_t set, Node node) const
{
    std::vector<std::string> names;
    for (std::size_t other = 0; other < sets.size(); ++other) {
        if (other != set && uses(other, node)) {
            names.push_back(sets[other].set.name);
        }
    }
    return names;
}

} // namespace termfield
