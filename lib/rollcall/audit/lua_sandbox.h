#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "rollcall/core/node.h"

struct lua_State;

namespace rollcall {

/// A fault in a user's claim, at its line.
class ClaimError : public InputError {
 public:
  using InputError::InputError;

  /// The same fault, with when it came to light.
  ClaimError during(std::string_view moment) const;
};

/// A Lua state that can reach nothing outside itself, that does the same on every run, and whose work is bounded.
/// Nothing in it can catch an error, so a limit once passed ends the call.
class LuaSandbox {
 public:
  static constexpr std::int64_t most_steps = 1'000'000;  ///< in one `call`
  static constexpr int most_seconds = 2;                 ///< of processor time, likewise
  static constexpr std::size_t most_memory = std::size_t{32} << 20;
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
  /// Pushes plain data as Lua's own: null is nil, and a list counts from 1.
  static void push(lua_State* state, const Node& node);

  struct Account;

 private:
  [[noreturn]] void fail() const;

  Origin file_;
  std::unique_ptr<Account> account_;
  std::unique_ptr<lua_State, void (*)(lua_State*)> state_;
};

}  // namespace rollcall
