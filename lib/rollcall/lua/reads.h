#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

namespace rollcall {

using Words = std::set<std::string, std::less<>>;

/// What a claim can look a key up in. The first five are the kinds of event, in their order.
enum class Holder : std::uint8_t {
  phase,
  order,
  roll,
  ruling,
  change,
  event,  ///< of any kind, from `event()`
  item,
  band,
  clock,
  entity,  ///< a piece or a marker
  setup,
  text,
  globals,
  kinds,  ///< by `units(kind)`
  ids,    ///< by `unit(id)`
};

/// The values that a key has had.
struct ValuesRead {
  static constexpr std::size_t most_texts = 200;

  Words texts;
  bool more_texts = false;
  std::optional<std::pair<double, double>> numbers;  ///< the least and the greatest
  bool was_true = false;
  bool was_false = false;
  bool was_table = false;
  bool was_nil = false;
  Words topics;  ///< What they were the values of: for an outcome the rules, for a change the fields.

  void add_text(std::string_view text);
  void add_number(double number);
  void add(const ValuesRead& other);
  bool had_other_than_text() const { return numbers || was_true || was_false || was_table; }
  bool always_nil() const { return texts.empty() && !had_other_than_text(); }
};

/// What a user's claim has looked at. It is bounded, and the same in whatever order the games are added.
class ClaimReads {
 public:
  struct Where {
    int line = 0;
    std::string key;
    Holder holder{};
    auto operator<=>(const Where&) const = default;
  };
  static constexpr std::size_t most_keys = 500;

  void add(Where where, const std::function<void(ValuesRead&)>& note);
  void add(const ClaimReads& other);
  const std::map<Where, ValuesRead>& keys() const { return keys_; }

  bool met_premise = false;
  bool broken = false;

 private:
  std::map<Where, ValuesRead> keys_;
};

}  // namespace rollcall
