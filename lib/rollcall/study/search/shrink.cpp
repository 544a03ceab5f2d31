#include "rollcall/study/search/shrink.h"

#include <algorithm>
#include <array>
#include <bit>
#include <set>
#include <string>
#include <utility>

#include "rollcall/engine/rule_files.h"
#include "rollcall/input/toml.h"
#include "rollcall/log/episodes.h"
#include "rollcall/log/fold.h"
#include "rollcall/log/wording.h"
#include "rollcall/study/search/reachable_positions.h"
#include "rollcall/study/search/scenario_pruning.h"

namespace rollcall {
namespace {

/// Ends the game with the order, or the opening, in which this event falls.
void cut_after(Seq seq, std::vector<Event>& events) {
  const auto from = events.begin() + static_cast<std::ptrdiff_t>(std::min(index(seq), events.size()));
  events.erase(std::find_if(from, events.end(), is_order), events.end());
}

/// Moves the orders from this one on, and the end of the game, so many turns earlier.
void bring_forward(Plan& plan, std::size_t first, int turns) {
  for (PinnedOrder& order : std::span(plan.orders).subspan(first)) order.clock.turn -= turns;
  if (plan.last_pass) plan.last_pass->turn -= turns;
}

/// The rolls that a plan has, in a fixed order.
std::vector<PinnedRoll*> rolls_of(Plan& plan) {
  std::vector<PinnedRoll*> rolls;
  for (PinnedRoll& roll : plan.other_rolls) rolls.push_back(&roll);
  for (PinnedOrder& order : plan.orders) {
    for (PinnedRoll& roll : order.rolls) rolls.push_back(&roll);
  }
  return rolls;
}

/// Tries one change after another, and keeps each that is no larger, is new, and still shows the symptom.
class Shrinker {
 public:
  Shrinker(const Symptom& symptom, const ShrinkOptions& options) : symptom_(symptom), options_(options) {}

  std::optional<Case> run(const Case& failing) && {
    const Scenario scenario{failing.setup, failing.opening};
    if (!consider(play_plan(scenario, plan_of(failing.setup, failing.events)))) return std::nullopt;
    for (std::size_t known = 0; known != seen_.size() && !options_.workers.stopped();) {
      known = seen_.size();
      restart();
      drop_orders();
      drop_pieces();
      drop_markers();
      // The finer changes are many for each unit, so they wait until no more can go.
      if (known != seen_.size() || options_.rough) continue;
      restore_rules();
      close_up_turns();
      shorten_orders();
      simplify_scenario();
      if (known == seen_.size()) lower_faces();
    }
    return std::move(best_);
  }

 private:
  /// With fewer counters a lot falls on another, and with other factors another face is wanted.
  enum class Luck : std::uint8_t { pinned, or_other_dice };
  static constexpr std::uint64_t other_dice_tried = 12;
  /// Beyond so many rolls, other dice would hardly bring the same game.
  static constexpr std::size_t most_rolls_thrown_again = 12;

  const Setup& setup() const { return *best_.setup; }

  bool consider(Case played) {
    const std::optional<Seq> seq = symptom_(played);
    return seq && keep_if_better(std::move(played), *seq);
  }

  bool keep_if_better(Case played, Seq symptom) {
    cut_after(symptom, played.events);
    const CaseSize size(played, symptom);
    if (size_ && size > *size_) return false;
    Node tree = write_scenario(*played.setup, played.opening);
    if (!seen_.insert(fingerprint(tree, played)).second) return false;
    best_ = std::move(played);
    size_ = size;
    tree_ = std::move(tree);
    plan_ = plan_of(best_.setup, best_.events);
    flaws_ = flaws_of(setup(), best_.opening);
    if (options_.progress) options_.progress(best_);
    return true;
  }

  static std::string fingerprint(const Node& tree, const Case& played) {
    const Wording wording(played.setup->game().vocabulary(), played.setup->frame());
    std::string text = to_toml(tree);
    for (const Event& event : played.events) {
      if (const auto* given = event.get<Given>()) text += wording.of(given->order) + '\n';
      if (const auto* roll = event.get<Roll>()) text += to_string(roll->faces) + '\n';
    }
    return text;
  }

  bool attempt(const Scenario& scenario, const Plan& plan, Luck luck = Luck::pinned) {
    if (options_.workers.stopped()) return false;
    try {
      Case played = play_plan(scenario, plan);
      if (const std::optional<Seq> seq = symptom_(played)) return keep_if_better(std::move(played), *seq);
      const bool rolls_dice =
          std::ranges::any_of(played.events, [](const Event& event) { return event.get<Roll>() != nullptr; });
      const std::size_t rolls = rolls_of(plan_).size();
      if (luck == Luck::pinned || !rolls_dice || rolls > most_rolls_thrown_again) return false;
      for (std::uint64_t seed = 1; seed <= other_dice_tried; ++seed) {
        if (consider(play_plan(scenario, plan, Seed{seed}))) return true;
      }
      return false;
    } catch (const InputError&) {
      return false;
    }
  }

  bool attempt(const Plan& plan, Luck luck = Luck::pinned) {
    return attempt(Scenario{best_.setup, best_.opening}, plan, luck);
  }

  bool attempt(Node tree, const Plan& plan, Luck luck = Luck::pinned, SharedRules rules = nullptr) {
    if (options_.workers.stopped()) return false;
    try {
      const std::optional<Scenario> scenario =
          without_flaws(read_scenario(std::move(tree), rules ? std::move(rules) : setup().shared_rules()), flaws_);
      return scenario && attempt(*scenario, plan, luck);
    } catch (const InputError&) {
      return false;
    }
  }

  /// Begins just before a late order, so that all which led up to it becomes part of the scenario.
  void restart() {
    constexpr std::size_t each_of_the_last = 16;
    const std::vector<Event> events = best_.events;
    Position position = best_.opening;
    for (const Event& event : events) apply(event, position);
    if (options_.may_begin_after && attempt(write_scenario(setup(), position), Plan{best_.setup})) return;
    std::size_t orders_back = 0;
    for (std::size_t first = events.size(); first-- > 0;) {
      revert(events[first], setup().frame().calendar, position);
      if (!is_order(events[first])) continue;
      if (++orders_back > each_of_the_last && !std::has_single_bit(orders_back)) continue;
      if (attempt(write_scenario(setup(), position), plan_of(best_.setup, std::span(events).subspan(first)))) return;
    }
  }

  /// Offers runs of items to `drop`: all of them, then halves, and so on down to each by itself.
  template <class Count, class Drop>
  static void drop_runs(Count count, Drop drop) {
    for (std::size_t run = std::bit_ceil(count()); run > 0; run /= 2) {
      for (std::size_t first = 0; first < count();) {
        const std::size_t before = count();
        if (!drop(first, std::min(run, before - first)) || count() >= before) first += run;
      }
    }
  }

  void drop_orders() {
    drop_runs([&] { return plan_.orders.size(); },
              [&](std::size_t first, std::size_t count) {
                Plan fewer = plan_;
                const auto begin = fewer.orders.begin() + static_cast<std::ptrdiff_t>(first);
                fewer.orders.erase(begin, begin + static_cast<std::ptrdiff_t>(count));
                return attempt(fewer, count == 1 ? Luck::or_other_dice : Luck::pinned);
              });
  }

  void drop_pieces() {
    drop_runs([&] { return best_.units(); },
              [&](std::size_t first, std::size_t count) {
                std::vector<std::string> ids;
                for (const Piece& piece : std::span(setup().frame().pieces).subspan(first, count))
                  ids.push_back(piece.name);
                return attempt(without_pieces(tree_, ids), plan_, count == 1 ? Luck::or_other_dice : Luck::pinned);
              });
  }

  void drop_markers() {
    for (const std::string& key : lists_of_markers(tree_)) {
      drop_runs([&] { return length_of_list(tree_, key); },
                [&](std::size_t first, std::size_t count) {
                  return attempt(without_items(tree_, key, first, count), plan_,
                                 count == 1 ? Luck::or_other_dice : Luck::pinned);
                });
    }
  }

  void restore_rules() {
    if (options_.latitude == RulesToRestore::none) return;
    const Rulebook& book = setup().game().book();
    const SharedRules edition = edition_rules(book, setup().rule_set().edition());
    for (const RuleDifference& change : differences(*edition, setup().rule_set())) {
      const Setting* setting = setting_for(book, change.path);
      if (!change.first || setting == nullptr ||
          (options_.latitude == RulesToRestore::switches && !setting->is_switch()))
        continue;
      try {
        attempt(tree_, plan_, Luck::or_other_dice,
                with_assignments(setup().rule_set(), std::array{change.path + "=" + *change.first}));
      } catch (const InputError&) {
        continue;  // Another of the house's values depends on this one.
      }
    }
  }

  /// Takes so many turns out of the game, before this order. The end comes forward too, as the symptom may be there.
  bool skip_turns(Node tree, std::size_t first, int turns, Luck luck) {
    Plan plan = plan_;
    bring_forward(plan, first, turns);
    tree["turns"] = setup().frame().calendar.turns - turns;
    return attempt(std::move(tree), plan, luck);
  }

  void begin_in_the_first_turn() {
    const int idle = best_.opening.clock.turn - 1;
    if (idle == 0) return;
    Position earlier = best_.opening;
    earlier.clock.turn = 1;
    const Node tree = write_scenario(setup(), earlier);
    if (skip_turns(tree, 0, idle, Luck::or_other_dice)) return;
    // Some key may name a turn, as that of a mission's landing does.
    for (Node& plainer : prunings(tree)) {
      if (skip_turns(std::move(plainer), 0, idle, Luck::pinned)) return;
    }
  }

  void close_up_turns() {
    begin_in_the_first_turn();
    const auto turn_before = [&](std::size_t order) {
      return (order == 0 ? best_.opening.clock : plan_.orders[order - 1].clock).turn;
    };
    Position last = best_.opening;
    for (const Event& event : best_.events) apply(event, last);
    Node shorter = tree_;
    shorter["turns"] = last.clock.turn;
    attempt(std::move(shorter), plan_);
    for (std::size_t first = 0; first <= plan_.orders.size(); ++first) {
      const int next = first < plan_.orders.size() ? plan_.orders[first].clock.turn : setup().frame().calendar.turns;
      const int gap = next - turn_before(first);
      if (gap == 0 || skip_turns(tree_, first, gap, Luck::or_other_dice) || gap == 1) continue;
      skip_turns(tree_, first, 1, Luck::or_other_dice);
    }
  }

  /// Fewer units in a group, and fewer steps in a path.
  void shorten_orders() {
    const auto thin = [&](std::size_t number, auto part) {
      for (std::size_t item = 0; number < plan_.orders.size() && item < (plan_.orders[number].order.*part).size();
           ++item) {
        Plan plan = plan_;
        auto& items = plan.orders[number].order.*part;
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(item));
        attempt(plan);
      }
    };
    for (std::size_t number = 0; number < plan_.orders.size(); ++number) {
      thin(number, &Order::actors);
      thin(number, &Order::arguments);
    }
  }

  void simplify_scenario() {
    const auto take_each = [&](auto candidates_for) {
      std::vector<Node> candidates = candidates_for(tree_);
      for (std::size_t next = 0; next < candidates.size();) {
        if (attempt(std::move(candidates[next]), plan_, Luck::or_other_dice)) {
          candidates = candidates_for(tree_);
        } else {
          ++next;
        }
      }
    };
    take_each([&](const Node& tree) { return setup().game().simpler(tree); });
    take_each(prunings);
  }

  void lower_faces() {
    for (std::size_t number = 0; number < rolls_of(plan_).size(); ++number) {
      const std::size_t dice = rolls_of(plan_)[number]->faces.size();
      for (std::size_t die = 0; die < dice; ++die) {
        Plan plan = plan_;
        const std::vector<PinnedRoll*> rolls = rolls_of(plan);
        if (number >= rolls.size() || die >= rolls[number]->faces.size()) break;
        if (std::exchange(rolls[number]->faces[die].value, 1) != 1) attempt(plan);
      }
    }
  }

  const Symptom& symptom_;
  const ShrinkOptions& options_;
  Case best_;
  std::optional<CaseSize> size_;    ///< of the best case, up to its symptom
  Node tree_;                       ///< of the best case's opening
  Plan plan_;                       ///< of the best case
  std::vector<std::string> flaws_;  ///< of the best case's opening: it may keep a user's own, and gains none
  std::set<std::string> seen_;
};

}  // namespace

CaseSize::CaseSize(const Case& measured, std::optional<Seq> until)
    : units(measured.units()), orders(measured.orders()) {
  for (const Event& event : measured.events) {
    if (event.get<Phase>() != nullptr && event.seq <= until.value_or(event.seq)) ++phases;
  }
}

std::optional<Case> shrink(const Case& failing, const Symptom& symptom, const ShrinkOptions& options) {
  return Shrinker(symptom, options).run(failing);
}

}  // namespace rollcall
