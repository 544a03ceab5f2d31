#include "rollcall/engine/flow.h"

#include <algorithm>
#include <utility>

#include "rollcall/engine/victory.h"
#include "rollcall/log/standing_order.h"

namespace rollcall {
namespace {

using Stage = Progress::Stage;

/// Matches an order's arguments against its verb's slots.
class SlotMatcher {
 public:
  SlotMatcher(const Roster& pieces, const Order& order)
      : pieces_(pieces), rest_(order.arguments.data(), order.arguments.size()) {}

  /// The authority that the arguments give the order; none if they do not fit.
  std::optional<Authority> match(const Verb& verb) {
    Authority authority = verb.actors == Verb::Actors::umpire ? Authority::umpire : Authority::rules;
    for (const Slot& slot : verb.slots) {
      const bool repeats = slot.count == Slot::Count::some || slot.count == Slot::Count::any;
      const bool filled = take(slot);
      if (!filled && slot.is_required()) return std::nullopt;
      if (filled && slot.vouches) authority = std::max(authority, Authority::players);
      while (filled && repeats && take(slot)) {
      }
    }
    return rest_.empty() ? std::optional(authority) : std::nullopt;
  }

 private:
  bool take(const Slot& slot) {
    const std::size_t size = slot.keyword == word::none ? 1 : 2;
    if (rest_.size() < size || (size == 2 && rest_.front() != Value(slot.keyword))) return false;
    const Value value = rest_[size - 1];
    if (value.type != slot.type) return false;
    if (const auto piece = value.get<Entity>(); piece && pieces_.find(*piece) == nullptr) return false;
    if (const auto word = value.get<Word>(); word && std::ranges::count(slot.words, *word) == 0) return false;
    rest_ = rest_.subspan(size);
    return true;
  }

  const Roster& pieces_;
  std::span<const Value> rest_;
};

bool well_formed(const Setup& setup, const Order& order) {
  if (order.is_pass()) return order.actors.empty() && order.arguments.empty();
  const Verb* verb = setup.game().verb(order.verb);
  if (verb == nullptr) return StandingOrder::in(order).has_value();
  if (order.actors.empty() != (verb->actors == Verb::Actors::umpire)) return false;
  if (verb->actors == Verb::Actors::one && order.actors.size() != 1) return false;
  const Roster& pieces = setup.frame().pieces;
  return std::ranges::all_of(order.actors, [&](Entity actor) { return pieces.find(actor) != nullptr; }) &&
         SlotMatcher(pieces, order).match(*verb);
}

void end_game(const Setup& setup, Ledger& ledger) {
  const BySide<int> points = setup.score(ledger.position());
  const auto [winner, wipe_out] = victory_in(setup, ledger.position(), points);
  Ruling result{.rule = setup.game().victory_rule(), .outcome = winner ? word::win : word::draw};
  if (wipe_out) result.with(*wipe_out);
  setup.itemise_victory(ledger.position(), result);
  const Seq ruling = ledger.rule(std::move(result), ledger.episode());
  for (const Side side : both_sides) ledger.set(ending::points(side), {}, points[side], ruling);
  ledger.set(ending::winner, {}, winner, ruling);
  ledger.set(ending::over, {}, true, ruling);
}

Progress leave_phase(const Setup& setup, Ledger& ledger) {
  const Calendar& calendar = setup.frame().calendar;
  const Clock clock = ledger.position().clock;
  if (calendar.ends_player_turn(clock)) setup.end_player_turn(ledger);
  if (game_ends_with_phase(setup, ledger.position())) {
    end_game(setup, ledger);
    return {};
  }
  ledger.begin_phase({calendar.after(clock)});
  return {Stage::opening};
}

}  // namespace

Verdict judge_order(const Setup& setup, const Position& position, const Order& order, Refuse::Reasons reasons) {
  if (!well_formed(setup, order)) throw InputError("an order does not have the form that its verb takes");
  if (order.is_pass() || order.is_standing()) return std::nullopt;
  const Refuse refuse(setup.game().book(), reasons);
  if (is_over(position)) return refuse(setup.game().victory_rule(), "the game ended in turn {}", position.clock.turn);
  return setup.judge(position, order, refuse);
}

Given details_of(const Setup& setup, Clock clock, const Order& order) {
  Given given{.clock = clock};
  const Verb* verb = setup.game().verb(order.verb);
  if (verb == nullptr) {
    if (const auto standing = StandingOrder::in(order)) given.by = standing->side;
    return given;
  }
  const Roster& pieces = setup.frame().pieces;
  if (!order.actors.empty()) given.by = pieces[order.actors.front()].side;
  given.authority = SlotMatcher(pieces, order).match(*verb).value_or(Authority::rules);
  given.secret = verb->secret;
  return given;
}

bool changes_nothing(std::span<const Event> events) {
  return std::ranges::all_of(
      events, [](const Event& event) { return event.get<Given>() != nullptr || event.get<Ruling>() != nullptr; });
}

bool game_ends_with_phase(const Setup& setup, const Position& position) {
  const Calendar& calendar = setup.frame().calendar;
  return calendar.after(position.clock).turn > calendar.turns || setup.ends_early(position);
}

Progress begin_game(Ledger& ledger, std::optional<Seed> seed) {
  ledger.begin_phase({ledger.position().clock, seed});
  return {is_over(ledger.position()) ? Stage::waiting : Stage::opening};
}

Progress carry_out(const Setup& setup, Ledger& ledger, const Order& order, std::optional<Seed> new_seed) {
  if (is_over(ledger.position())) return {};
  Given details = details_of(setup, ledger.position().clock, order);
  details.seed = new_seed;
  ledger.begin_order(order, std::move(details));
  if (order.is_pass()) return {Stage::closing};
  if (!order.is_standing()) setup.resolve(ledger, order);
  return {};
}

Progress take_step(const Setup& setup, Ledger& ledger, Progress progress) {
  if (progress.stage == Stage::opening) {
    if (const NextStep step = setup.open_phase(ledger, progress.step)) return {Stage::opening, *step};
    const bool waits = setup.game().book().phases[index(ledger.position().clock.phase)].waits;
    return {waits ? Stage::waiting : Stage::closing};
  }
  if (const NextStep step = setup.close_phase(ledger, progress.step)) return {Stage::closing, *step};
  return leave_phase(setup, ledger);
}

}  // namespace rollcall
