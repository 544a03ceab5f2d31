#pragma once

#include <string>
#include <vector>

namespace rollcall::schema {

/// Each thing that the earlier of two schema texts says and the later does not: none if it has only been added to.
/// That covers names, ids, ordinals, types, offsets, unions, defaults, enumerants, constants and annotations.
std::vector<std::string> broken_promises(const std::string& earlier, const std::string& later);

}  // namespace rollcall::schema
