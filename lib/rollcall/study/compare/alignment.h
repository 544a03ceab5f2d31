#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace rollcall {

/// An item of each of two lists, or of only one: the other is then null.
template <class T>
using AlignedPair = std::array<const T*, 2>;

/// Lines up two lists along a longest common subsequence. What is left between its items goes to `gap`.
template <class T, class Match, class Gap>
void line_up(std::span<const T> a, std::span<const T> b, std::vector<AlignedPair<T>>& lined, Match match, Gap gap) {
  constexpr std::size_t most_cells = std::size_t{1} << 22;
  for (; !a.empty() && !b.empty() && match(a.front(), b.front()); a = a.subspan(1), b = b.subspan(1)) {
    lined.push_back({&a.front(), &b.front()});
  }
  if (a.empty() || b.empty() || a.size() > most_cells / b.size()) return gap(a, b);

  std::vector<std::uint16_t> table((a.size() + 1) * (b.size() + 1));
  const auto common = [&](std::size_t i, std::size_t j) -> std::uint16_t& { return table[(i * (b.size() + 1)) + j]; };
  for (std::size_t i = a.size(); i-- > 0;) {
    for (std::size_t j = b.size(); j-- > 0;) {
      common(i, j) = match(a[i], b[j]) ? static_cast<std::uint16_t>(common(i + 1, j + 1) + 1)
                                       : std::max(common(i + 1, j), common(i, j + 1));
    }
  }
  std::size_t gap_a = 0;
  std::size_t gap_b = 0;
  for (std::size_t i = 0, j = 0; i < a.size() && j < b.size();) {
    if (!match(a[i], b[j])) {
      ++(common(i + 1, j) >= common(i, j + 1) ? i : j);
      continue;
    }
    gap(a.subspan(gap_a, i - gap_a), b.subspan(gap_b, j - gap_b));
    lined.push_back({&a[i], &b[j]});
    gap_a = ++i;
    gap_b = ++j;
  }
  gap(a.subspan(gap_a), b.subspan(gap_b));
}

/// Pairs the items that are the `same`, then among the rest those that are `akin`. Order is kept.
template <class T, class Same, class Akin>
std::vector<AlignedPair<T>> aligned(std::span<const T> a, std::span<const T> b, Same same, Akin akin) {
  std::vector<AlignedPair<T>> lined;
  const auto unpaired = [&](std::span<const T> first, std::span<const T> second) {
    for (const T& item : first) lined.push_back({&item, nullptr});
    for (const T& item : second) lined.push_back({nullptr, &item});
  };
  line_up(a, b, lined, same,
          [&](std::span<const T> first, std::span<const T> second) { line_up(first, second, lined, akin, unpaired); });
  return lined;
}

}  // namespace rollcall
