#include "rollcall/engine/rulebook.h"

#include "rollcall/input/spelling.h"

namespace rollcall {

bool Rulebook::is_called(std::string_view typed) const {
  return same_word(typed, name) || same_word(typed, title) || place_of_word(typed, short_names).has_value();
}

}  // namespace rollcall
