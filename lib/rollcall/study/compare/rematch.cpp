#include "rollcall/study/compare/rematch.h"

#include <algorithm>
#include <utility>

#include "rollcall/dice/keyed.h"
#include "rollcall/engine/match.h"
#include "rollcall/engine/script_player.h"
#include "rollcall/log/wording.h"

namespace rollcall {
namespace {

/// A script's order has other numbers, or none, under other scripts.
std::optional<Order> same_order_in(const Game& game, const Order& order, const Game& from) {
  if (!is_house(order.verb) || &game == &from) return order;
  const auto is_same = [&](Word ours, Word theirs) { return game.vocabulary()[ours] == from.vocabulary()[theirs]; };
  const std::vector<Verb>& verbs = game.book().verbs;
  const auto verb = std::ranges::find_if(
      verbs, [&](const Verb& ours) { return is_house(ours.word) && is_same(ours.word, order.verb); });
  if (verb == verbs.end() || verb->slots.size() != order.arguments.size()) return std::nullopt;
  Order same{verb->word, order.actors};
  for (const Slot& slot : verb->slots) {
    const Value argument = order.arguments[same.arguments.size()];
    const auto word = std::ranges::find_if(slot.words, [&](Word ours) {
      return argument.type == slot.type && is_same(ours, Codec<Word>::decode(argument.cell));
    });
    if (argument.type != slot.type || (slot.type == ValueType::word && word == slot.words.end())) return std::nullopt;
    same.arguments.push_back(slot.type == ValueType::word ? Value(*word) : argument);
  }
  return same;
}

}  // namespace

int face_within_slice(int thrown, int thrown_sides, int sides, std::uint64_t bits) {
  return 1 + static_cast<int>(((std::int64_t{thrown - 1} * sides) + face_from(bits, sides) - 1) / thrown_sides);
}

class Rematch::SameDice final : public Dice {
 public:
  /// Rolls that the game made before the event `from` count as made already.
  SameDice(const Rematch& game, Seed spare, Seq from)
      : seed(game.first_seed_), game_(game), spare_(spare), from_(from) {}

  Tally roll(const Throw& asked, const RollKey& asked_key, Faces& faces) override {
    RollKey key = asked_key;
    for (key.occurrence = 0; logged(key) != nullptr && logged(key)->seq < from_;) ++key.occurrence;
    key.occurrence += asked_key.occurrence;
    const Roll* roll = logged(key) != nullptr ? logged(key)->get<Roll>() : nullptr;
    sources.push_back(FaceSource::logged);
    for (int die = 0; die < asked.count; ++die) faces.push_back(face(roll, key, die, asked.die.sides));
    return tally_of(asked.die, faces);
  }

  std::optional<Seed> seed;
  std::vector<FaceSource> sources;  ///< for each roll so far

 private:
  const Event* logged(const RollKey& key) const {
    const auto found = game_.rolls_.find({key.turn, key.side, key.phase, key.purpose, key.who, key.occurrence});
    return found != game_.rolls_.end() ? found->second : nullptr;
  }

  Face face(const Roll* roll, const RollKey& key, int die, int sides) {
    const Face* known =
        roll != nullptr && die < std::ssize(roll->faces) ? &roll->faces[static_cast<std::size_t>(die)] : nullptr;
    if (known != nullptr && known->thrown) {
      const auto at = [&](std::uint64_t bits) {
        return face_within_slice(known->value, roll->asked.die.sides, sides, bits);
      };
      if (at(0) != at(~std::uint64_t{0})) sources.back() = std::max(sources.back(), FaceSource::placed);
      return {static_cast<std::uint16_t>(at(keyed_bits(spare_, key, die))), true};
    }
    if (seed && (known != nullptr || !game_.has_thrown_dice_)) return seeded_face(*seed, key, die, sides);
    sources.back() = FaceSource::supplied;
    // A log has one seed at a time. Beside the game's own, a face from the spare one can only stand as thrown.
    return {seeded_face(spare_, key, die, sides).value, game_.has_seed_};
  }

  const Rematch& game_;
  Seed spare_;
  Seq from_;
};

/// One playing of the orders.
class Rematch::Replayer {
 public:
  Replayer(const Rematch& game, const Scenario& scenario, Seed spare, Seq from)
      : played_game_(game.setup_->game()),
        dice_(game, spare, from),
        recorder_(replayed_.events),
        match_(*scenario.setup, scenario.opening, dice_, &recorder_) {}

  void begin() {
    use_seed(dice_.seed);
    match_.begin();
    match_.commit();
  }

  void use_seed(std::optional<Seed> seed) {
    if (!seed) return;
    dice_.seed = seed;
    match_.record_seed(*seed);
  }

  void pass_until(int ordinal) {
    for (; has_yet_to_reach(ordinal, match_.setup().frame().calendar, match_.position()); match_.commit())
      match_.play(Order::pass());
  }

  void give(const LoggedOrder& logged) {
    const Setup& setup = match_.setup();
    const Order& played = logged.event->get<Given>()->order;
    const std::optional<Order> order = same_order_in(setup.game(), played, played_game_);
    const Refuse refuse(setup.game().book(), Refuse::Reasons::worded);
    use_seed(logged.seed);
    if (!order) {
      replayed_.skipped.emplace(logged.event->seq,
                                refuse(setup.game().sequence_rule(), "these rules have no such order as `{}`",
                                       played_game_.vocabulary()[played.verb]));
    } else if (match_.over() || match_.position().clock == logged.clock) {
      if (Verdict refusal = match_.give(*order)) replayed_.skipped.emplace(logged.event->seq, *std::move(refusal));
      match_.commit();
    } else if (!order->is_pass()) {
      const std::string phase = Wording(setup.game().vocabulary(), setup.frame()).of(logged.clock);
      replayed_.skipped.emplace(logged.event->seq, refuse(setup.game().sequence_rule(), "{} is already past", phase));
    }
  }

  Replayed finish() && {
    auto source = dice_.sources.begin();
    for (const Event& event : replayed_.events) {
      if (event.get<Roll>() == nullptr) continue;
      if (*source != FaceSource::logged) replayed_.guessed.emplace(event.seq, *source);
      ++source;
    }
    replayed_.ending = match_.position();
    return std::move(replayed_);
  }

 private:
  const Game& played_game_;
  Replayed replayed_;
  SameDice dice_;
  Recorder recorder_;
  Match match_;
};

Rematch::Rematch(SharedSetup setup, std::span<const Event> events) : setup_(std::move(setup)) {
  const Game& game = setup_->game();
  std::optional<Seed> seed;
  for (const Event& event : events) {
    if (const auto* phase = event.get<Phase>()) {
      if (phases_.empty()) seed = first_seed_ = phase->seed;
      phases_.push_back(phase->clock);
    } else if (const auto* given = event.get<Given>()) {
      if (given->seed) seed = given->seed;
      if (!given->order.is_standing()) orders_.push_back({&event, given->clock, seed});
    } else if (const auto* roll = event.get<Roll>()) {
      const Clock clock = phases_.back();
      rolls_.emplace(Key{clock.turn, clock.side, game.key_of(clock.phase), game.key_of(roll->asked.purpose),
                         setup_->key_of(roll->asked.who), roll->occurrence},
                     &event);
      if (!std::ranges::all_of(roll->faces, [&](Face face) { return roll->asked.die.has(face.value); })) {
        throw InputError(
            fmt::format("event {} of the log shows a face that its die does not have; `rollcall verify` says more",
                        index(event.seq)));
      }
      has_thrown_dice_ = has_thrown_dice_ || std::ranges::any_of(roll->faces, &Face::thrown);
    } else if (const auto* change = event.get<Change>()) {
      over_ = over_ || change->sets(ending::over);
    }
  }
  has_seed_ = seed.has_value();
}

Scenario Rematch::opening_under(const Position& opening, SharedRules rules) const {
  const Calendar calendar{setup_->frame().calendar.turns, rules->sequence()};
  Clock start = opening.clock;
  if (start.phase == setup_->frame().calendar.sequence.front()) start.phase = calendar.sequence.front();
  for (const LoggedOrder& logged : orders_) {
    if (!logged.event->get<Given>()->order.is_pass() && calendar.ordinal(logged.clock) < calendar.ordinal(start))
      start = logged.clock;
  }
  Node tree = write_scenario(*setup_, opening);
  tree["start"] = Wording(setup_->game().vocabulary(), setup_->frame()).of(start);
  return read_scenario(std::move(tree), std::move(rules));
}

Replayed Rematch::play(const Scenario& scenario, Seed spare, const Rematch& dice) const {
  const Calendar& calendar = scenario.setup->frame().calendar;
  std::vector<LoggedOrder> orders = orders_;
  std::ranges::stable_sort(orders, {}, [&](const LoggedOrder& logged) { return calendar.ordinal(logged.clock); });
  Replayer replayer(dice, scenario, spare, {});
  replayer.begin();
  for (const LoggedOrder& logged : orders) {
    replayer.pass_until(calendar.ordinal(logged.clock));
    replayer.give(logged);
  }
  // Every phase that the game finished is finished, and that in which it stopped is reached.
  for (const Clock& phase : phases_)
    replayer.pass_until(calendar.ordinal(phase) + (over_ || &phase != &phases_.back() ? 1 : 0));

  Replayed replayed = std::move(replayer).finish();
  const auto supplied = [](const auto& roll) { return roll.second == FaceSource::supplied; };
  if (!has_seed_ && std::ranges::any_of(replayed.guessed, supplied))
    std::get<Phase>(replayed.events.front().what).seed = spare;
  return replayed;
}

Replayed Rematch::play_part(const Scenario& scenario, std::span<const Event> part, Seed spare) const {
  Replayer replayer(*this, scenario, spare, part.front().seq);
  if (part.front().get<Given>() == nullptr) replayer.begin();
  const auto seq_of = [](const LoggedOrder& logged) { return logged.event->seq; };
  for (auto logged = std::ranges::lower_bound(orders_, part.front().seq, {}, seq_of);
       logged != orders_.end() && seq_of(*logged) <= part.back().seq; ++logged) {
    replayer.give(*logged);
  }
  return std::move(replayer).finish();
}

}  // namespace rollcall
