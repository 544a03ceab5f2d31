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

std::vector<Stop> stops_at(std::span<const Happening> happenings, std::span<const Exhibit> exhibits) {
  std::vector<Stop> stops{{Stop::Ends::turn, std::vector<Seq>(exhibits.size())}};
  const auto add = [&](Stop::Ends ends, const std::vector<Seq>& seqs) {
    if (seqs != stops.back().seqs) stops.push_back({ends, seqs});
    stops.back().ends = std::max(stops.back().ends, ends);
  };
  std::vector<Seq> furthest(exhibits.size());
  for (auto now = happenings.begin(); now != happenings.end(); ++now) {
    const auto later = std::next(now);
    const bool ends_turn = later == happenings.end() || later->turn != now->turn;
    const bool ends_player_turn = ends_turn || later->side != now->side;
    add(ends_player_turn || later->phase != now->phase ? Stop::Ends::phase : Stop::Ends::order, now->seqs);
    // If the second game has its phases in another order, it goes to and fro, and must yet finish its player turn.
    std::ranges::transform(furthest, now->seqs, furthest.begin(), [](Seq a, Seq b) { return std::max(a, b); });
    if (ends_player_turn) add(ends_turn ? Stop::Ends::turn : Stop::Ends::phase, furthest);
  }
  std::ranges::transform(exhibits, furthest.begin(),
                         [](const Exhibit& exhibit) { return static_cast<Seq>(exhibit.log.events.size()); });
  add(Stop::Ends::turn, furthest);
  return stops;
}

}  // namespace

std::vector<Stop> stops_of(const Exhibit& exhibit, const Reel& reel) {
  std::vector<Happening> happenings;
  for (const auto& [clock, last] : reel.beacons)
    happenings.push_back({clock.turn, clock.side, static_cast<std::ptrdiff_t>(index(clock.phase)), {last}});
  return stops_at(happenings, {&exhibit, 1});
}

std::vector<Stop> stops_of(std::span<const Exhibit> exhibits, std::span<const Reel> reels,
                           std::span<const Pairing> pairings) {
  std::vector<Happening> happenings;
  std::vector<Seq> reached(reels.size());
  for (const Pairing& pairing : pairings) {
    bool happens = false;
    for (std::size_t game = 0; game < reels.size(); ++game) {
      Seq last{};
      for (const auto& beats : pairing.beats) last = std::max(last, beats.at(game));
      if (last == Seq{}) continue;
      reached[game] = last;
      happens = happens || std::ranges::binary_search(reels[game].beacons, last, {}, &Beacon::last);
    }
    if (happens) happenings.push_back({pairing.turn, pairing.side, pairing.phase, reached});
  }
  return stops_at(happenings, exhibits);
}

}  // namespace rollcall::page
