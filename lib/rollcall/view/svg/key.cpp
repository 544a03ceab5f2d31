#include <algorithm>

#include "rollcall/view/svg/art.h"

namespace rollcall::svg {
namespace {

constexpr SideStyle sample_style{"sample", "#cfcab8", ink, faint_ink, false};

std::string enlarged(std::string_view counter) { return placed({}, counter, 125); }

}  // namespace

void Key::note_board(const Scene& scene) {
  terrain_ = board_key(scene);
  board_ = !std::holds_alternative<std::monostate>(scene.board);
  table_ = std::holds_alternative<Scene::Tabletop>(scene.board);
}

void Key::note(const Scene::Counter& counter) {
  symbols_.insert(counter.symbol);
  if (counter.status != Status::ok) statuses_.insert(counter.status);
  for (const std::string& note : counter.notes) {
    if (std::ranges::count(badged_notes, note) > 0) notes_.insert(note);
  }
  facing_ = facing_ || counter.facing;
  passengers_ = passengers_ || counter.carrier;
}

std::string Key::sample(Scene::Symbol symbol, const SideStyle& style) const {
  return counter_face({.symbol = symbol}, *legend_, {}, style);
}

void Key::add_counters(const Frame& frame, std::vector<Entry>& entries) const {
  const Legend& legend = *legend_;
  const std::string plain = sample(Scene::Symbol::infantry, sample_style);
  for (const Side side : both_sides) {
    entries.push_back({enlarged(sample(Scene::Symbol::infantry, style_of(frame, side))), frame.sides[side]});
  }
  if (symbols_.size() > 1) {
    for (const Scene::Symbol symbol : symbols_)
      entries.push_back({enlarged(sample(symbol, sample_style)), legend[symbol].name});
  }
  for (const Status status : statuses_)
    entries.push_back({enlarged(plain + status_mark(legend[status])), legend[status].name});
  for (const std::string& note : notes_) entries.push_back({placed({81, 15}, badge(note, 0), 300), note});
  if (facing_) entries.push_back({enlarged(plain + facing_mark(0)), "facing"});
  if (passengers_)
    entries.push_back({placed({-5, 0}, sample(Scene::Symbol::carrier, sample_style) + placed({30, 5}, plain, 44), 120),
                       "with a passenger"});
}

std::vector<Key::Entry> Key::entries(const Frame& frame) const {
  std::vector<Entry> entries;
  add_counters(frame, entries);
  entries.insert(entries.end(), terrain_.begin(), terrain_.end());
  for (const Scene::Mark mark : marks_) entries.push_back({mark_icon(mark, *legend_), mark_meaning(mark, *legend_)});
  entries.push_back({target_ring(100), "fired at, or rolled for"});
  if (board_) entries.push_back({trail(std::array{Xy{-32, 20}, Xy{40, -20}}, sample_style), "has just moved"});
  if (table_) entries.push_back({placed({30, -20}, tether({-28, 20}, faint_ink), 200), "true place, in a crowd"});
  return entries;
}

}  // namespace rollcall::svg
