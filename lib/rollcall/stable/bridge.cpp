#include "rollcall/stable/bridge.h"

#include <new>

#include "rollcall/core/text.h"
#include "rollcall/engine/summaries.h"
#include "rollcall/games/games.h"
#include "rollcall/log/reader.h"
#include "rollcall/view/json/json.h"
#include "rollcall/view/json/log.h"

namespace rollcall::v1::bridge {
namespace {

Unit unit_of(const Frame& frame, const Legend& legend, const Scene::Counter& counter) {
  const Piece& piece = frame.pieces[counter.entity];
  const Piece* carrier = frame.pieces.find(counter.carrier);
  return {.side = frame.sides[piece.side],
          .kind = piece.sort,
          .status = legend[counter.status].name,
          .at = counter.at ? to_string(*counter.at) : "",
          .carrier = carrier != nullptr ? carrier->name : ""};
}

}  // namespace

const rollcall::Games& games() {
  static const rollcall::Games built_in = all_games();
  return built_in;
}

void rethrow() {
  try {
    throw;
  } catch (const Error&) {
    throw;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const DamagedLog& damage) {
    throw Error(Error::Kind::damaged_log, printable(damage.what()));
  } catch (const InputError& error) {
    throw Error(Error::Kind::input, printable(error.what()));
  } catch (const std::exception& error) {
    throw Error(Error::Kind::bug, "a bug in rollcall: " + printable(error.what()));
  } catch (...) {
    throw Error(Error::Kind::bug, "a bug in rollcall: an exception of an unknown kind");
  }
}

Position position_of(const rollcall::Header& header, const Setup* setup, const rollcall::Position& position, Seq seq) {
  const Frame& frame = header.frame;
  const Legend legend = legend_of(header, setup);
  const Scene scene = scene_of(header, setup, position);
  Position result{.seq = index(seq),
                  .turn = position.clock.turn,
                  .side = frame.sides[position.clock.side],
                  .phase = header.vocabulary[position.clock.phase],
                  .over = is_over(position)};
  for (const Scene::Counter& counter : scene.counters) {
    result.units.emplace(frame.pieces[counter.entity].name, unit_of(frame, legend, counter));
  }
  for (const Scene::Marker& marker : scene.markers) {
    result.markers.push_back({legend[marker.mark].name, place_names(marker)});
  }
  if (result.over) {
    if (const auto winner = position.get(ending::winner)) result.winner = frame.sides[*winner];
    for (const Side side : both_sides) result.points[frame.sides[side]] = position.get(ending::points(side));
  }
  Node data = state_data(header, legend, scene, position);
  data["seq"] = to_node(seq);
  result.json = to_json(data);
  return result;
}

}  // namespace rollcall::v1::bridge
