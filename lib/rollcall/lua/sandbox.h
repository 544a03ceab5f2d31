#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "rollcall/core/errors.h"

struct lua_State;

namespace rollcall {

/// A fault in a user's claim, at its line.
class ClaimError : public InputError {
 public:
  using InputError::InputError;

  /// The same fault, with when it came to light.
  ClaimError during(std::string_view moment) const;
};

/// A Lua state that can reach nothing outside itself, that does the same on every run, and whose work is bounded
/// in steps and bytes, never in time. Nothing in it can catch an error, so a limit once passed ends the call.
class LuaSandbox {
 public:
  static constexpr std::int64_t most_steps = 1'000'000;                  ///< in one `call`
  static constexpr std::size_t most_allocated = std::size_t{256} << 20;  ///< likewise, however much is freed
  static constexpr std::size_t most_memory = std::size_t{64} << 20;
  static constexpr std::size_t longest_string = std::size_t{64} << 10;

  /// `file` is for messages.
  explicit LuaSandbox(Origin file);
  LuaSandbox(const LuaSandbox&) = delete;
  LuaSandbox& operator=(const LuaSandbox&) = delete;
  ~LuaSandbox();

  /// Runs code that uses the state, with a fresh allowance of steps. Throws `ClaimError` if Lua fails.
  void call(const std::function<void(lua_State*)>& code);
  /// Runs a file's text.
  void run(std::string_view text);

  /// For functions that the script calls: counts their work against it.
  static void charge(lua_State* state, double steps);

  struct Account;

 private:
  [[noreturn]] void fail() const;

  Origin file_;
  std::unique_ptr<Account> account_;
  std::unique_ptr<lua_State, void (*)(lua_State*)> state_;
};

}  // namespace rollcall
