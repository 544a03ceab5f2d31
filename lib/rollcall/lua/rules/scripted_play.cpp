#include "rollcall/lua/rules/scripted_play.h"

#include <algorithm>
#include <lua.hpp>
#include <vector>

#include "rollcall/core/limits.h"
#include "rollcall/log/wording.h"
#include "rollcall/lua/rules/events.h"
#include "rollcall/lua/rules/handles.h"
#include "rollcall/lua/rules/lua_data.h"
#include "rollcall/lua/rules/scripted_orders.h"

namespace rollcall::lua_rules {
namespace {

bool any_rule_reacts(const ScriptedBattle& battle) {
  return std::ranges::any_of(battle.declared().rules, &ScriptRule::reacts);
}

/// A stretch of play. Rules are shown its rulings and changes, oldest first, once what made them has finished.
class Stretch {
 public:
  Stretch(const ScriptedBattle& battle, Ledger& ledger)
      : battle_(battle), ledger_(ledger), keeping_(ledger), first_(ledger.pending().size()) {}

  /// Calls a function of a rule, which may roll, rule and change.
  template <class Push>
  void act(const ScriptRule& rule, Function function, Seq cause, Entity actor, Entity subject, Push push) {
    Call call(battle_, ledger_, rule, cause);
    call.actor = actor;
    call.subject = battle_.frame().pieces.find(subject) != nullptr ? subject : Entity{};  // A marker may be gone.
    battle_.program().call(call, function, push, [](lua_State* /*state*/) {});
    call.finish();
  }

  /// Has the rules react to all that is new, but for `maker`, whose work that is.
  void settle(const ScriptRule* maker = nullptr) {
    if (!any_rule_reacts(battle_)) return;
    note_new_events({maker, 0});
    for (; shown_ < sources_.size(); ++shown_) {
      for (const ScriptRule& rule : battle_.declared().rules) {
        if (rule.reacts() && &rule != sources_[shown_].maker && rule.is_of_phase(ledger_.position().clock.phase))
          show_next_event(rule);
      }
    }
  }

 private:
  struct EventSource {
    const ScriptRule* maker;
    int reactions_deep;
  };

  void note_new_events(EventSource source) { sources_.resize(ledger_.pending().size() - first_, source); }

  void show_next_event(const ScriptRule& rule) {
    constexpr int deepest = 100;
    const Event& event = ledger_.pending()[first_ + shown_];
    const auto* ruling = event.get<Ruling>();
    const auto* change = event.get<Change>();
    const Function function = ruling != nullptr ? rule.on_ruling : change != nullptr ? rule.on_change : Function{};
    if (function == Function{}) return;
    const int depth = sources_[shown_].reactions_deep + 1;
    if (depth > deepest)
      throw LuaError(
          rule.origin,
          fmt::format("`{}` and another rule have set each other off {} times, and may never stop", rule.id, deepest));
    act(rule, function, event.seq, {}, ruling != nullptr ? ruling->subject : change->entity,
        [&](lua_State* state) { push_event(state, event); });
    note_new_events({&rule, depth});
  }

  const ScriptedBattle& battle_;
  Ledger& ledger_;
  Ledger::Keeping keeping_;
  std::size_t first_;
  std::size_t shown_ = 0;
  std::vector<EventSource> sources_;  ///< for each event from the first
};

void log_waivers(const ScriptedBattle& battle, Ledger& ledger, const Order& order) {
  if (!battle.declared().has_waivers()) return;
  std::vector<Ruling> rulings;
  judge(battle, ledger.position(), order, Refuse(battle.base().game().book(), Refuse::Reasons::unworded),
        [&](RuleId rule, Entity piece) {
          const std::optional<RuleId> by = battle.waiver(ledger.position(), rule, piece);
          if (by && std::ranges::count(rulings, waiver_ruling(*by, rule, piece)) == 0)
            rulings.push_back(waiver_ruling(*by, rule, piece));
          return by.has_value();
        });
  for (Ruling& ruling : rulings) ledger.rule(std::move(ruling), ledger.episode());
}

Entity first_piece_among(const Order& order) {
  for (const Value argument : order.arguments) {
    if (const auto piece = argument.get<Entity>()) return *piece;
  }
  return {};
}

void reset_fields(const ScriptedBattle& battle, Ledger& ledger, Property::Reset when) {
  for (const auto* fields : {&battle.declared().fields, &battle.declared().begun}) {
    for (const Property& field : *fields) {
      for (Entity entity{field.kind}; field.resets == when && ledger.position().has(entity); ++entity.row) {
        if (battle.is_in_play(ledger.position(), entity))
          ledger.set(entity, field.field, field.usual, ledger.episode());
      }
    }
  }
}

/// Adds the phase to a fault in what it runs.
template <class Run>
auto in_phase(const ScriptedBattle& battle, Clock clock, std::string_view moment, Run run) try {
  return run();
} catch (const LuaError& error) {
  throw error.during(fmt::format("as {} {}", Wording(battle.vocabulary(), battle.frame()).of(clock), moment));
}

/// Takes the game's own steps. A reaction between two of them might pull the ground from under the next, so if any rule
/// reacts they are all taken at once.
template <class Take>
NextStep take_base_steps(const ScriptedBattle& battle, Ledger& ledger, Step step, Take take) {
  if (!any_rule_reacts(battle)) return take(step);
  Stretch stretch(battle, ledger);
  for (NextStep next = step; next;) next = take(*next);
  stretch.settle();
  return std::nullopt;
}

void call_phase_rules(const ScriptedBattle& battle, Ledger& ledger, Function ScriptRule::* function,
                      std::optional<Part> part = {}) {
  for (const ScriptRule& rule : battle.declared().rules) {
    if (rule.*function == Function{} || !rule.is_of_phase(ledger.position().clock.phase) ||
        part.value_or(rule.part) != rule.part)
      continue;
    Stretch stretch(battle, ledger);
    stretch.act(rule, rule.*function, ledger.episode(), {}, {},
                [&](lua_State* state) { push_clock(state, ledger.position().clock); });
    stretch.settle(&rule);
  }
}

/// A scenario may open in the middle of a phase, so the position says whether this has been done.
void begin_phase_once(const ScriptedBattle& battle, Ledger& ledger, const Property& begun) {
  const PhaseId phase = ledger.position().clock.phase;
  const auto acts_now = [&](const ScriptRule& rule) {
    return rule.part == begun.part && rule.on_phase != Function{} && rule.is_of_phase(phase);
  };
  if (ledger.position().cell({begun.kind}, begun.field) != 0 || std::ranges::none_of(battle.declared().rules, acts_now))
    return;
  call_phase_rules(battle, ledger, &ScriptRule::on_phase, begun.part);
  if (battle.base().game().book().phases[index(phase)].waits)
    ledger.set({begun.kind}, begun.field, Codec<bool>::encode(true), ledger.episode());
}

int points_by(const ScriptedBattle& battle, const Position& position, const ScriptRule& rule, Side side) {
  constexpr int most_points = 100'000;
  int points = 0;
  if (rule.score == Function{}) return points;
  Call call(battle, position, rule);
  battle.program().call(
      call, rule.score, [&](lua_State* state) { push_value(state, side); },
      [&](lua_State* state) { points = number_at(state, -1, {-most_points, most_points}, "what `score` gives"); });
  return points;
}

bool ends_game(const ScriptedBattle& battle, const Position& position, const ScriptRule& rule) {
  bool ends = false;
  if (rule.ends_game == Function{} || !rule.is_of_phase(position.clock.phase)) return ends;
  Call call(battle, position, rule);
  battle.program().call(
      call, rule.ends_game, [](lua_State* /*state*/) {}, [&](lua_State* state) { ends = truth_at(state, -1); });
  return ends;
}

}  // namespace

void resolve(const ScriptedBattle& battle, Ledger& ledger, const Order& order) {
  Stretch stretch(battle, ledger);
  log_waivers(battle, ledger, order);
  const ScriptRule* own = battle.declared().rule_of_verb(order.verb);
  const Entity actor = order.actors.empty() ? Entity{} : order.actors.front();
  const Entity subject = first_piece_among(order);
  try {
    if (own != nullptr) {
      stretch.act(*own, own->order.value().does, ledger.episode(), actor, subject,
                  [&](lua_State* state) { push_unit_and_arguments(state, own->order.value(), order); });
    } else {
      battle.base().resolve(ledger, order);
    }
    stretch.settle(own);
    for (const ScriptRule& rule : battle.declared().rules) {
      if (rule.on_order == Function{} || !actor || !rule.is_of_phase(ledger.position().clock.phase)) continue;
      stretch.act(rule, rule.on_order, ledger.episode(), actor, subject,
                  [&](lua_State* state) { push_order(state, order); });
      stretch.settle(&rule);
    }
  } catch (const LuaError& error) {
    throw during_order(error, battle, ledger.position().clock, order);
  }
}

NextStep open_phase(const ScriptedBattle& battle, Ledger& ledger, Step step) {
  return in_phase(battle, ledger.position().clock, "began", [&]() -> NextStep {
    if (const NextStep next =
            take_base_steps(battle, ledger, step, [&](Step now) { return battle.base().open_phase(ledger, now); }))
      return next;
    for (const Property& begun : battle.declared().begun) begin_phase_once(battle, ledger, begun);
    return std::nullopt;
  });
}

NextStep close_phase(const ScriptedBattle& battle, Ledger& ledger, Step step) {
  return in_phase(battle, ledger.position().clock, "ended", [&]() -> NextStep {
    if (const NextStep next =
            take_base_steps(battle, ledger, step, [&](Step now) { return battle.base().close_phase(ledger, now); }))
      return next;
    if (ledger.is_at_one_piece()) return std::nullopt;
    call_phase_rules(battle, ledger, &ScriptRule::on_phase_end);
    reset_fields(battle, ledger, Property::Reset::phase);
    return std::nullopt;
  });
}

void end_player_turn(const ScriptedBattle& battle, Ledger& ledger) {
  in_phase(battle, ledger.position().clock, "ended", [&] {
    take_base_steps(battle, ledger, Step{},
                    [&](Step /*only*/) { return battle.base().end_player_turn(ledger), NextStep(); });
  });
  if (ledger.is_at_one_piece()) return;
  reset_fields(battle, ledger, Property::Reset::player_turn);
  if (ledger.position().clock.side == Side::second) reset_fields(battle, ledger, Property::Reset::turn);
}

bool ends_early(const ScriptedBattle& battle, const Position& position) {
  return battle.base().ends_early(position) || in_phase(battle, position.clock, "ended", [&] {
           return std::ranges::any_of(battle.declared().rules,
                                      [&](const ScriptRule& rule) { return ends_game(battle, position, rule); });
         });
}

BySide<int> score(const ScriptedBattle& battle, const Position& position) {
  BySide<int> points = battle.base().score(position);
  for (const ScriptRule& rule : battle.declared().rules) {
    for (const Side side : both_sides)
      points[side] =
          std::clamp(points[side] + points_by(battle, position, rule, side), -limits::number, limits::number);
  }
  return points;
}

void itemise_victory(const ScriptedBattle& battle, const Position& position, Ruling& ruling) {
  battle.base().itemise_victory(position, ruling);
  for (const ScriptRule& rule : battle.declared().rules) {
    if (ends_game(battle, position, rule)) ruling.fact(rule.number, rule.words.front());
    for (const Side side : both_sides) {
      if (const int points = points_by(battle, position, rule, side); points != 0)
        ruling.plus(rule.number, rule.words.front(), points)
            .fact(rule.number, battle.word("for side", rule.part).value(), side);
    }
  }
}

}  // namespace rollcall::lua_rules
