#pragma once

#include <boost/container/small_vector.hpp>
#include <cstddef>

namespace rollcall {

/// A vector that allocates only past `N` items: events are made by the million.
template <class T, std::size_t N>
using SmallVector = boost::container::small_vector<T, N>;

}  // namespace rollcall
