#include "rollcall/study/dispute/slips.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/log/wording.h"

namespace rollcall {
namespace {

/// Each mend that is tried costs a review, so they are kept cheap, and few.
constexpr OddsBudget budget_of_a_mend{.positions = 1'000, .steps = 20'000};
constexpr int most_mends_tried = 2'000;

/// A script that is being mended, with its review.
struct Draft {
  Script script;
  std::vector<std::size_t> typed_places;  ///< For each line, its place as it was typed; 0 for one that was put in.
  std::vector<Slip> slips;
  std::vector<std::size_t> headed;  ///< the typed places before which a heading was put in
  OrderReview review;

  const Line& at(std::size_t place) const { return script.lines[place - 1]; }
  bool has(std::size_t place) const { return place >= 1 && place <= script.lines.size(); }
  std::ptrdiff_t mistakes() const {
    return std::ssize(headed) + std::ranges::count(review.faults, Fault::Kind::order, &Fault::kind);
  }
  /// A copy to change, which has yet to be heard.
  Draft next() const { return {script, typed_places, slips, headed}; }

  void insert(std::size_t place, Line line) {
    const auto before = static_cast<std::ptrdiff_t>(place - 1);
    script.lines.insert(script.lines.begin() + before, std::move(line));
    typed_places.insert(typed_places.begin() + before, 0);
  }
  void erase(std::size_t place) {
    const auto before = static_cast<std::ptrdiff_t>(place - 1);
    script.lines.erase(script.lines.begin() + before);
    typed_places.erase(typed_places.begin() + before);
  }
};

std::size_t spare_dice_in(const OrderReview& review) {
  return std::transform_reduce(review.spare.begin(), review.spare.end(), std::size_t{0}, std::plus(),
                               [](const SpareDice& spare) { return spare.count; });
}

/// Takes faces from the front or the back of a line's.
ThrownFaces take_faces(ThrownFaces& faces, std::size_t count, bool from_front) {
  const auto first = from_front ? faces.begin() : faces.end() - static_cast<std::ptrdiff_t>(count);
  ThrownFaces taken(first, first + static_cast<std::ptrdiff_t>(count));
  faces.erase(first, first + static_cast<std::ptrdiff_t>(count));
  return taken;
}

class SlipFinder {
 public:
  SlipFinder(const Scenario& scenario, std::optional<Seed> seed)
      : scenario_(scenario),
        setup_(*scenario.setup),
        calendar_(setup_.frame().calendar),
        seed_(seed),
        typed_{scenario.script, std::vector<std::size_t>(scenario.script.lines.size())} {
    std::iota(typed_.typed_places.begin(), typed_.typed_places.end(), 1);
    typed_.review = review_orders(scenario, typed_.script, seed, {budget_of_a_mend});
  }

  MendedScript mend() && {
    Draft draft = mend_all();
    for (auto place = heading_in_doubt(draft, 0); place; place = heading_in_doubt(draft, *place)) {
      no_heading_.insert(*place);
      if (Draft without = mend_all(); without.mistakes() < draft.mistakes()) {
        draft = std::move(without);
      } else {
        no_heading_.erase(*place);
      }
    }
    std::ranges::stable_sort(draft.slips, {}, [](const Slip& slip) { return slip.origin.line; });
    return {std::move(draft.script), std::move(draft.slips)};
  }

 private:
  Draft mend_all() {
    Draft draft = typed_;
    std::size_t settled = 0;  // Lines up to this typed place need no heading, or have theirs.
    while (true) {
      std::optional<Draft> better = with_a_heading(draft, settled);
      if (!better) better = with_dice_moved(draft);
      if (!better) better = with_the_turn_resolved(draft);
      if (!better) return draft;
      draft = *std::move(better);
    }
  }

  /// None if its dice are impossible, or too much has been tried.
  std::optional<Draft> heard(Draft draft) try {
    if (++tried_ > most_mends_tried) return std::nullopt;
    draft.review = review_orders(scenario_, draft.script, seed_, {budget_of_a_mend});
    return draft;
  } catch (const InputError&) {
    return std::nullopt;
  }

  Slip slip_at(const Line& line, const Line& mend, std::string advice) const {
    return {line.origin, to_string(line, setup_), to_string(mend, setup_), std::move(advice)};
  }

  Side side_of(const Order& order) const { return setup_.frame().pieces[order.actors.front()].side; }

  bool is_out_of_sequence(const Fault& fault) const {
    return fault.kind == Fault::Kind::order &&
           fault.refusal.rule == setup_.game().book().catalogue[index(setup_.game().sequence_rule())].id;
  }

  /// Whether an order was refused for its moment. A unit that does the same thing twice running is at fault itself.
  bool came_at_the_wrong_moment(const Draft& draft, const Fault& fault) const {
    const Order* order = fault.kind == Fault::Kind::order ? std::get_if<Order>(&draft.at(fault.place).says) : nullptr;
    if (order == nullptr || order->actors.empty()) return false;
    const Clock now = draft.review.starts[fault.place - 1].clock;
    for (std::size_t place = fault.place - 1; place >= 1 && draft.review.starts[place - 1].clock == now; --place) {
      const auto* earlier = std::get_if<Order>(&draft.at(place).says);
      if (earlier != nullptr && earlier->verb == order->verb && earlier->actors == order->actors &&
          draft.review.fault_at(place, Fault::Kind::order) == nullptr) {
        return false;
      }
    }
    return is_out_of_sequence(fault) || side_of(*order) != now.side;
  }

  std::optional<Draft> with_a_heading(const Draft& draft, std::size_t& settled) {
    for (const Fault& fault : draft.review.faults) {
      if (!came_at_the_wrong_moment(draft, fault)) continue;
      const std::size_t typed_place = draft.typed_places[fault.place - 1];
      if (typed_place <= settled || no_heading_.contains(typed_place)) continue;
      settled = typed_place;
      if (auto better = with_a_heading_before(draft, fault)) return better;
    }
    return std::nullopt;
  }

  /// The earliest that makes the order legal, in this player turn or the next. Or else the order has a second fault,
  /// which is what it is refused for in its side's own turn; then the earliest that leaves it only that one.
  std::optional<Draft> with_a_heading_before(const Draft& draft, const Fault& fault) {
    const Order& order = std::get<Order>(draft.at(fault.place).says);
    const Verb& verb = *std::ranges::find(setup_.game().book().verbs, order.verb, &Verb::word);
    const int now = calendar_.ordinal(draft.review.starts[fault.place - 1].clock);
    const auto phases = static_cast<int>(calendar_.sequence.size());
    std::map<std::string_view, Draft> earliest_by_refusal;
    std::string_view second_fault;
    for (int ordinal = now + 1; ordinal < ((now / phases) + 2) * phases; ++ordinal) {
      const Clock clock = calendar_.at(ordinal);
      if (std::ranges::count(verb.phases, clock.phase) == 0) continue;
      std::optional<Draft> next = heard(headed(draft, fault, clock));
      if (!next) continue;
      const Fault* left = next->review.fault_at(fault.place + 1, Fault::Kind::order);
      if (left == nullptr) return next;
      if (second_fault.empty() && clock.side == side_of(order) && !is_out_of_sequence(*left))
        second_fault = left->refusal.rule;
      earliest_by_refusal.try_emplace(left->refusal.rule, *std::move(next));
    }
    if (second_fault.empty() || second_fault == fault.refusal.rule) return std::nullopt;
    return std::move(earliest_by_refusal.at(second_fault));
  }

  Draft headed(const Draft& draft, const Fault& fault, Clock clock) const {
    const Line& line = draft.at(fault.place);
    const Line heading{Line::Heading{clock}, {}, line.origin};
    Draft next = draft.next();
    next.headed.push_back(draft.typed_places[fault.place - 1]);
    next.slips.push_back(slip_at(line, heading,
                                 fmt::format("As typed, {} [{}]. If a heading was left out, put this before the line",
                                             fault.refusal.reason, fault.refusal.rule)));
    next.insert(fault.place, heading);
    return next;
  }

  /// The next heading that puts an order out of sequence which was not. Perhaps the table really went out of turn
  /// there, and the account with the fewest mistakes is the one to believe.
  std::optional<std::size_t> heading_in_doubt(const Draft& draft, std::size_t after) const {
    std::set<std::size_t> out_of_sequence(draft.headed.begin(), draft.headed.end());
    for (const Fault& fault : draft.review.faults) {
      if (fault.kind == Fault::Kind::order) out_of_sequence.insert(draft.typed_places[fault.place - 1]);
    }
    for (const std::size_t place : out_of_sequence) {
      const auto next = std::ranges::lower_bound(draft.headed, place);
      const bool was_legal = typed_.review.fault_at(place, Fault::Kind::order) == nullptr;
      if (was_legal && next != draft.headed.begin() && *std::prev(next) > after) return *std::prev(next);
    }
    return std::nullopt;
  }

  std::optional<Draft> with_dice_moved(const Draft& draft) {
    for (const SpareDice& spare : draft.review.spare) {
      if (!draft.has(spare.place)) continue;
      std::vector<UnwrittenDice> lacking = draft.review.unwritten;
      std::ranges::stable_sort(lacking, {}, [&](const UnwrittenDice& dice) {
        return std::max(dice.place, spare.place) - std::min(dice.place, spare.place);
      });
      for (const UnwrittenDice& dice : lacking) {
        const std::size_t count = std::min(spare.count, dice.count);
        std::optional<Draft> next = moved(draft, spare.place, dice, count);
        if (next) next = heard(*std::move(next));
        if (next && spare_dice_in(next->review) + count <= spare_dice_in(draft.review)) return next;
      }
    }
    return std::nullopt;
  }

  /// None unless the faces can only have been meant for that roll: their line names its unit, or is the next with dice.
  std::optional<Draft> moved(const Draft& draft, std::size_t from, const UnwrittenDice& dice, std::size_t count) const {
    const Line& giver = draft.at(from);
    if (const auto* aside = std::get_if<Line::SetAside>(&giver.says))
      return aside->piece == dice.subject ? std::optional(set_aside(draft, from, dice, count)) : std::nullopt;
    const auto* order = std::get_if<Order>(&giver.says);
    const Order* taker = draft.has(dice.place) ? std::get_if<Order>(&draft.at(dice.place).says) : nullptr;
    const bool is_shot = taker != nullptr && !taker->is_pass();
    if (!is_shot && from < dice.place && order != nullptr &&
        std::ranges::count(order->arguments, Value(dice.subject)) > 0)
      return set_aside(draft, from, dice, count);
    if (!draft.has(dice.place) || dice.place == from) return std::nullopt;
    for (std::size_t place = std::min(from, dice.place) + 1; place < std::max(from, dice.place); ++place) {
      if (!draft.at(place).faces.empty()) return std::nullopt;
    }
    return with_faces_moved(draft, from, dice.place, count);
  }

  Draft set_aside(const Draft& draft, std::size_t from, const UnwrittenDice& dice, std::size_t count) const {
    const Line& giver = draft.at(from);
    const std::size_t place = std::max<std::size_t>(dice.place, 1);
    Draft next = draft.next();
    ThrownFaces& left = next.script.lines[from - 1].faces;
    Line roll{Line::SetAside{dice.subject}, take_faces(left, count, false), giver.origin};
    next.slips.push_back(slip_at(
        giver, roll,
        fmt::format("{} in the wrong place. Put this before {} instead", are_dice(count), name_of_line(draft, place))));
    const bool emptied = left.empty() && std::holds_alternative<Line::SetAside>(giver.says);
    next.insert(place, std::move(roll));
    if (emptied) next.erase(from >= place ? from + 1 : from);
    return next;
  }

  /// The faces keep the order in which they were written.
  Draft with_faces_moved(const Draft& draft, std::size_t from, std::size_t to, std::size_t count) const {
    Draft next = draft.next();
    const ThrownFaces faces = take_faces(next.script.lines[from - 1].faces, count, to < from);
    ThrownFaces& own = next.script.lines[to - 1].faces;
    own.insert(to < from ? own.end() : own.begin(), faces.begin(), faces.end());
    next.slips.push_back(slip_at(draft.at(from), next.at(to),
                                 fmt::format("{} on the wrong line. Make this one `{}`, and {} read", are_dice(count),
                                             to_string(next.at(from), setup_), name_of_line(draft, to))));
    return next;
  }

  /// Dice are left over, and the orders stop short of the roll that would use them.
  std::optional<Draft> with_the_turn_resolved(const Draft& draft) {
    if (draft.review.spare.empty() || draft.review.still_to_come.empty() || draft.script.lines.empty())
      return std::nullopt;
    const Line& last = draft.script.lines.back();
    for (const Line& ending : {Line{Order::pass(), {}, last.origin}, Line{Line::Resolve{}, {}, last.origin}}) {
      Draft next = draft.next();
      next.slips.push_back(
          slip_at(last, ending, "The orders stop before a roll whose die is given. Put this at the end"));
      next.insert(next.script.lines.size() + 1, ending);
      std::optional<Draft> better = heard(std::move(next));
      while (better && better->review.faults.size() >= draft.review.faults.size()) better = with_dice_moved(*better);
      if (better && spare_dice_in(better->review) < spare_dice_in(draft.review)) return better;
    }
    return std::nullopt;
  }

  static std::string_view are_dice(std::size_t count) { return count == 1 ? "A die is" : "Dice are"; }

  std::string name_of_line(const Draft& draft, std::size_t place) const {
    const Line& line = draft.at(place);
    return draft.typed_places[place - 1] != 0 ? fmt::format("line {}", line.origin.line)
                                              : fmt::format("the new line `{}`", to_string(Line{line.says}, setup_));
  }

  const Scenario& scenario_;
  const Setup& setup_;
  const Calendar& calendar_;
  std::optional<Seed> seed_;
  Draft typed_;
  std::set<std::size_t> no_heading_;  ///< typed places
  int tried_ = 0;
};

}  // namespace

MendedScript mend_slips(const Scenario& scenario, std::optional<Seed> seed) {
  return SlipFinder(scenario, seed).mend();
}

}  // namespace rollcall
