#pragma once

#include <cstddef>
#include <optional>

#include "rollcall/dice/thrown.h"
#include "rollcall/engine/match.h"

namespace rollcall {

/// Dice that are asked for as they are thrown, once those written down have run out.
///
/// A roll that lacks faces throws `ShortOfDice`. Its line is then played again from its start, with the answers so far.
class AskedDice final : public Dice {
 public:
  /// Both must outlive it. What `viewer` may not know of is rolled from the match's seed, unasked.
  AskedDice(const Match& match, TableDice& written, std::optional<Side> viewer)
      : match_(match), written_(written), viewer_(viewer) {}

  Tally roll(const Throw& asked, const RollKey& key, Faces& faces) override;

  /// Call it before each try of a line.
  void rewind();
  /// The roll that the last try asked for.
  const std::optional<ShortOfDice>& wanted() const { return wanted_; }
  /// Takes faces for that roll. Throws `InputError` if they are too many, or the die has no such face.
  void answer(const ThrownFaces& faces);
  /// Leaves that roll to the seed.
  void leave_to_seed();
  void forget_answers();
  void set_viewer(std::optional<Side> viewer) { viewer_ = viewer; }
  void stop_asking() { asks_ = false; }

  bool read_zero_as_ten() const { return read_zero_as_ten_; }

 private:
  bool is_hidden(Entity piece) const;

  const Match& match_;
  TableDice& written_;
  std::optional<Side> viewer_;
  bool asks_ = true;
  ThrownFaces answers_;
  std::size_t answers_used_ = 0;
  std::optional<ShortOfDice> wanted_;
  bool read_zero_as_ten_ = false;
};

}  // namespace rollcall
