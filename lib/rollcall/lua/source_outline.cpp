#include "rollcall/lua/source_outline.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "rollcall/core/terms.h"
#include "rollcall/core/text.h"

namespace rollcall {
namespace {

struct LuaToken {
  enum class Type : std::uint8_t { none, name, quoted, symbol };

  Type type = Type::none;
  std::string_view text;  ///< without its quotes
  int line = 0;

  bool is(std::string_view wanted) const { return type != Type::quoted && text == wanted; }
  bool compares() const { return is("==") || is("~="); }
};

bool is_of_a_lua_name(char c) { return is_ascii_letter(c) || is_ascii_digit(c) || c == '_'; }

/// The length of the `[==[ … ]==]` that the text begins with; 0 if it does not.
std::size_t long_bracket(std::string_view text) {
  const std::size_t second = text.find_first_not_of('=', 1);
  if (!text.starts_with('[') || second == std::string_view::npos || text[second] != '[') return 0;
  const std::string closing = ']' + std::string(second - 1, '=') + ']';
  return std::min(text.find(closing, second), text.size() - closing.size()) + closing.size();
}

/// Comments and long texts are left out.
std::vector<LuaToken> lua_tokens(std::string_view rest) {
  std::vector<LuaToken> tokens;
  for (int line = 1; !rest.empty();) {
    std::size_t size = 1;
    if (rest.starts_with("--")) {
      const std::size_t block = long_bracket(rest.substr(2));
      size = block > 0 ? block + 2 : rest.find('\n');
    } else if (long_bracket(rest) > 0) {
      size = long_bracket(rest);
    } else if (rest.front() == '"' || rest.front() == '\'') {
      while (size < rest.size() && rest[size] != rest.front()) size += rest[size] == '\\' ? 2U : 1U;
      tokens.push_back({LuaToken::Type::quoted, rest.substr(1, size++ - 1), line});
    } else if (is_of_a_lua_name(rest.front())) {
      while (size < rest.size() && is_of_a_lua_name(rest[size])) ++size;
      tokens.push_back({LuaToken::Type::name, rest.substr(0, size), line});
    } else if (!trim(rest.substr(0, 1)).empty()) {
      if (std::ranges::count(names("==", "~=", "<=", ">=", ".."), rest.substr(0, 2)) > 0) size = 2;
      tokens.push_back({LuaToken::Type::symbol, rest.substr(0, size), line});
    }
    size = std::min(size, rest.size());
    line += static_cast<int>(std::ranges::count(rest.substr(0, size), '\n'));
    rest.remove_prefix(size);
  }
  return tokens;
}

/// A token, with those around it.
class LuaCursor {
 public:
  LuaCursor(const std::vector<LuaToken>& tokens, std::size_t place) : tokens_(tokens), place_(place) {}

  LuaToken operator[](int offset) const {
    const std::size_t place = place_ + static_cast<std::size_t>(offset);
    return place < tokens_.size() ? tokens_[place] : LuaToken{};
  }

 private:
  const std::vector<LuaToken>& tokens_;
  std::size_t place_;
};

bool is_prose(const LuaCursor& at) {
  constexpr auto takers = names("broken", "error", "rule", "odds", "unit", "units", "markers", "find", "match",
                                "gmatch", "gsub", "format", "name", "about");
  const bool is_taken = (at[-1].is("(") || at[-1].is("=")) && std::ranges::count(takers, at[-2].text) > 0;
  return is_taken || at[-1].is("..") || at[1].is("..") || at[0].text.find_first_of("%\\") != std::string_view::npos;
}

/// The name before the brackets that close at this offset, if they are short.
std::string_view function_called(const LuaCursor& at, int closing) {
  constexpr int longest = 30;
  int depth = 0;
  for (int place = closing; place > closing - longest; --place) {
    depth += (at[place].is(")") ? 1 : 0) - (at[place].is("(") ? 1 : 0);
    if (depth == 0) return at[place - 1].text;
  }
  return {};
}

LuaOutline::Quoted quoted_at(const LuaCursor& at) {
  LuaOutline::Quoted quoted{at[0].line, std::string(at[0].text)};
  int key = 0;
  if (at[-1].compares()) {
    key = -2;
  } else if (at[1].compares()) {
    for (key = 2; at[key + 1].is(".");) key += 2;
    if (at[key + 1].is("(") || at[key + 1].is("[") || at[key + 1].is(":")) return quoted;
  }
  if (key < 0 && at[key].is(")")) quoted.function = function_called(at, key);
  if (at[key].type != LuaToken::Type::name) return quoted;
  quoted.key = at[key].text;
  quoted.as_equal = at[key < 0 ? -1 : 1].is("==");
  if (at[key - 1].is(".")) quoted.key_line = at[key].line;
  return quoted;
}

/// For the last name of `e.faces == 6`, but not of `#e.faces == 2`.
bool is_compared_with_number(const LuaCursor& at) {
  int first = 0;
  while (at[first - 1].is(".")) first -= 2;
  return at[first].type == LuaToken::Type::name && !at[first - 1].is("#") && at[1].compares() &&
         at[2].type == LuaToken::Type::name && is_ascii_digit(at[2].text.front());
}

bool uses_event_number(const LuaCursor& at) {
  if (at[0].text != "seq" && at[0].text != "cause") return false;
  if (at[0].type == LuaToken::Type::quoted) return true;
  return at[-1].is(".") && !(at[-4].is("event") && at[-3].is("(") && at[1].is(")"));
}

/// Whether the name is before an `=`, by itself or in a list.
bool is_set(const LuaCursor& at) {
  int next = 1;
  while (at[next].is(",") && at[next + 1].type == LuaToken::Type::name) next += 2;
  return at[next].is("=");
}

}  // namespace

LuaOutline::LuaOutline(std::string_view source) {
  const std::vector<LuaToken> tokens = lua_tokens(source);
  Words used;
  int braces = 0;
  for (std::size_t place = 0; place < tokens.size(); ++place) {
    const LuaCursor at(tokens, place);
    braces += (at[0].is("{") ? 1 : 0) - (at[0].is("}") ? 1 : 0);
    uses_seq |= uses_event_number(at);
    if (at[0].type == LuaToken::Type::quoted) {
      all_quoted.emplace(at[0].text);
      if (at[-1].is("[") && at[2].is("=")) keys_set.emplace(at[0].text);
      if (!is_prose(at)) quoted.push_back(quoted_at(at));
    }
    if (at[0].type != LuaToken::Type::name) continue;
    const std::string name(at[0].text);
    const bool is_key = at[-1].is(".") || (braces > 0 && (at[-1].is("{") || at[-1].is(",")));
    names.insert(name);
    if (at[1].is("(")) names_called.insert(name);
    if (is_set(at)) (is_key ? keys_set : variables_set).insert(name);
    const bool for_item_zero = at[1].is("[") && at[2].is("0") && at[3].is("]");
    if (at[-1].is(".") && (for_item_zero || is_compared_with_number(at)))
      numbered.push_back({at[0].line, name, for_item_zero});
    if (at[-1].is("function") && at[1].is("(")) {
      functions.push_back({at[0].line, name, !at[-2].is("local")});
    } else if (!is_key && at[1].is("=") && at[2].is("function")) {
      functions.push_back({at[0].line, name, !at[-1].is("local")});
    } else {
      used.insert(name);
    }
  }
  for (Function& function : functions) function.called = used.contains(function.name);
}

}  // namespace rollcall
