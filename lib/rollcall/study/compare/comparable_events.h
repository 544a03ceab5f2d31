#pragma once

#include <span>
#include <string>
#include <vector>

#include "rollcall/engine/game.h"

/// A game's events by name and meaning, so that they compare across scenarios and rule sets.
namespace rollcall {

/// Where the faces of a roll come from, when a game is played again under other rules.
enum class FaceSource : std::uint8_t {
  logged,    ///< the log, or its own seed
  placed,    ///< a face thrown on another die, and the spare seed for the place within its slice
  supplied,  ///< the spare seed alone, since the table never made the roll
};
constexpr auto names_of(FaceSource /*tag*/) { return names("logged", "placed", "supplied"); }

/// A ruling with its roll and what it visibly changed; or the order or phase itself, with what that changed.
struct ComparableEvent {
  Seq seq{};
  std::string rule;  ///< Empty for an order or a phase.
  Standing standing{};
  std::string subject;
  Seq roll{};           ///< None if it rolled nothing; then the next four are empty.
  std::string dice;     ///< Whose they are, and for what: the same under every rule set.
  std::string result;   ///< The faces, and what they meant.
  std::string chances;  ///< What each face would have meant.
  std::string figures;  ///< Those that the ruling states.
  std::string changes;
  std::string words;  ///< As the account tells it, where that was asked for.
  FaceSource source = FaceSource::logged;

  /// Nothing was rolled, and nothing on the table changed.
  bool quiet() const { return roll == Seq{} && changes.empty(); }
};

/// Whether two events come to the same. Rules' names, standings and sources do not count; nor do figures that
/// leave the chances as they are, nor cells of a table that the die did not land on.
bool alike(const ComparableEvent& a, const ComparableEvent& b);

/// An episode: an order or a phase, and all that follows from it up to the next.
struct ComparableEpisode {
  Seq seq{};
  Seq last{};
  Clock clock;
  std::string order;      ///< As a line of orders; empty for a phase.
  bool is_order = false;  ///< A pass is not one.
  std::vector<ComparableEvent> events_compared;
};

/// Whether the events that are not quiet are alike, one for one.
bool alike(std::span<const ComparableEvent> a, std::span<const ComparableEvent> b);

/// Whether a cell shows on the table, as a unit's status or a cloud's size does. The rest is bookkeeping.
bool is_visible(const KindInfo& kind, FieldId field);
/// A marker's cells that show on the table: `cloud (at 0505, size 4)`. Empty for a marker that has no place.
std::string visible_marker(const Header& header, Kind kind, std::span<const Cell> row);
/// That, with whether it appears or is removed; empty for any other change.
std::string visible_change_of_marker(const Header& header, const Change& change);

std::vector<ComparableEpisode> comparable_episodes_of(const Header& header, std::span<const Event> events);
/// Gives each comparable event its words. `position` is that before the events. With a null `setup` they are the log's
/// own.
void tell_episodes(std::span<ComparableEpisode> episodes, const Header& header, const Setup* setup, Position position,
                   std::span<const Event> events);

}  // namespace rollcall
