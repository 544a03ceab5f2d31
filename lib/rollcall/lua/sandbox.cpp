#include "rollcall/lua/sandbox.h"

#include <fmt/format.h>

#include <cstdlib>
#include <lua.hpp>
#include <new>
#include <optional>
#include <utility>

#include "rollcall/core/measures.h"
#include "rollcall/core/text.h"
#include "rollcall/lua/safe_library.h"

namespace rollcall {

struct LuaSandbox::Account {
  double steps = 0;
  std::size_t allocated = 0;  ///< in this call
  std::size_t memory = 0;
  int line = 0;  ///< the last to be begun
};

namespace {

constexpr int steps_between_hooks = 100;
constexpr std::size_t bytes_in_a_step = 128;
constexpr std::string_view chunk_name = "=claim";

LuaSandbox::Account& account_of(lua_State* state) {
  void* account = nullptr;
  lua_getallocf(state, &account);
  return *static_cast<LuaSandbox::Account*>(account);
}

// NOLINTBEGIN(*-no-malloc, *-owning-memory): Lua's allocator has the shape of realloc
void* allocate_for_lua(void* owner, void* block, std::size_t old_size_or_type, std::size_t size) {
  auto& account = *static_cast<LuaSandbox::Account*>(owner);
  const std::size_t old_size = block != nullptr ? old_size_or_type : 0;
  if (size == 0) {
    account.memory -= old_size;
    std::free(block);
    return nullptr;
  }
  if (size > old_size) {
    // Comparing two strings is one step however long they are, so their length is bounded too.
    const bool is_string = block == nullptr && old_size_or_type == LUA_TSTRING;
    if (size - old_size > LuaSandbox::most_memory - account.memory || (is_string && size > LuaSandbox::longest_string))
      return nullptr;
    if (size - old_size > LuaSandbox::most_allocated - account.allocated) return nullptr;
    account.allocated += size - old_size;
    // Only a long text costs steps. When a table grows, or a short text is made anew, depends on Lua's random hashing.
    const std::size_t steps = is_string ? size / bytes_in_a_step : 0;
    account.steps += static_cast<double>(steps);
  }
  void* moved = std::realloc(block, size);
  if (moved != nullptr) account.memory = account.memory - old_size + size;
  return moved;
}
// NOLINTEND(*-no-malloc, *-owning-memory)

/// Passing on `...` is one step however many values it has, so steps cost more in a function that has very many.
double cost_of_a_step(lua_State* state, lua_Debug* where) {
  constexpr int values_in_a_step = 1024;
  int cost = 1;
  for (; lua_getlocal(state, where, -cost * values_in_a_step) != nullptr; cost *= 2) lua_pop(state, 1);
  return cost;
}

void watch_lua(lua_State* state, lua_Debug* where) {
  if (where->event == LUA_HOOKLINE) {
    account_of(state).line = where->currentline;
  } else {
    LuaSandbox::charge(state, steps_between_hooks * cost_of_a_step(state, where));
  }
}

int call_protected(lua_State* state) {
  const auto& code = *static_cast<const std::function<void(lua_State*)>*>(lua_touserdata(state, 1));
  lua_pop(state, 1);
  code(state);
  return 0;
}

}  // namespace

ClaimError ClaimError::during(std::string_view moment) const {
  const Problem& problem = problems().front();
  return {problem.origin, fmt::format("{}\n  {}", problem.message, moment)};
}

LuaSandbox::LuaSandbox(Origin file)
    : file_(std::move(file)),
      account_(std::make_unique<Account>()),
      state_(lua_newstate(allocate_for_lua, account_.get()), lua_close) {
  if (!state_) throw std::bad_alloc();
  lua_sethook(state_.get(), watch_lua, LUA_MASKLINE | LUA_MASKCOUNT, steps_between_hooks);
  call(open_safe_library);
}

LuaSandbox::~LuaSandbox() = default;

void LuaSandbox::call(const std::function<void(lua_State*)>& code) {
  lua_State* state = state_.get();
  account_->steps = 0;
  account_->allocated = 0;
  std::function<void(lua_State*)> passed = std::cref(code);
  lua_pushcfunction(state, call_protected);
  lua_pushlightuserdata(state, &passed);
  if (lua_pcall(state, 1, 0, 0) != LUA_OK) fail();
}

void LuaSandbox::run(std::string_view text) {
  call([&](lua_State* state) {
    // As text only: Lua does not check compiled code.
    if (luaL_loadbufferx(state, text.data(), text.size(), std::string(chunk_name).c_str(), "t") != LUA_OK)
      lua_error(state);
    lua_call(state, 0, 0);
  });
}

void LuaSandbox::fail() const {
  lua_State* state = state_.get();
  std::string message =
      lua_type(state, -1) == LUA_TSTRING ? lua_tostring(state, -1) : "the claim raised an error that is not text";
  lua_pop(state, 1);
  int line = account_->line;
  const std::vector<std::string_view> parts = split(message, ':');
  if (const auto given =
          parts.size() > 2 && parts[0] == chunk_name.substr(1) ? parse_integer(parts[1]) : std::nullopt) {
    line = static_cast<int>(*given);
    message = std::string(trim(std::string_view(message).substr(parts[0].size() + parts[1].size() + 2)));
  }
  if (message == "not enough memory") {
    message = fmt::format(
        "a claim may use at most {} MiB of memory at a time and {} MiB in all over one event, and no text in it may be "
        "over {} KiB",
        most_memory >> 20, most_allocated >> 20, longest_string >> 10);
  }
  throw ClaimError(file_.at(line), message);
}

void LuaSandbox::charge(lua_State* state, double steps) {
  Account& account = account_of(state);
  account.steps += steps;
  if (account.steps <= most_steps) return;
  const std::string message = fmt::format(
      "a claim may take at most {} steps over one event; does a loop here never end?", with_commas(most_steps));
  lua_pushstring(state, message.c_str());
  lua_error(state);
}

}  // namespace rollcall
