#include "rollcall/view/svg/scene.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "rollcall/engine/summaries.h"
#include "rollcall/log/fold.h"
#include "rollcall/log/side_view.h"
#include "rollcall/view/svg/board.h"
#include "support/support.h"

namespace rollcall {
namespace {

/// The first turns of a scenario of the source tree, played at random.
Log opening_turns_of(std::string_view file) {
  std::string toml = support::read_bytes(support::source_path(file));
  if (const std::size_t turns = toml.find("\nturns"); turns != std::string::npos)
    toml.erase(turns, toml.find('\n', turns + 1) - turns);
  return support::log_of("turns = 3\n" + toml, support::both_sides_played_by(Bot::random, 7));
}

SharedSetup setup_for(const Log& log) { return setup_of(log.header, *game_of(log.header, support::games())); }

std::size_t sprites_of_markers(svg::Sprites& sprites, const std::set<std::size_t>& slots) {
  return static_cast<std::size_t>(std::ranges::count_if(
      slots, [&](std::size_t slot) { return sprites[slot] && sprites[slot]->layer == svg::Layer::markers; }));
}

TEST(Painter, KeepsTheSceneThatTheGameWouldMakeAfresh) {
  for (const std::string_view file : {"replays/river-crossing.toml", "replays/bradley-advance.toml"}) {
    const Log whole = opening_turns_of(file);
    for (const Log& log : {whole, side_view(whole, Side::first)}) {
      const SharedSetup setup = setup_for(log);
      svg::Painter painter(log.header, setup.get());
      std::set<std::size_t> slots;
      for (const Event& event : log.events) {
        painter.follow(event);
        svg::Sprites& sprites = painter.sprites();
        slots.merge(sprites.take_changed());
        Scene afresh = scene_of(log.header, setup.get(), painter.position());
        std::ranges::stable_sort(afresh.markers, {}, &Scene::Marker::mark);
        ASSERT_TRUE(painter.scene().counters == afresh.counters) << file << ", event " << index(event.seq);
        ASSERT_TRUE(painter.scene().markers == afresh.markers) << file << ", event " << index(event.seq);
        const auto on_board = std::ranges::count_if(afresh.markers, [&](const Scene::Marker& marker) {
          return std::ranges::any_of(marker.places,
                                     [&](const auto& at) { return painter.layout().spot(at).has_value(); });
        });
        ASSERT_EQ(sprites_of_markers(sprites, slots), static_cast<std::size_t>(on_board)) << index(event.seq);
        for (const Scene::Counter& counter : afresh.counters) {
          const auto& sprite = sprites[sprites.slot_of(svg::key_of(log.header.frame.pieces[counter.entity]))];
          ASSERT_TRUE(sprite && sprite->status == name_of(counter.status) &&
                      sprite->place == (counter.at ? to_string(*counter.at) : ""))
              << file << ", event " << index(event.seq);
        }
      }
    }
  }
}

TEST(Painter, IsGivenOneCounterForAChangeToOnePiece) {
  for (const std::string_view file : {"replays/river-crossing.toml", "replays/bradley-advance.toml"}) {
    const Log log = opening_turns_of(file);
    const SharedSetup setup = setup_for(log);
    Position position = log.header.opening;
    std::size_t changes = 0;
    for (const Event& event : log.events) {
      apply(event, position);
      const auto* change = event.get<Change>();
      if (change == nullptr || log.header.frame.pieces.find(change->entity) == nullptr) continue;
      const std::optional<SceneUpdate> update = setup->scene_update(position, *change);
      ASSERT_TRUE(update && update->counters.size() == 1) << file << ", event " << index(event.seq);
      ++changes;
    }
    EXPECT_GT(changes, 100U);
  }
}

TEST(Ground, SaysThatThoseBesideABoardAreNotPlaced) {
  Frame frame{.sides{{"blue", "red"}}};
  const Entity stand{Kind{1}, 0};
  frame.pieces.add({"stand", Side::first, stand});
  const auto ground_of = [&](const Scene& scene) { return svg::ground(scene, svg::Layout(scene, frame), frame); };
  const Scene::Tabletop table{Length::inches(72), Length::inches(48)};
  EXPECT_THAT(ground_of({.board = table, .counters{{.entity = stand}}}), testing::HasSubstr(">blue, not placed<"));
  EXPECT_THAT(ground_of({.counters{{.entity = stand}}}), testing::HasSubstr(">blue<"));
}

TEST(CounterPlacement, MovesOnlyThoseNearAStandThatMoves) {
  Frame frame;
  Scene scene{.board = Scene::Tabletop{Length::inches(72), Length::inches(48)}};
  for (const Point at : {Point(1000, 1000), Point(1000, 1000), Point(5000, 3000), Point(5000, 3000)}) {
    const Entity entity{Kind{1}, static_cast<std::uint16_t>(frame.pieces.size())};
    frame.pieces.add({std::to_string(entity.row), Side::first, entity});
    scene.counters.push_back({.entity = entity, .at = at});
  }
  const svg::Layout layout(scene, frame);
  const Legend legend;
  svg::CounterPlacement placement(layout, frame, legend);
  for (const Scene::Counter& counter : scene.counters) placement.place(counter);
  EXPECT_EQ(placement.settle().size(), 4U);
  const Entity leaver = scene.counters[0].entity;
  const Entity neighbour = scene.counters[1].entity;
  EXPECT_TRUE(placement.seats().at(neighbour).moved_from);

  placement.place({.entity = leaver, .at = Point(3000, 1000)});
  EXPECT_EQ(placement.settle(), (std::set{leaver, neighbour}));
  EXPECT_EQ(placement.seats().at(neighbour).at, layout.spot(Point(1000, 1000)));
}

}  // namespace
}  // namespace rollcall
