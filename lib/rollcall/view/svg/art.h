#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "rollcall/engine/legend.h"
#include "rollcall/view/svg/board.h"

/// The drawings of which a picture of a scene is made.
namespace rollcall::svg {

// Counters, drawn about the origin

/// `name` is empty for a sample in the key.
std::string counter_face(const Scene::Counter& counter, const Legend& legend, std::string_view name,
                         const SideStyle& style);
/// What is laid on a counter for any status but the first.
std::string status_mark(const StatusInfo& status);
std::string facing_mark(int degrees);
/// The notes that have a badge, in the order in which they are worn.
inline constexpr auto badged_notes = names("fired", "overwatch", "ambush", "degraded");
std::string badge(std::string_view note, int place);

// Markers and action, drawn in place

struct MarkerArt {
  std::string drawing;  ///< It lies beneath the counters.
  std::string label;    ///< About the origin, since it goes wherever there is room near its anchor.
  Xy label_size;
  Xy anchor;
  std::string_view colour;
};
/// `style` is null for a marker of neither side.
MarkerArt marker_art(const Scene::Marker& marker, const Legend& legend, const Layout& layout, const SideStyle* style);
/// The picture and the words for a mark in the key.
std::string mark_icon(Scene::Mark mark, const Legend& legend);
std::string mark_meaning(Scene::Mark mark, const Legend& legend);
/// Night and rain; and above the board the conditions in words, with an arrow for the wind.
std::string weather(const Scene& scene, const Layout& layout);
/// Some of the hexes in which a cloud degrades, with their share of the line round all that `is_degraded`.
std::string degraded_ground(std::span<const Xy> hexes, const std::function<bool(Xy)>& is_degraded);
/// The ring round a target, a counter of this scale.
std::string target_ring(int percent);
/// From a firer to that ring.
std::string line_of_fire(Xy from, int percent);
std::string trail(std::span<const Xy> path, const SideStyle& style);
/// From a counter or a label that had to make room, to its true place.
std::string tether(Xy to, std::string_view colour);

/// What a reader needs explained: only what the scenes shown to it hold.
class Key {
 public:
  using Entry = KeyEntry;

  /// The legend must outlive it.
  explicit Key(const Legend& legend) : legend_(&legend) {}

  void note_board(const Scene& scene);
  void note(const Scene::Counter& counter);
  void note(const Scene::Marker& marker) { marks_.insert(marker.mark); }
  std::vector<Entry> entries(const Frame& frame) const;

 private:
  void add_counters(const Frame& frame, std::vector<Entry>& entries) const;
  std::string sample(Scene::Symbol symbol, const SideStyle& style) const;

  const Legend* legend_;
  std::vector<Entry> terrain_;
  std::set<std::string, std::less<>> notes_;
  std::set<Scene::Symbol> symbols_;
  std::set<Scene::Mark> marks_;
  std::set<Status> statuses_;
  bool board_ = false;
  bool table_ = false;
  bool facing_ = false;
  bool passengers_ = false;
};

}  // namespace rollcall::svg
