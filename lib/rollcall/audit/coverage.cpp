#include "rollcall/audit/coverage.h"

#include <algorithm>
#include <utility>

namespace rollcall {

Coverage::Coverage(SharedRules rules)
    : rule_set_(std::move(rules)),
      rules_(rule_set_->book().catalogue.size()),
      values_(rule_set_->values().size() + 1) {}

void Coverage::hear(std::span<const Event> events) {
  events_ += events.size();
  for (const Event& event : events) {
    if (const auto* ruling = event.get<Ruling>()) {
      note(*ruling);
    } else if (const auto* roll = event.get<Roll>()) {
      note(*roll);
    } else if (const auto* given = event.get<Given>();
               given != nullptr && !given->order.is_pass() && !given->order.is_standing()) {
      ++orders_;
    }
  }
}

void Coverage::note(const Ruling& ruling) {
  ++rules_[index(ruling.rule)].rulings;
  for (auto item = ruling.items.begin(); item != ruling.items.end(); ++item) {
    ++values_[index(item->source)];
    const bool counted =
        item->rule == ruling.rule || std::ranges::count(ruling.items.begin(), item, item->rule, &Item::rule) > 0;
    if (!counted) ++rules_[index(item->rule)].rulings;
  }
}

void Coverage::note(const Roll& roll) {
  if (roll.asked.die.table == ValueId{}) return;
  for (const Face& face : roll.faces) {
    if (roll.asked.die.has(face.value)) ++values_.at(index(roll.asked.die.table) + face.value - 1);
  }
}

void Coverage::note_refusal(std::string_view rule) {
  const std::span<const Rule> catalogue = rule_set_->book().catalogue;
  const auto found = std::ranges::find(catalogue, rule, &Rule::id);
  if (found != catalogue.end()) ++rules_[static_cast<std::size_t>(found - catalogue.begin())].refusals;
}

void Coverage::note_game(std::span<const InvariantResult> results) {
  ++games_;
  for (const InvariantResult& trial : results) {
    InvariantUse& use = invariant(trial.claim->name);
    ++use.games;
    use.premises += trial.premises;
    use.games_broken += trial.breaches > 0 ? 1 : 0;
  }
}

Coverage::InvariantUse& Coverage::invariant(std::string_view name) {
  const auto found = std::ranges::find(invariants_, name, &InvariantUse::name);
  return found != invariants_.end() ? *found : invariants_.emplace_back(InvariantUse{std::string(name)});
}

void Coverage::add(const Coverage& other) {
  games_ += other.games_;
  orders_ += other.orders_;
  events_ += other.events_;
  for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
    rules_[rule].rulings += other.rules_[rule].rulings;
    rules_[rule].refusals += other.rules_[rule].refusals;
  }
  const std::span<const RuleValue> ours = rule_set_->values();
  for (std::size_t value = 0; value < other.values().size(); ++value) {
    if (other.values()[value] == 0) continue;
    const std::string& path = other.rule_set_->values()[value].path;
    const RuleValue* same = value < ours.size() && ours[value].path == path ? &ours[value] : rule_set_->find(path);
    if (same != nullptr) values_[static_cast<std::size_t>(same - ours.data()) + 1] += other.values()[value];
  }
  for (const InvariantUse& theirs : other.invariants_) {
    InvariantUse& use = invariant(theirs.name);
    use.games += theirs.games;
    use.premises += theirs.premises;
    use.games_broken += theirs.games_broken;
  }
}

std::uint64_t Coverage::times_reached(RuleId rule) const {
  const bool only_forbids = rule_set_->book().catalogue[index(rule)].reach == Reach::refusal;
  return use_of(rule).rulings + (only_forbids ? use_of(rule).refusals : 0);
}

std::vector<RuleId> Coverage::rules_not_reached() const {
  std::vector<RuleId> missed;
  for (std::size_t number = 0; number < rules_.size(); ++number) {
    const auto rule = static_cast<RuleId>(number);
    const Reach reach = rule_set_->book().catalogue[number].reach;
    if ((reach == Reach::ruling || reach == Reach::refusal) && times_reached(rule) == 0) missed.push_back(rule);
  }
  return missed;
}

}  // namespace rollcall
