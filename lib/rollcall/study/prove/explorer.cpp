#include "rollcall/study/prove/explorer.h"

#include <algorithm>

#include "rollcall/core/varint.h"
#include "rollcall/study/prove/packed_position.h"

namespace rollcall {
namespace {

/// A game that has begun has at least one event, and so 0 marks one that has not.
void put_position(std::size_t number, const SetupToProve& setup, const Position& position, Seq last_event,
                  std::string& state) {
  put_varint(state, number);
  put_varint(state, index(last_event));
  put_varint(state, static_cast<std::uint64_t>(setup.setup->frame().calendar.ordinal(position.clock)));
  pack_cells(position, setup.usual, state);
}

}  // namespace

struct Explorer::PresentSetup {
  PresentSetup(std::size_t place, const SetupToProve& subject, Dice& dice)
      : number(place),
        to_prove(subject),
        setup(*subject.setup),
        ledger(setup, subject.usual, dice, Ledger::Keeps::events),
        checker(subject.claims.all()),
        counts_events(
            std::ranges::any_of(subject.claims.all(), [](const Claim& claim) { return claim.proof.reads_seq; })) {}

  std::size_t number;
  const SetupToProve& to_prove;
  const Setup& setup;
  Ledger ledger;
  InvariantChecker checker;
  bool counts_events;
};

void Explorer::Totals::add(const Totals& other) {
  for (const auto& [invariant, count] : other.premises) premises[invariant] += count;
  left_out.add(other.left_out);
  has_sampled_faces |= other.has_sampled_faces;
}

Explorer::Explorer(std::span<const SetupToProve> setups, EveryFall::Detail detail, std::optional<Length> grid)
    : setups_(setups), dice_(detail), orders_(grid) {}

Explorer::~Explorer() = default;

std::string Explorer::opening_state(std::size_t number, const SetupToProve& setup, const Position& opening) {
  std::string state;
  put_position(number, setup, opening, Seq{}, state);
  return state;
}

std::size_t Explorer::setup_of(std::string_view state) { return static_cast<std::size_t>(take_varint(state)); }

bool Explorer::explore(std::string_view state, Moves moves, const MoveSink& sink) {
  const auto number = static_cast<std::size_t>(take_varint(state));
  last_event_ = static_cast<Seq>(take_varint(state));
  position_ = setups_[number].usual;
  position_.clock = setups_[number].setup->frame().calendar.at(static_cast<int>(take_varint(state)));
  unpack_cells(state, position_);
  memory_ = state;
  go_to_setup(number);

  if (last_event_ == Seq{}) return moves == Moves::orders || begin(sink);
  if (is_over(position_)) return true;
  if (moves == Moves::passes) return give(Order::pass(), sink);
  return orders_.list(at_->setup, position_, [this, &sink](const Order& order) { return give(order, sink); });
}

Explorer::Totals Explorer::totals() && {
  if (at_) count_premises(at_->checker);
  totals_.left_out = orders_.left_out();
  totals_.has_sampled_faces = dice_.has_sampled_faces();
  return std::move(totals_);
}

void Explorer::go_to_setup(std::size_t number) {
  if (at_ && at_->number == number) return;
  if (at_) count_premises(at_->checker);
  at_ = std::make_unique<PresentSetup>(number, setups_[number], dice_);
}

bool Explorer::begin(const MoveSink& sink) {
  do {
    InvariantChecker fresh(at_->to_prove.claims.all(), position_);
    at_->ledger.reset(position_);
    if (!finish_move(begin_game(at_->ledger, std::nullopt), fresh, sink)) return false;
    count_premises(fresh);
  } while (dice_.next_path());
  return true;
}

bool Explorer::give(const Order& order, const MoveSink& sink) {
  do {
    at_->checker.restore(position_, memory_);
    at_->ledger.reset(position_, last_event_);
    if (!finish_move(carry_out(at_->setup, at_->ledger, order), at_->checker, sink)) return false;
  } while (dice_.next_path());
  return true;
}

bool Explorer::finish_move(Progress progress, InvariantChecker& checker, const MoveSink& sink) {
  Ledger& ledger = at_->ledger;
  play_on(at_->setup, ledger, progress);
  checker.hear(ledger.pending());
  next_state_.clear();
  put_position(at_->number, at_->to_prove, ledger.position(), at_->counts_events ? ledger.pending().back().seq : Seq{1},
               next_state_);
  checker.save(next_state_);
  if (sink({next_state_, ledger.pending(), checker.violations()})) return true;
  dice_.forget_path();
  return false;
}

void Explorer::count_premises(const InvariantChecker& checker) {
  for (const InvariantResult& result : checker.results()) totals_.premises[result.claim->name] += result.premises;
}

}  // namespace rollcall
