#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

struct lua_State;

namespace rollcall {

/// All that a claim has changed since its file was run, in its globals, its shared locals and their tables, as bytes.
/// A claim behaves alike whenever those bytes are the same. Each function must be called within `LuaSandbox::call`.
class ClaimMemory {
 public:
  /// Takes note of how the claim stands now. Raises an error for what it could not save.
  explicit ClaimMemory(lua_State* state);

  /// Likewise.
  const std::string& save(lua_State* state);
  /// The claim must not have run since the last `save` or `restore`.
  void restore(lua_State* state, std::string_view memory);

 private:
  /// A table's keys and values, or a function's shared locals, as bytes.
  using Slots = std::map<std::string, std::string, std::less<>>;
  class Reader;

  std::map<const void*, std::size_t> numbers_;  ///< of the tables and functions that the file made
  std::vector<Slots> at_first_;                 ///< for each of those
  std::string present_;
};

}  // namespace rollcall
