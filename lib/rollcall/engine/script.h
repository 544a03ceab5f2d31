#pragma once

#include <string>
#include <variant>
#include <vector>

#include "rollcall/dice/thrown.h"
#include "rollcall/engine/game.h"
#include "rollcall/input/text_file.h"

namespace rollcall {

/// A line of orders.
struct Line {
  /// `turn 2 red move`: passes until that phase begins. Its turn may be past the last.
  struct Heading {
    /// How much of the clock is given. Without a turn, it is the first phase from now on that fits.
    enum class Gives : std::uint8_t { all, side_and_phase, phase };

    Clock clock;
    Gives gives = Gives::all;
    /// By how many phases the line before may have run past this one, if it is a phase that waits for nobody.
    int overrun = 0;

    bool fits(Clock other) const;
    /// Of the phase that it means when the game stands at `now`.
    int ordinal(const Calendar& calendar, Clock now) const;
  };
  /// `resolve`: passes to the end of the player turn.
  struct Resolve {};
  /// `roll rifles 4`: the line's faces are for the next rolls made for that piece.
  struct SetAside {
    Entity piece;
    std::optional<Heading> under;  ///< The heading that it was typed just after; it serves from that phase on.
  };
  /// `seed 9`: open rolls from here on come from this seed.
  struct Reseed {
    Seed seed{};
  };

  std::variant<Order, Heading, Resolve, SetAside, Reseed> says;  ///< `end` is `Order::pass()`
  ThrownFaces faces;
  Origin origin;

  bool is_about_dice() const { return std::holds_alternative<SetAside>(says) || std::holds_alternative<Reseed>(says); }
};

/// What a table did: its orders, and the dice that it threw.
struct Script {
  std::vector<Line> lines;
  ThrownFaces dice;  ///< The flat list, for rolls that no line gives faces for.

  bool has_thrown_dice() const;
};

/// Reads orders as players type and mail them. A line with a problem is left out.
/// A `roll` line just after a heading comes before it, since the heading is what plays that phase's first rolls.
/// If one side is the `writer` of them all, its standing orders need not name it.
std::vector<Line> parse_orders(const Source& source, const Setup& setup, Problems& problems, Remarks& remarks,
                               std::optional<Side> writer = {});

/// `turn 2 red move`, as a heading or a scenario's `start` has it. Without a phase, or a side too, the first.
std::optional<Clock> parse_clock(std::string_view text, const Vocabulary& vocabulary, const Frame& frame,
                                 const Origin& origin, Problems& problems);

/// The line with its faces, as `parse_orders` reads it back.
std::string to_string(const Line& line, const Setup& setup);

}  // namespace rollcall
