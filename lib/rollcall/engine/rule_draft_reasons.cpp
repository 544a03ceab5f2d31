#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/engine/rule_draft.h"
#include "rollcall/engine/rule_paths.h"
#include "rollcall/input/spelling.h"

namespace rollcall {

bool RuleDraft::take_reason(const Branch& branch, std::string_view rest, const Node& given) {
  if (!same_word(take_step(rest), why_key)) return false;
  const bool is_text = rest.empty() && given.get<std::string>() != nullptr;
  const bool is_a_value = std::ranges::any_of(branch.candidates, [&](Candidate candidate) {
    const std::string_view step = take_step(candidate.rest);
    return step == why_key || (step == "*" && (candidate.rest.empty() || !is_text || candidate.setting->is_house()));
  });
  if (!is_a_value) note_reason(path_below(branch.path, rest), given);
  return !is_a_value;
}

void RuleDraft::note_reason(const std::string& path,
                            const Node& given) {  // NOLINT(misc-no-recursion): trees are of bounded depth
  const auto* members = given.get<Node::Table>();
  if (members == nullptr) return void(unplaced_reasons_.emplace_back(path, given));
  for (const auto& [key, value] : *members) note_reason(path_below(path, key), value);
}

void RuleDraft::place_reasons() {
  if (unplaced_reasons_.empty()) return;
  std::set<std::string_view> paths{""};
  for (const auto& [path, held] : values_) {
    for (std::string_view group = path; paths.insert(group).second;) group = path_above(group);
  }
  const std::vector<std::string_view> known(paths.begin(), paths.end());
  for (const auto& [path, given] : std::exchange(unplaced_reasons_, {})) {
    const Node holder = Node::Table{{std::string(why_key), given}};
    if (const std::optional<std::size_t> place = place_of_word(path, known)) {
      reasons_[std::string(known[*place])] = Entry(holder, problems_)[why_key].text();
    } else {
      problems_.add(given.origin(), fmt::format("this `why` is about {}, which the rules do not have{}",
                                                in_quotes(path), suggestion(path, known)));
    }
  }
}

}  // namespace rollcall
