#pragma once

#include <array>
#include <string_view>

#include "rollcall/log/header.h"

namespace rollcall {

/// Content that no log may have, whatever its digests say.
struct Malformed {
  std::string_view what;
};

inline void require(bool condition, std::string_view otherwise) {
  if (!condition) throw Malformed{otherwise};
}

/// Checks all that a log's readers take for granted: that its ids lead somewhere, its cells fit their fields, its
/// phases follow each other and its names are plain text. Whether it obeys the rules is for `audit/`.
/// Throws `Malformed`.
class Soundness {
 public:
  /// The header must outlive it.
  explicit Soundness(const Header& header);
  /// For each event in turn.
  void check(const Event& event);

 private:
  void check_names() const;
  void check_frame() const;
  void check_opening() const;
  void check(const Phase& phase, Seq seq);
  void check(const Given& given) const;
  void check(const Roll& roll) const;
  void check(const Ruling& ruling) const;
  void check(const Change& change);
  void check(Value value) const;
  void check(const FieldInfo& field, Cell cell) const;
  void check(Clock clock) const;
  void check(Entity entity) const;
  void check(Word word) const;
  void check(RuleId rule) const;
  void check(ValueId source) const;

  const Header* header_;
  std::array<std::size_t, Position::most_kinds> rows_{};
  Clock clock_;
};

}  // namespace rollcall
