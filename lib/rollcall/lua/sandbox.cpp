#include "rollcall/lua/sandbox.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <lua.hpp>
#include <new>
#include <optional>
#include <utility>
#include <vector>

#include "rollcall/core/limits.h"
#include "rollcall/core/measures.h"
#include "rollcall/core/text.h"
#include "rollcall/lua/safe_library.h"

namespace rollcall {

struct LuaSandbox::Account {
  Use use{};
  double steps = 0;
  std::size_t allocated = 0;  ///< in this call
  std::size_t memory = 0;
  bool is_frozen = false;
  std::size_t longest_kept = 0;  ///< of the texts that were made before it was frozen
  std::size_t longest = 0;       ///< of those, and of this call's
  std::vector<Origin> files;     ///< Lua knows each by its place here.
  std::size_t file = 0;
  int line = 0;  ///< the last that is known to have been begun

  Origin origin() const {
    if (file >= files.size()) return {};
    return line > 0 && files[file].line > 0 ? files[file].at(files[file].line + line - 1) : files[file].at(0);
  }
};

namespace {

constexpr int steps_between_hooks = 100;
constexpr std::size_t bytes_in_a_step = 128;
constexpr std::size_t bytes_compared_in_a_step = 512;
/// A text's header holds two pointers. It is counted as on a 64-bit machine, so that all machines give one verdict.
constexpr std::size_t header_shortfall = 2 * (8 - sizeof(void*));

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
    const std::size_t text_size = is_string ? size + header_shortfall : 0;
    if (text_size > LuaSandbox::longest_string) return nullptr;
    // Once it can keep nothing more, the rest of its memory is the garbage of earlier calls, which must not count.
    if (!account.is_frozen && size - old_size > LuaSandbox::most_memory - account.memory) return nullptr;
    account.longest = std::max(account.longest, text_size);
    if (size - old_size > LuaSandbox::most_allocated - account.allocated) return nullptr;
    account.allocated += size - old_size;
    // Only a long text costs steps. When a table grows, or a short text is made anew, depends on Lua's random hashing.
    const std::size_t steps = text_size / bytes_in_a_step;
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
    const LuaSandbox::Account& account = account_of(state);
    // Any step may compare the longest text with another.
    const std::size_t more = account.use == LuaSandbox::Use::script ? account.longest / bytes_compared_in_a_step : 0;
    LuaSandbox::charge(state, steps_between_hooks * (cost_of_a_step(state, where) + static_cast<double>(more)));
  }
}

void note_running_line(lua_State* state) {
  lua_Debug frame{};
  for (int level = 0; lua_getstack(state, level, &frame) != 0; ++level) {
    lua_getinfo(state, "Sl", &frame);
    if (frame.currentline <= 0) continue;
    account_of(state).file =
        static_cast<std::size_t>(parse_integer(std::string_view(frame.source).substr(1)).value_or(0));
    account_of(state).line = frame.currentline;
    return;
  }
}

int on_error(lua_State* state) {
  note_running_line(state);
  return 1;
}

int call_protected(lua_State* state) {
  const auto& code = *static_cast<const std::function<void(lua_State*)>*>(lua_touserdata(state, 1));
  lua_pop(state, 1);
  code(state);
  return 0;
}

/// For the slips of those who know another language, or write in a word processor.
std::string syntax_hint(std::string_view message) {
  if (message.ends_with("near '!'")) return R"(; "is not" is written ~=)";
  if (message.ends_with("'then' expected near '='") || message.ends_with("<eof> expected near '='"))
    return R"(; "is" is written ==)";
  if (message.find(R"(near '<\)") == std::string_view::npos) return "";
  return "; outside texts and comments, Lua takes only plain quotes, dashes and English letters";
}

}  // namespace

LuaSandbox::LuaSandbox(Use use)
    : account_(std::make_unique<Account>(Account{use})),
      state_(lua_newstate(allocate_for_lua, account_.get()), lua_close) {
  if (!state_) throw std::bad_alloc();
  if (use == Use::claim) lua_sethook(state_.get(), watch_lua, LUA_MASKLINE | LUA_MASKCOUNT, steps_between_hooks);
  call(open_safe_library);
}

LuaSandbox::~LuaSandbox() = default;

void LuaSandbox::call(const std::function<void(lua_State*)>& code) {
  lua_State* state = state_.get();
  account_->steps = 0;
  account_->allocated = 0;
  if (account_->is_frozen) account_->longest = account_->longest_kept;
  if (account_->use == Use::script) {
    // Counted afresh, so that the verdict does not depend on which calls this state has served before.
    lua_sethook(state, watch_lua, LUA_MASKCOUNT, steps_between_hooks);
    account_->line = 0;
  }
  std::function<void(lua_State*)> passed = std::cref(code);
  lua_settop(state, 0);
  lua_pushcfunction(state, on_error);
  lua_pushcfunction(state, call_protected);
  lua_pushlightuserdata(state, &passed);
  if (lua_pcall(state, 1, 0, 1) != LUA_OK) fail();
}

void LuaSandbox::note_frozen() {
  account_->is_frozen = true;
  account_->longest_kept = account_->longest;
}

void LuaSandbox::run(const Source& source) {
  call([&](lua_State* state) {
    load(state, source);
    lua_call(state, 0, 0);
  });
}

void LuaSandbox::load(lua_State* state, const Source& source) {
  Account& account = account_of(state);
  account.file = account.files.size();
  account.files.push_back(source.origin);
  const std::string name = fmt::format("={}", account.file);
  // As text only: Lua does not check compiled code.
  if (luaL_loadbufferx(state, source.text.data(), source.text.size(), name.c_str(), "t") != LUA_OK) lua_error(state);
}

Origin LuaSandbox::where(lua_State* state) {
  note_running_line(state);
  return account_of(state).origin();
}

void LuaSandbox::fail() const {
  lua_State* state = state_.get();
  const bool is_claim = account_->use == Use::claim;
  const std::string_view what = is_claim ? "claim" : "script";
  std::string message = lua_type(state, -1) == LUA_TSTRING
                            ? lua_tostring(state, -1)
                            : fmt::format("the {} raised an error that is not text", what);
  const std::vector<std::string_view> parts = split(message, ':');
  const auto file = parts.size() > 2 ? parse_integer(parts[0]) : std::nullopt;
  const auto line = file && std::cmp_less(*file, account_->files.size()) ? parse_integer(parts[1]) : std::nullopt;
  if (line && *line <= static_cast<std::int64_t>(limits::text_file_bytes)) {
    account_->file = static_cast<std::size_t>(*file);
    account_->line = static_cast<int>(*line);
    message = std::string(trim(std::string_view(message).substr(parts[0].size() + parts[1].size() + 2)));
  }
  if (message == "not enough memory") {
    message = fmt::format(
        "a {} may use at most {} MiB of memory at a time and {} MiB in all {}, and no text in it may be over {} KiB",
        what, most_memory >> 20, most_allocated >> 20, is_claim ? "over one event" : "in one call",
        longest_string >> 10);
  }
  throw LuaError(account_->origin(), message + syntax_hint(message));
}

void LuaSandbox::charge(lua_State* state, double steps) {
  Account& account = account_of(state);
  account.steps += steps;
  if (account.steps <= most_steps) return;
  const bool is_claim = account.use == Use::claim;
  const std::string message =
      fmt::format("a {} may take at most {} steps {}; does a loop here never end?", is_claim ? "claim" : "script",
                  with_commas(most_steps), is_claim ? "over one event" : "in one call");
  lua_pushstring(state, message.c_str());
  lua_error(state);
}

}  // namespace rollcall
