#pragma once

#include <string>

namespace rollcall {

/// A scenario of Volley, in which a die hits on 4 and three hits destroy. Its orders begin on line 9.
inline std::string skirmish(const std::string& orders, const std::string& more = {}) {
  return R"(game = "volley"
turns = 3
unit = [
  { id = "guards", side = "blue", dice = 3 },
  { id = "scouts", side = "blue", dice = 1 },
  { id = "rebels", side = "red", dice = 2 },
]
orders = """
)" + orders +
         "\n\"\"\"\n" + more;
}

}  // namespace rollcall
