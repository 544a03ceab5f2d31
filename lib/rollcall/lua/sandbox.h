#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "rollcall/engine/house_rules.h"

struct lua_State;

namespace rollcall {

/// A Lua state that can reach nothing outside itself, that does the same on every run, and whose work is bounded
/// in steps and bytes, never in time. Nothing in it can catch an error, so a limit once passed ends the call.
class LuaSandbox {
 public:
  static constexpr std::int64_t most_steps = 1'000'000;                  ///< in one `call`
  static constexpr std::size_t most_allocated = std::size_t{256} << 20;  ///< likewise, however much is freed
  static constexpr std::size_t most_memory = std::size_t{64} << 20;
  static constexpr std::size_t longest_string = std::size_t{64} << 10;

  /// A claim's every line is watched. A script is called far more often, and so only its steps are counted.
  enum class Use : std::uint8_t { claim, script };

  explicit LuaSandbox(Use use);
  LuaSandbox(const LuaSandbox&) = delete;
  LuaSandbox& operator=(const LuaSandbox&) = delete;
  ~LuaSandbox();

  /// Runs code that uses the state, with a fresh allowance of steps. Throws `LuaError` if Lua fails.
  void call(const std::function<void(lua_State*)>& code);
  /// From now on no call can leave anything behind, so each is judged only by what it does itself.
  void note_frozen();
  /// Runs a file's text.
  void run(const Source& source);

  /// Inside `call`: pushes a text as a function, whose faults are then reported at its own lines.
  static void load(lua_State* state, const Source& source);
  /// The line that is running.
  static Origin where(lua_State* state);

  /// For functions that the script calls: counts their work against it.
  static void charge(lua_State* state, double steps);

  struct Account;

 private:
  [[noreturn]] void fail() const;

  std::unique_ptr<Account> account_;
  std::unique_ptr<lua_State, void (*)(lua_State*)> state_;
};

}  // namespace rollcall
