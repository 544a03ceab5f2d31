#include "rollcall/engine/match.h"

#include <utility>

namespace rollcall {

Match::Match(const Setup& setup, Position opening, Dice& dice, Listener* listener, Ledger::Keeps keeps)
    : setup_(&setup), ledger_(setup, std::move(opening), dice, keeps), listener_(listener) {}

void Match::begin() {
  logged_seed_ = seed_;
  play_on(*setup_, ledger_, begin_game(ledger_, seed_));
}

Verdict Match::give(const Order& order) {
  Verdict refusal = judge_order(*setup_, position(), order);
  if (!refusal) play(order);
  return refusal;
}

void Match::play(const Order& order) {
  const bool reseeded = std::exchange(logged_seed_, seed_) != seed_;
  reactions_.note(order, position().clock);
  play_on(*setup_, ledger_, carry_out(*setup_, ledger_, order, reseeded ? seed_ : std::nullopt));
}

void Match::commit() {
  if (listener_ != nullptr && !pending().empty()) listener_->hear(pending());
  ledger_.commit();
  committed_seed_ = logged_seed_;
  committed_reactions_ = reactions_;
}

void Match::roll_back() {
  ledger_.roll_back();
  logged_seed_ = committed_seed_;
  reactions_ = committed_reactions_;
}

}  // namespace rollcall
