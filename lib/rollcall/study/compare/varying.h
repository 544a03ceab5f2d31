#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rollcall/engine/scenario.h"
#include "rollcall/engine/scenario_form.h"

namespace rollcall {

/// A key, and the values to try for it.
struct Varying {
  static constexpr std::size_t most_values = 1'000;

  std::string key;
  std::vector<std::string> values;
  Origin origin = Origin::in("--vary");
};

/// Reads `KEY=V,V,…`. A value may be a run of whole numbers, `A..B`. One that holds commas is in brackets or quotes.
/// Throws `InputError`.
Varying parse_varying(std::string_view text, const Origin& origin = Origin::in("--vary"));

/// Whether a key is another, or a part of it.
bool is_within_key(std::string_view inner, std::string_view outer);
/// Throws `InputError` if one key would undo another.
void refuse_overlaps(std::span<const Varying> keys);

/// With the choices in place of the one value `all`. Throws `InputError` if that is wanted and there are none.
Varying with_all_spelt_out(Varying varying, std::span<const std::string> choices);
/// Empty unless it is a choice or a flag.
std::vector<std::string> choices_of(const ScenarioForm::Field& field);
/// A value as a scenario would hold it: TOML if it is in brackets, and else a text.
Node value_node(const std::string& value, const Origin& origin);

/// A scenario with every combination of some values. The last key changes fastest.
///
/// A key is a path of the rules, `force.SIDE`, `unit.ID.KEY`, `type.NAME.KEY`, or the scenario's own.
class Variations {
 public:
  static constexpr std::size_t most = 100'000;

  /// The files must outlive it. Throws `InputError`.
  Variations(Scenario scenario, std::vector<Varying> keys, const Files& files = disk_files());

  const std::vector<Varying>& keys() const { return keys_; }
  std::size_t size() const { return size_; }
  /// Any thread may ask. Throws `InputError` for a key or a value that is none.
  Scenario scenario(std::size_t number) const;

 private:
  Scenario scenario_;
  std::vector<Varying> keys_;
  const Files* files_;
  std::size_t size_ = 1;
};

/// How far apart two combinations are that differ only by one step in this key.
std::size_t stride_of(std::span<const Varying> keys, std::size_t key);
/// What a key has in a combination.
const std::string& value_in(std::span<const Varying> keys, std::size_t key, std::size_t number);
/// `turns = 3, weather.night = true`.
std::string combination_in_words(std::span<const Varying> keys, std::size_t number,
                                 std::optional<std::size_t> key_left_out = {});
/// A key's values as numbers; empty unless they all are.
std::vector<double> numbers_of(const Varying& varying);
/// Each run of combinations that differ only in this key, from its least value if they are numbers.
std::vector<std::vector<std::size_t>> lines_along(std::span<const Varying> keys, std::size_t key);

}  // namespace rollcall
