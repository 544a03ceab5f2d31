#include "rollcall/audit/cautions.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "rollcall/audit/copied_rules.h"
#include "rollcall/audit/setup_values.h"
#include "rollcall/core/text.h"
#include "rollcall/engine/house_settings.h"
#include "rollcall/engine/legal_orders.h"
#include "rollcall/engine/rule_files.h"

namespace rollcall {
namespace {

std::optional<Seed> seed_given_by(const Event& event) {
  if (const auto* phase = event.get<Phase>()) return phase->seed;
  const auto* given = event.get<Given>();
  return given != nullptr ? given->seed : std::nullopt;
}

std::string summary_of(std::span<const RuleDifference> changes) {
  constexpr std::size_t most_named = 3;
  std::vector<std::string> parts;
  for (const auto& [path, theirs, ours] : changes.first(std::min(changes.size(), most_named)))
    parts.push_back(fmt::format("{} = {}", path, ours.value_or("nothing")));
  if (changes.size() > most_named) parts.push_back(with_commas(changes.size() - most_named) + " more");
  return listed(parts);
}

}  // namespace

void Cautions::add(Caution caution) {
  if (++counts_.at(index(caution.kind)) <= most_kept_of_a_kind) kept_.push_back(std::move(caution));
}

std::uint64_t Cautions::count() const { return std::reduce(counts_.begin(), counts_.end()); }

std::vector<RuleDifference> changed_rules(const RuleSet& rules) {
  std::vector<RuleDifference> changes = differences(values_of_edition(rules), rules.values());
  std::erase_if(changes, [&](const RuleDifference& change) {
    if (change.second) return false;
    const Setting& setting = *setting_for(rules.book(), change.path);
    return !setting.former.empty() || setting.may_be_absent;
  });
  return changes;
}

std::vector<LoggedLua> lua_in(const Header& header) {
  std::vector<LoggedLua> all;
  if (!header.game_source.empty()) all.push_back({"game", header.game_source});
  for (const RuleValue& value : header.rule_values) {
    if (value.source && (is_script_path(value.path) || is_condition_path(value.path)))
      all.push_back({value.path, value.source->text});
  }
  return all;
}

CautionFinder::CautionFinder(const Header& header, const Setup* setup, std::optional<Side> sender)
    : header_(header), setup_(setup), wording_(header), sender_(sender) {}

void CautionFinder::weigh_setup() {
  for (const auto& [name, text] : lua_in(header_)) {
    const std::string what = name == "game" ? "its whole game, " + header_.game + "," : name;
    cautions_.add({Caution::Kind::script, Seq{},
                   fmt::format("{} is Lua that came with the log, of {}; `verify --scripts` prints it", what,
                               script_summary(text))});
  }
  if (setup_ == nullptr) return;
  std::vector<std::string> parts;
  if (const auto changes = changed_rules(setup_->rule_set()); !changes.empty())
    parts.push_back(fmt::format("the {} rules are changed: {}", header_.edition, summary_of(changes)));
  if (const CopiedRules copied(header_); !copied.empty()) parts.push_back(copied.summary());
  if (!parts.empty()) cautions_.add({Caution::Kind::changed_rules, Seq{}, joined(parts, "; ")});
  for (const auto& [piece, type, key, value, usual] : setup_->overrides()) {
    cautions_.add({Caution::Kind::override, Seq{},
                   fmt::format("{} has {} {}, where its type, {}, has {}", wording_.of(piece), key, flat_text(value),
                               type, flat_text(usual))});
  }
}

void CautionFinder::take_as_agreed(std::span<const Event> events) {
  for (const Event& event : events) {
    if (const auto seed = seed_given_by(event)) seed_ = seed;
  }
  just_handed_over_ = true;
}

void CautionFinder::weigh(std::span<const Event> events, const Match* before) {
  for (const Event& event : events) {
    weigh_seed(event.seq, seed_given_by(event));
    if (const auto* roll = event.get<Roll>()) weigh_roll(event.seq, *roll);
    if (const auto* given = event.get<Given>()) weigh_order(event.seq, *given, before);
    just_handed_over_ = false;
  }
}

void CautionFinder::weigh_seed(Seq seq, std::optional<Seed> seed) {
  if (!seed || seed == seed_) return;
  const std::optional<Seed> was = std::exchange(seed_, seed);
  // A game's own seed is part of its set-up, unless the set-up was agreed without one.
  if (seq == next(Seq{}) && !just_handed_over_) return;
  cautions_.add({Caution::Kind::seed_changed, seq,
                 was ? fmt::format("the seed is changed from {} to {}", index(*was), index(*seed))
                     : fmt::format("a game with no seed is given the seed {}", index(*seed))});
}

void CautionFinder::weigh_roll(Seq seq, const Roll& roll) {
  // A face that claims a seed which the log does not have is as little proved as a thrown one. A side's view
  // has no seeds to show.
  Faces thrown = roll.faces;
  if (seed_ || header_.seen_by) thrown.erase(std::ranges::remove(thrown, false, &Face::thrown).begin(), thrown.end());
  if (thrown.empty()) return;
  cautions_.add({Caution::Kind::thrown, seq,
                 fmt::format("{} was thrown at a table: {}", wording_.of(roll.asked), to_string(thrown))});
}

void CautionFinder::weigh_order(Seq seq, const Given& given, const Match* before) {
  const auto order = [&] { return wording_.of(given.order); };
  if (given.authority != Authority::rules) {
    const std::string_view whose = given.authority == Authority::umpire ? "umpire's" : "players'";
    cautions_.add({Caution::Kind::vouched, seq, fmt::format("`{}` is accepted on the {} word", order(), whose)});
  }
  if (!sender_) return;
  const BySide<std::string>& sides = header_.frame.sides;
  const Side opponent = other(*sender_);
  if (given.by == opponent) {
    if (before != nullptr && was_left_to_bot(given.order, *before)) return;
    cautions_.add({Caution::Kind::acted_for, seq,
                   fmt::format("{} gave {}'s order `{}`", sides[*sender_], sides[opponent], order())});
  } else if (const auto forgone = before != nullptr ? missed_order(given, *before) : std::nullopt) {
    const std::string deed =
        given.order.is_pass() ? "passed " + wording_.of(given.clock) : "went on with `" + order() + "`";
    cautions_.add({Caution::Kind::passed_for, seq,
                   fmt::format("{} {}, when {} could have ordered `{}`", sides[*sender_], deed, sides[opponent],
                               wording_.of(*forgone))});
  }
}

NextToAct CautionFinder::next_to_act(const Match& match) const {
  Bots none(*setup_, {}, match.seed().value_or(Seed{}));
  return who_acts_next(match, none);
}

/// Whether it is the very order that the bot gives, for a side that has said `react as bot`.
bool CautionFinder::was_left_to_bot(const Order& order, const Match& before) const {
  const NextToAct next = next_to_act(before);
  return next.is_bot && next.order == order;
}

/// An order that the sender's opponent could have given, had this one not taken the moment from him.
std::optional<Order> CautionFinder::missed_order(const Given& given, const Match& before) const {
  const Side opponent = other(*sender_);
  const bool is_pass = given.order.is_pass();
  // Reacting takes nothing from the side whose turn it is.
  if (before.position().clock.side == opponent)
    return is_pass ? first_legal_order(*setup_, before.position(), opponent) : std::nullopt;
  if (!is_pass && (given.by != sender_ || given.order.is_standing())) return std::nullopt;
  const NextToAct next = next_to_act(before);
  // He has seen this moment, and has sent the log back without a reaction.
  const bool let_it_go = just_handed_over_ && !is_pass && !next.is_bot;
  return next.side == opponent && !let_it_go ? next.order : std::nullopt;
}

}  // namespace rollcall
