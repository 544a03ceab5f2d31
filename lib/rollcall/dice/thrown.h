#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "rollcall/core/errors.h"
#include "rollcall/dice/dice.h"

namespace rollcall {

/// A face as a player wrote it down.
struct ThrownFace {
  std::optional<int> value;  ///< None for `?`, a face that nobody remembers.
  Origin origin;
  int sides = 0;        ///< of the die that showed it; 0 if nobody says
  bool sorted = false;  ///< The program that rolled it placed it after the face before because of its value.
};
using ThrownFaces = std::vector<ThrownFace>;

/// What a written face shows on this die: a d10's 0 is its 10. Throws `InputError` if the die has no such face,
/// or if another kind of die showed it.
std::optional<int> face_on(const ThrownFace& face, int sides);
/// The same, but any larger die can draw a lot. The message explains a lot, which a table may not have known to draw.
std::optional<int> face_on(const ThrownFace& face, const Die& die);

/// The thrown faces not yet used, in the order in which they serve: the line's own, those set aside for
/// the piece rolled for, then the flat list. It points into faces that must outlive it, so it is cheap to copy.
class Tray {
 public:
  struct Aside {
    Entity piece;
    const ThrownFace* face = nullptr;
    int from_ordinal = 0;  ///< It serves no roll of an earlier phase.
    bool operator==(const Aside&) const = default;
  };

  Tray() = default;
  explicit Tray(std::span<const ThrownFace> list) : list_(list) {}

  /// Replaces the faces of the line before.
  void begin_line(std::span<const ThrownFace> faces) { line_ = faces; }
  void set_aside(Entity piece, std::span<const ThrownFace> faces, int from_ordinal = 0);
  /// The next face for a roll made for this piece in this phase, or null if there is none.
  const ThrownFace* take(Entity subject, int ordinal);

  std::span<const ThrownFace> left_on_line() const { return line_; }
  std::span<const Aside> left_aside() const { return aside_; }
  std::span<const ThrownFace> left_in_list() const { return list_; }

  /// For two trays of the same script: whether the same are left.
  bool operator==(const Tray& other) const;

 private:
  std::span<const ThrownFace> line_;
  std::vector<Aside> aside_;
  std::span<const ThrownFace> list_;
};

/// The dice of a real table: thrown faces first, and the seed, if there is one, for what they leave open.
class TableDice final : public Dice {
 public:
  TableDice(Tray tray, std::optional<Seed> seed) : tray_(std::move(tray)), seed_(seed) {}

  Tally roll(const Throw& asked, const RollKey& key, Faces& faces) override;

  Tray& tray() { return tray_; }
  void reseed(Seed seed) { seed_ = seed; }
  /// The first 0 that was read as a 10, which the player should hear of once.
  const std::optional<Origin>& zero_read_as_ten() const { return zero_read_as_ten_; }
  /// All that the player should hear of how the faces were used so far.
  std::vector<Problem> remarks() const;

 private:
  Tray tray_;
  std::optional<Seed> seed_;
  std::optional<Origin> zero_read_as_ten_;
  std::optional<Origin> sorted_roll_shared_;  ///< the first that served two rulings
};

}  // namespace rollcall
