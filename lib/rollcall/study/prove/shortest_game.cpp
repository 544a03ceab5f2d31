#include "rollcall/study/prove/shortest_game.h"

#include <algorithm>

#include "rollcall/dice/thrown.h"
#include "rollcall/engine/match.h"

namespace rollcall {

Case game_through(Explorer& explorer, const SharedSetup& setup, std::span<const std::string_view> states,
                  Explorer::Moves last, const std::string& invariant) {
  Case game{setup};
  std::vector<Order> orders;
  ThrownFaces faces;
  for (std::size_t number = 0; number < states.size(); ++number) {
    const bool is_last = number + 1 == states.size();
    const Explorer::MoveSink keep_if_meant = [&](const Explorer::Move& move) {
      if (is_last ? std::ranges::count(move.violations, invariant, &Violation::invariant) == 0
                  : move.state != states[number + 1])
        return true;
      for (const Event& event : move.events) {
        if (const auto* given = event.get<Given>()) orders.push_back(given->order);
        if (const auto* roll = event.get<Roll>())
          std::ranges::transform(roll->faces, std::back_inserter(faces),
                                 [](Face face) { return ThrownFace{face.value}; });
      }
      return false;
    };
    const auto finds = [&](Explorer::Moves moves) {
      return (!is_last || moves == last) && !explorer.explore(states[number], moves, keep_if_meant);
    };
    if (!finds(Explorer::Moves::passes) && !finds(Explorer::Moves::orders))
      throw Bug("a move of a proof cannot be found again");
    if (number == 0) game.opening = explorer.position();
  }

  TableDice dice(Tray(faces), std::nullopt);
  Recorder recorder(game.events);
  Match match(*setup, game.opening, dice, &recorder);
  match.begin();
  for (const Order& order : orders) {
    match.commit();
    match.play(order);
  }
  match.commit();
  return game;
}

}  // namespace rollcall
