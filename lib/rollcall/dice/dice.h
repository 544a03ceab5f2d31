#pragma once

#include <cstdint>

#include "rollcall/core/ids.h"
#include "rollcall/core/small_vector.h"

namespace rollcall {

/// A run of faces that all mean the same. It begins after the band before it.
struct Band {
  std::uint16_t up_to = 0;
  Word outcome{};
  /// One such face settles the roll, so a rule may ask only whether there was any.
  bool decides = false;

  bool operator==(const Band&) const = default;
};

/// A die as a rule sees it: what its faces mean, never which came up. With no bands it draws a lot.
struct Die {
  std::uint16_t sides = 0;
  SmallVector<Band, 4> bands;
  /// For a die read off a table: the rule-set value for face 1. Those for the other faces follow it.
  ValueId table{};
  /// Two of it are thrown and added, so that its bands are runs of totals, and the throw's `count` is 2.
  bool paired = false;

  Die() = default;
  explicit Die(int number_of_sides) : sides(static_cast<std::uint16_t>(number_of_sides)) {}

  /// Gives the faces not yet named, up to this one, a meaning. Faces that the die lacks are left out.
  Die& up_to(int face, Word outcome);
  /// Gives all faces not yet named a meaning.
  Die& otherwise(Word outcome) { return up_to(highest(), outcome); }
  /// The same, as a band that `decides`.
  Die& otherwise_decides(Word outcome);

  /// A forged log may show a face that its die has not, which is for `face-in-range` to report. So readers must ask.
  bool has(int face) const { return face >= 1 && face <= sides; }
  /// The least and the greatest score: a face, or the total of a pair.
  int lowest() const { return paired ? 2 : 1; }
  int highest() const { return lowest() * sides; }
  /// In how many equally likely ways it can make a score; a score that means this; and any score.
  std::int64_t ways_to(int score) const;
  std::int64_t ways_to(Word outcome) const;
  std::int64_t ways() const { return paired ? std::int64_t{sides} * sides : sides; }
  /// How many faces lie in a band.
  int width(std::size_t band) const { return bands[band].up_to - (band == 0 ? 0 : bands[band - 1].up_to); }
  /// What a score means; `Word{}` if it is in no band.
  Word outcome_of(int face) const;

  bool operator==(const Die&) const = default;
};

/// What a rule asks of the dice.
struct Throw {
  Word purpose{};  ///< The same in every edition, so that the same game can be played under another.
  Entity who;      ///< Whose die it is, for its key: the firer for direct fire, else the piece rolled for.
  Entity subject;  ///< The piece it is rolled for, whose `roll` lines serve it; nobody for a lot.
  Die die;
  int count = 1;

  bool operator==(const Throw&) const = default;
};

/// The hash of a name, which stays the same when other names come and go.
enum class NameKey : std::uint64_t {};

/// What makes a roll this roll, and no other of the game.
struct RollKey {
  int turn = 0;
  Side side{};
  NameKey phase{};
  NameKey purpose{};
  NameKey who{};
  int occurrence = 0;  ///< Earlier rolls in the phase with this purpose and `who`.
  int ordinal = 0;     ///< The phase's place in the game. It is no part of the key: editions order phases otherwise.
};

struct Face {
  std::uint16_t value = 0;
  bool thrown = false;  ///< at a table; otherwise made from the seed

  bool operator==(const Face&) const = default;
};
using Faces = SmallVector<Face, 6>;

/// What the bands are read with: each face, or the total of a pair.
SmallVector<int, 6> scores_of(const Die& die, const Faces& faces);

/// How many scores fell in each band. For a lot, one number: the face.
using Tally = SmallVector<int, 4>;
Tally tally_of(const Die& die, const Faces& faces);

/// The only source of chance.
class Dice {
 public:
  virtual ~Dice() = default;
  /// Dice that have faces also append them to `faces`. May throw `ShortOfDice`.
  virtual Tally roll(const Throw& asked, const RollKey& key, Faces& faces) = 0;
};

/// Thrown by dice that have neither a face nor a seed for a roll.
struct ShortOfDice {
  Throw asked;
  int missing = 0;
};

}  // namespace rollcall
