#pragma once

#include <optional>
#include <span>

#include "rollcall/study/compare/varying.h"

namespace rollcall {

/// `{KEY: "value"}` for one combination of some values.
inline Node combination_data(std::span<const Varying> keys, std::size_t number,
                             std::optional<std::size_t> key_left_out = {}) {
  Node values = Node::table();
  for (std::size_t key = 0; key < keys.size(); ++key) {
    if (key != key_left_out) values[keys[key].key] = value_in(keys, key, number);
  }
  return values;
}

}  // namespace rollcall
