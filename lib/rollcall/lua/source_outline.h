#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rollcall/lua/reads.h"

namespace rollcall {

/// What can be told of a claim from its text, without running it.
struct LuaOutline {
  /// A text in quotes that may be a word of the game: no message or pattern.
  struct Quoted {
    int line = 0;
    std::string text;
    std::string key;        ///< What `==` or `~=` compares it with: `outcome`, for `e.outcome`. Empty if nothing does.
    int key_line = 0;       ///< 0 if that is a variable, which may have been read anywhere
    bool as_equal = false;  ///< by `==`
    std::string function;   ///< The one whose result it is compared with: `terrain`, for `terrain(u) == "woods"`.
  };
  /// A key that is compared with a number, as in `e.faces == 6`, or is asked for its item 0.
  struct Numbered {
    int line = 0;
    std::string key;
    bool for_item_zero = false;
  };
  struct Function {
    int line = 0;
    std::string name;
    bool global = false;
    bool called = false;  ///< or named in some other way, beside being defined
  };

  /// The text is sound Lua.
  explicit LuaOutline(std::string_view source);

  std::vector<Quoted> quoted;
  std::vector<Numbered> numbered;
  std::vector<Function> functions;
  Words all_quoted;  ///< messages too
  Words names;
  Words names_called;
  Words variables_set;
  Words keys_set;
  /// Whether it may use the number of an event for more than to ask `event` for it.
  bool uses_seq = false;
};

}  // namespace rollcall
