#include "rollcall/audit/lua_sandbox.h"

#include <fmt/core.h>

#include <cstdlib>
#include <ctime>
#include <lua.hpp>
#include <new>
#include <optional>
#include <utility>

#include "rollcall/audit/lua_library.h"
#include "rollcall/core/text.h"

namespace rollcall {

struct LuaSandbox::Account {
  double steps = 0;
  std::optional<double> began;  ///< in this thread's seconds, once the call has gone on for a while
  std::size_t memory = 0;
  int line = 0;  ///< the last to be begun
};

namespace {

constexpr int steps_between_hooks = 100;
constexpr double bytes_in_a_step = 64;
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
    account.steps += static_cast<double>(size - old_size) / bytes_in_a_step;
  }
  void* moved = std::realloc(block, size);
  if (moved != nullptr) account.memory = account.memory - old_size + size;
  return moved;
}
// NOLINTEND(*-no-malloc, *-owning-memory)

/// Some single steps are slow, such as passing on a great many arguments, so time is bounded too.
bool is_overdue(LuaSandbox::Account& account) {
  constexpr double steps_never_timed = 1'000;
  if (account.steps < steps_never_timed) return false;
  timespec used{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  const double now = static_cast<double>(used.tv_sec) + (static_cast<double>(used.tv_nsec) / 1e9);
  if (!account.began) account.began = now;
  return now - *account.began > LuaSandbox::most_seconds;
}

void watch_lua(lua_State* state, lua_Debug* where) {
  if (where->event == LUA_HOOKLINE) {
    account_of(state).line = where->currentline;
  } else {
    LuaSandbox::charge(state, is_overdue(account_of(state)) ? LuaSandbox::most_steps : steps_between_hooks);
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
  account_->began.reset();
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
    message = fmt::format("a claim may use at most {} MiB of memory, and no text in it may be over {} KiB",
                          most_memory >> 20, longest_string >> 10);
  }
  throw ClaimError(file_.at(line), message);
}

void LuaSandbox::charge(lua_State* state, double steps) {
  Account& account = account_of(state);
  account.steps += steps;
  if (account.steps <= most_steps) return;
  const std::string message =
      fmt::format("a claim may take at most {} steps, and {} seconds, over one event; does a loop here never end?",
                  with_commas(most_steps), most_seconds);
  lua_pushstring(state, message.c_str());
  lua_error(state);
}

void LuaSandbox::push(lua_State* state, const Node& node) {  // NOLINT(misc-no-recursion): trees are of bounded depth
  luaL_checkstack(state, 3, nullptr);
  if (const auto* flag = node.get<bool>()) {
    lua_pushboolean(state, *flag ? 1 : 0);
  } else if (const auto* number = node.get<std::int64_t>()) {
    lua_pushinteger(state, *number);
  } else if (const auto* decimal = node.get<Decimal>()) {
    if (lua_stringtonumber(state, decimal->digits.c_str()) == 0) lua_pushnil(state);
  } else if (const auto* text = node.get<std::string>()) {
    lua_pushlstring(state, text->data(), text->size());
  } else if (const auto* items = node.get<Node::List>()) {
    lua_createtable(state, static_cast<int>(items->size()), 0);
    for (lua_Integer place = 1; const Node& item : *items) {
      push(state, item);
      lua_rawseti(state, -2, place++);
    }
  } else if (const auto* members = node.get<Node::Table>()) {
    lua_createtable(state, 0, static_cast<int>(members->size()));
    for (const auto& [key, value] : *members) {
      push(state, value);
      lua_setfield(state, -2, key.c_str());
    }
  } else {
    lua_pushnil(state);
  }
}

}  // namespace rollcall
