#include "rollcall/engine/ledger.h"

#include <algorithm>

#include "rollcall/core/limits.h"
#include "rollcall/engine/game.h"
#include "rollcall/log/fold.h"

namespace rollcall {
namespace {

[[noreturn]] void too_many_events() {
  throw InputError(fmt::format("one order may set off at most {} events, and one heading {}",
                               limits::events_in_an_order, limits::events_in_memory));
}

}  // namespace

int Rolled::count(Word outcome) const {
  int dice = 0;
  for (std::size_t band = 0; band < bands_.size(); ++band) {
    if (bands_[band].outcome == outcome) dice += tally_[band];
  }
  return dice;
}

std::size_t Rolled::band() const {
  return static_cast<std::size_t>(std::ranges::find_if(tally_, [](int dice) { return dice > 0; }) - tally_.begin());
}

Ledger::Ledger(const Setup& setup, Position position, Dice& dice, Keeps keeps)
    : setup_(&setup), house_(setup.house_rules()), position_(std::move(position)), dice_(&dice), keeps_(keeps) {}

template <class What>
Seq Ledger::record(Seq cause, What&& what) {
  now_.last = next(now_.last);
  if (keeps_ == Keeps::events) {
    if (pending_.size() == limits::events_in_memory ||
        index(now_.last) - index(now_.order) > limits::events_in_an_order) {
      too_many_events();
    }
    // Made in place: an event is large, and moving one costs as much as making it.
    Event& event = pending_.emplace_back();
    event.seq = now_.last;
    event.cause = cause;
    event.what.emplace<std::remove_cvref_t<What>>(std::forward<What>(what));
  }
  return now_.last;
}

Rolled Ledger::roll(Throw asked, Seq cause) {
  if (asked.count < 1) throw Bug("a rule rolled no dice");
  if (asked.count > limits::dice_in_a_pool) {
    throw InputError(fmt::format("a pool may hold at most {} dice, not {}", limits::dice_in_a_pool, asked.count));
  }
  const RollsOf rolls_of{asked.purpose, asked.who};
  const auto this_phase = rolls_.begin() + static_cast<std::ptrdiff_t>(now_.first_roll_of_phase);
  Roll roll{std::move(asked), static_cast<int>(std::count(this_phase, rolls_.end(), rolls_of))};
  rolls_.push_back(rolls_of);
  ++now_.rolls;

  const Game& game = setup_->game();
  const Clock clock = position_.clock;
  const RollKey key{.turn = clock.turn,
                    .side = clock.side,
                    .phase = game.key_of(clock.phase),
                    .purpose = game.key_of(rolls_of.purpose),
                    .who = setup_->key_of(rolls_of.who),
                    .occurrence = roll.occurrence,
                    .ordinal = setup_->frame().calendar.ordinal(clock)};
  Rolled rolled(next(now_.last), roll.asked.die, dice_->roll(roll.asked, key, roll.faces));
  record(cause, std::move(roll));
  return rolled;
}

Rolled Ledger::roll_or_reroll(const Throw& asked, const Modified& modified, Seq cause) {
  Rolled first = roll(asked, cause);
  for (const auto [by, outcome] : modified.rerolls) {
    if (!first.any(outcome)) continue;
    rule({.rule = by, .actor = asked.who, .subject = asked.subject, .outcome = house::rolls_again}, first.seq());
    return roll(asked, cause);
  }
  return first;
}

bool Ledger::waives(RuleId waivable, Entity piece, Seq cause) {
  const std::optional<RuleId> by = house_ != nullptr ? house_->waiver(position_, waivable, piece) : std::nullopt;
  if (by) rule(waiver_ruling(*by, waivable, piece), cause);
  return by.has_value();
}

Seq Ledger::rule(Ruling ruling, Seq cause) {
  if (keeps_ == Keeps::events) {
    const RuleSet& rules = setup_->rule_set();
    ruling.standing = rules.standing(ruling.rule, ruling.standing);
    for (Item& item : ruling.items) {
      item.standing = weakest(rules.standing(item.rule, item.standing), rules.standing(item.source));
      ruling.standing = weakest(ruling.standing, item.standing);
    }
  }
  return record(cause, std::move(ruling));
}

void Ledger::change(const Change& change, Seq cause) {
  // Recorded first, so that a change which passes the limit on events is not left applied.
  record(cause, change);
  apply(change, position_);
}

void Ledger::set_cell(Entity entity, FieldId field, Cell value, Seq cause) {
  change({.field = field, .entity = entity, .before = position_.cell(entity, field), .after = value}, cause);
}

Entity Ledger::create_row(Kind kind, SmallVector<Cell, 8> row, Seq cause) {
  if (position_.rows(kind) >= limits::markers) {
    throw InputError(fmt::format("a game may hold at most {} markers of a kind", limits::markers));
  }
  const Entity marker{kind, static_cast<std::uint16_t>(position_.rows(kind))};
  change({.action = Change::Action::create, .entity = marker, .row = std::move(row)}, cause);
  return marker;
}

void Ledger::remove(Entity marker, Seq cause) {
  const std::span<const Cell> row = position_.row(marker);
  change({.action = Change::Action::remove, .entity = marker, .row{row.begin(), row.end()}}, cause);
}

void Ledger::begin_phase(const Phase& phase) {
  episode_ = record(episode_, phase);
  position_.clock = phase.clock;
  now_.orders_in_phase = 0;
  now_.first_roll_of_phase = now_.rolls;
  now_.first_actor_of_phase = now_.actors;
}

void Ledger::begin_order(const Order& order, Given details) {
  if (keeps_ == Keeps::events) details.order = order;
  now_.order = now_.last;
  episode_ = record(Seq{}, std::move(details));
  // Bots choose by this count, and a standing order must not change their game.
  if (!order.is_standing()) ++now_.orders_in_phase;
  for (const Entity actor : order.actors) actors_.push_back(actor);
  now_.actors = actors_.size();
}

void Ledger::commit() {
  pending_.clear();
  rolls_.erase(rolls_.begin(), rolls_.begin() + static_cast<std::ptrdiff_t>(now_.first_roll_of_phase));
  now_.rolls = rolls_.size();
  now_.first_roll_of_phase = 0;
  actors_.erase(actors_.begin(), actors_.begin() + static_cast<std::ptrdiff_t>(now_.first_actor_of_phase));
  now_.actors = actors_.size();
  now_.first_actor_of_phase = 0;
  committed_ = now_;
}

void Ledger::roll_back() {
  if (keeps_ != Keeps::events) throw Bug("a ledger that keeps no events cannot undo them");
  for (; !pending_.empty(); pending_.pop_back()) revert(pending_.back(), setup_->frame().calendar, position_);
  now_ = committed_;
  rolls_.resize(now_.rolls);
  actors_.resize(now_.actors);
  episode_ = now_.last;  // The next event is an order, or the first of all; either has no cause.
}

void Ledger::reset(const Position& position, Seq last) {
  position_ = position;
  now_ = committed_ = {.last = last, .order = last};
  episode_ = {};
  rolls_.clear();
  actors_.clear();
  pending_.clear();
}

}  // namespace rollcall
