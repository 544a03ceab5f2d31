#include "rollcall/view/page/stops.h"

#include <algorithm>
#include <utility>

namespace rollcall::page {
namespace {

/// The end of an order or a phase in which something happened in some game.
struct Happening {
  int turn = 0;
  Side side{};
  std::ptrdiff_t phase = 0;
  std::vector<Seq> seqs;
};

std::vector<Stop> stops_at(std::span<const Happening> happenings, std::span<const PageGame> games_shown) {
  std::vector<Stop> stops{{Stop::Ends::turn, std::vector<Seq>(games_shown.size())}};
  const auto add = [&](Stop::Ends ends, const std::vector<Seq>& seqs) {
    if (seqs != stops.back().seqs) stops.push_back({ends, seqs});
    stops.back().ends = std::max(stops.back().ends, ends);
  };
  std::vector<Seq> furthest(games_shown.size());
  for (auto now = happenings.begin(); now != happenings.end(); ++now) {
    const auto later = std::next(now);
    const bool ends_turn = later == happenings.end() || later->turn != now->turn;
    const bool ends_player_turn = ends_turn || later->side != now->side;
    add(ends_player_turn || later->phase != now->phase ? Stop::Ends::phase : Stop::Ends::order, now->seqs);
    // If the second game has its phases in another order, it goes to and fro, and must yet finish its player turn.
    std::ranges::transform(furthest, now->seqs, furthest.begin(), [](Seq a, Seq b) { return std::max(a, b); });
    if (ends_player_turn) add(ends_turn ? Stop::Ends::turn : Stop::Ends::phase, furthest);
  }
  std::ranges::transform(games_shown, furthest.begin(),
                         [](const PageGame& game_shown) { return static_cast<Seq>(game_shown.log.events.size()); });
  add(Stop::Ends::turn, furthest);
  return stops;
}

}  // namespace

std::vector<Stop> stops_of(const PageGame& game_shown, const PageData& page_data) {
  std::vector<Happening> happenings;
  for (const auto& [clock, last] : page_data.timeline_marks)
    happenings.push_back({clock.turn, clock.side, static_cast<std::ptrdiff_t>(index(clock.phase)), {last}});
  return stops_at(happenings, {&game_shown, 1});
}

std::vector<Stop> stops_of(std::span<const PageGame> games_shown, std::span<const PageData> games_data,
                           std::span<const Pairing> pairings) {
  std::vector<Happening> happenings;
  std::vector<Seq> reached(games_data.size());
  for (const Pairing& pairing : pairings) {
    bool happens = false;
    for (std::size_t game = 0; game < games_data.size(); ++game) {
      Seq last{};
      for (const auto& events_compared : pairing.events_compared) last = std::max(last, events_compared.at(game));
      if (last == Seq{}) continue;
      reached[game] = last;
      happens = happens || std::ranges::binary_search(games_data[game].timeline_marks, last, {}, &TimelineMark::last);
    }
    if (happens) happenings.push_back({pairing.turn, pairing.side, pairing.phase, reached});
  }
  return stops_at(happenings, games_shown);
}

}  // namespace rollcall::page
