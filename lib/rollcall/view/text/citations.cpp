#include "rollcall/view/text/citations.h"

#include <fmt/format.h>

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/engine/house_rules.h"
#include "rollcall/log/wording.h"

namespace rollcall {
namespace {

std::string caution_for(Standing standing, const Header& header) {
  if (standing == Standing::rulebook)
    return fmt::format("the rulebook \"{}\", on the owner's word", header.rulebook.title);
  if (standing == Standing::house) return "a house rule";
  if (standing == Standing::stand_in && !header.game_source.empty())
    return "a stand-in, since the game's file names no published source for it";
  return standing == Standing::stand_in ? "a stand-in, which is rollcall's own and may differ from your rulebook"
                                        : "an interpretation, where the published text is unclear or silent";
}

}  // namespace

std::string path_cited_by(const Item& item, const Header& header) {
  const RuleValue* value = header.value(item.source);
  if (value == nullptr) return {};
  // A column of a table is cited by its first cell, which is not the one that was rolled.
  const std::string column = value->path.substr(0, value->path.rfind('.'));
  if (const auto odds = item.value.get<Ratio>(); odds && column.ends_with("." + to_string(*odds))) return column;
  return value->path;
}

std::string source_of(const Item& item, const Header& header) {
  const RuleValue* value = header.value(item.source);
  const std::string path = path_cited_by(item, header);
  return value != nullptr && path == value->path ? fmt::format("{} = {}", path, value->text) : path;
}

Standing standing_of(const Item& item, const Header& header) {
  const RuleValue* value = header.value(item.source);
  return item.standing == Standing::house && value != nullptr && !is_house(item.rule) ? value->standing : item.standing;
}

void RuleCitations::add(const Event& event) {
  if (const auto* given = event.get<Given>(); given != nullptr && given->authority != Authority::rules) {
    unchecked_[given->authority].push_back(fmt::format("`{}`", Wording(*header_).of(given->order)));
  }
  const auto* ruling = event.get<Ruling>();
  if (ruling == nullptr) return;
  // A ruling has the weakest standing of its parts, which is its rule's doing only if no item accounts for it.
  const bool by_item = std::ranges::count(ruling->items, ruling->standing, &Item::standing) > 0;
  cite(ruling->rule, by_item ? header_->vocabulary[ruling->rule].standing : ruling->standing, {});
  for (const Item& item : ruling->items) cite(item.rule, standing_of(item, *header_), item);
}

void RuleCitations::add(const Refusal& refusal) {
  if (const auto rule = header_->vocabulary.rule(refusal.rule))
    cite(*rule, weakest(header_->vocabulary[*rule].standing, header_->rulebook.standing(refusal.rule, refusal.detail)),
         {});
}

void RuleCitations::cite(RuleId rule, Standing standing, const Item& item) {
  if (std::ranges::count(rules_, rule) == 0) rules_.push_back(rule);
  if (standing < Standing::rulebook) return;
  const RuleInfo& info = header_->vocabulary[rule];
  const RuleValue* value = header_->value(item.source);
  const bool by_value =
      value != nullptr && value->standing == standing &&
      (info.standing != standing || standing == Standing::interpretation || standing == Standing::house);
  weak_[standing].insert(by_value ? fmt::format("`{}`", source_of(item, *header_)) : info.id);
}

std::vector<std::string> RuleCitations::warnings() const {
  std::vector<std::string> sentences;
  for (const auto& [standing, sources] : weak_) {
    sentences.push_back(fmt::format("This uses {}: {}.", caution_for(standing, *header_),
                                    listed(std::vector(sources.begin(), sources.end()))));
  }
  for (const auto& [authority, orders] : unchecked_) {
    sentences.push_back(fmt::format(
        "This uses {}, which rollcall cannot check: {}.",
        authority == Authority::umpire ? "the umpire's word" : "what the players vouched for", listed(orders)));
  }
  return sentences;
}

}  // namespace rollcall
