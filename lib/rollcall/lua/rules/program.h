#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "rollcall/lua/rules/call.h"
#include "rollcall/lua/sandbox.h"

struct lua_State;

namespace rollcall::lua_rules {

/// A call of `game`, `add_rule` or the like, with its table.
struct Declared {
  std::string what;
  Node table;
  Part part{};
};

struct Chunk {
  enum class Is : std::uint8_t { game, script, condition };  ///< The last is a modifier's `when`.

  Is is{};
  Source source;
};

/// Some Lua files, read and frozen. Threads may share it: each call borrows a sandbox that holds nothing of the last.
class Program {
 public:
  /// Throws `LuaError`.
  explicit Program(std::vector<Chunk> chunks);

  const std::vector<Chunk>& chunks() const { return chunks_; }
  const std::vector<Declared>& declared() const { return declared_; }
  /// For each chunk that is a condition, in their order: a function of the firer, the target and the range.
  const std::vector<Function>& conditions() const { return conditions_; }

  /// `push` pushes the arguments, and `read` finds the one result on top of the stack. Throws `LuaError`, and passes
  /// on what the dice or the ledger throw.
  template <class Push, class Read>
  void call(Call& call, Function function, Push push, Read read) const {
    const auto code = [&](lua_State* state) {
      const int top = push_function(state, function);
      push(state);
      call_above(state, top);
      read(state);
    };
    run(call, std::cref(code));
  }

 private:
  using Code = std::function<void(lua_State*)>;

  static int push_function(lua_State* state, Function function);
  static void call_above(lua_State* state, int function);
  std::unique_ptr<LuaSandbox> load(std::vector<Declared>& declared, std::vector<Function>& conditions) const;
  std::unique_ptr<LuaSandbox> borrow() const;
  void run(Call& call, const Code& code) const;

  std::vector<Chunk> chunks_;
  std::vector<Declared> declared_;
  std::vector<Function> conditions_;
  mutable std::mutex mutex_;
  mutable std::vector<std::unique_ptr<LuaSandbox>> idle_;
};

}  // namespace rollcall::lua_rules
