#include "rollcall/engine/random_bot.h"

#include <utility>

namespace rollcall {

Temper Temper::usual(const Setup& setup) {
  Temper temper{.patience = 2 + static_cast<int>(setup.frame().pieces.size() / 2)};
  for (const Verb& verb : setup.game().book().verbs) temper.weights.push_back(verb.weight);
  return temper;
}

RandomBot::RandomBot(const Setup& setup, const Temper& temper)
    : setup_(&setup), patience_(temper.patience), verbs_(setup.game().book().phases.size()) {
  for (std::size_t number = 0; const Verb& verb : setup.game().book().verbs) {
    const int weight = temper.weights[number++];
    if (verb.actors == Verb::Actors::umpire || weight == 0) continue;
    for (const PhaseId phase : verb.phases) verbs_[index(phase)].push_back({verb.word, weight});
  }
}

std::optional<Order> RandomBot::any_order(const Position& position, Side side, Choices& choices) const {
  if (choices.one_in(static_cast<std::size_t>(patience_) + 1)) return std::nullopt;
  WeightedVerbs verbs = verbs_[index(position.clock.phase)];
  int total = 0;
  for (const WeightedVerb& verb : verbs) total += verb.weight;
  // Each verb gets one try, in an order drawn by weight.
  while (total > 0) {
    auto drawn = verbs.begin();
    for (int ticket = choices.between(1, total); ticket > drawn->weight; ++drawn) ticket -= drawn->weight;
    if (auto order = setup_->random_order(position, side, drawn->word, choices)) return order;
    total -= std::exchange(drawn->weight, 0);
  }
  return std::nullopt;
}

}  // namespace rollcall
