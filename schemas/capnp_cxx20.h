#pragma once

#include <kj/string.h>

// Cap'n Proto 0.9 leaves these comparisons to C++20's reversed operators, which clang 16 and later do not apply here.
#if defined(__clang__) && __clang_major__ >= 16 && CAPNP_BEFORE_1_0
namespace kj {
inline bool operator==(const char* left, const StringPtr& right) { return right.operator==(StringPtr(left)); }
inline bool operator!=(const char* left, const StringPtr& right) { return !(left == right); }
}  // namespace kj
#endif
