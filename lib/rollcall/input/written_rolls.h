#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rollcall/dice/thrown.h"
#include "rollcall/input/text_file.h"

namespace rollcall {

inline constexpr int most_sides_of_a_die = 1'000;

/// Faces that stand together in a file of dice.
struct WrittenRoll {
  ThrownFaces faces;
  std::string player;          ///< Empty if the file does not say.
  bool may_be_sorted = false;  ///< The order of its faces is perhaps not that in which they fell.
};
using WrittenRolls = std::vector<WrittenRoll>;

ThrownFaces faces_of(const WrittenRolls& rolls);
/// Whether the die that a face names, if any, can show it.
bool fits_its_die(const ThrownFace& face);

/// What the readers of dice share: the rolls so far, and all that there is to say of the file.
class RollCollector {
 public:
  /// With `sides`, the rolls of any other die are left out.
  RollCollector(int sides, Problems& problems, Remarks& remarks)
      : sides_(sides), problems_(&problems), remarks_(&remarks) {}

  /// Reads a list of faces, as `6, 2` or `6 ?`, and complains of each word that is none.
  ThrownFaces faces_in(std::string_view list, int sides = 0);
  bool wants(int sides) const { return sides_ == 0 || sides == 0 || sides == sides_; }
  /// Its faces are of one kind of die. Says whether they are kept.
  bool add(WrittenRoll roll);
  void leave_out(int sides, std::size_t faces) { unwanted_[sides] += faces; }
  /// Notes a line that gives no faces, to show if no other does.
  void skip(std::string_view line);
  void complain(std::string message);
  void remark(std::string message);

  /// Whether it has had neither a roll nor a complaint.
  bool untouched() const { return rolls_.empty() && unwanted_.empty() && !failed_; }
  WrittenRolls& rolls() { return rolls_; }
  WrittenRolls finish() &&;

  Origin here;

 private:
  int sides_;
  Problems* problems_;
  Remarks* remarks_;
  WrittenRolls rolls_;
  std::map<int, std::size_t> unwanted_;  ///< faces, by their die's sides
  std::size_t faces_ = 0;
  bool failed_ = false;
  std::optional<Problem> skipped_;  ///< The first such line, with its text.
};

}  // namespace rollcall
