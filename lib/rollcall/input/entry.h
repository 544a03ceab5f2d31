#pragma once

#include <cstddef>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rollcall/core/node.h"
#include "rollcall/core/terms.h"

namespace rollcall {

/// Both ends included.
struct Bounds {
  int least = 0;
  int most = 0;
};

/// The key under which a scenario, and each piece in it, holds what scripts have added. No game need know of it.
inline constexpr std::string_view house_key = "house";

/// A node of a user's file, which may be absent, read as the type that is wanted of it.
///
/// Reading never throws for a wrong value: it adds a problem, with the key and the line, and gives the
/// fallback, as it does for an absent entry. So one pass finds all of a file's errors.
/// Keys and keywords match by `same_keyword`, and in American spelling too.
class Entry {
 public:
  Entry(const Node& root, Problems& problems);

  explicit operator bool() const { return node_ != nullptr; }
  const Node* node() const { return node_; }
  /// For an absent entry, the origin of the table that lacks it.
  const Origin& origin() const;
  /// As the file spells it; a list's items have the list's key.
  std::string_view key() const { return key_; }
  /// The key of a table such as `[type.NAME]`, which is a problem unless it is as `name` would give it.
  std::string key_as_name() const;
  /// Adds a problem at this entry.
  void complain(std::string message) const;

  /// A member of a table; absent if this is.
  Entry operator[](std::string_view key) const;
  /// The same, but its absence is a problem.
  Entry required(std::string_view key) const;
  /// Reports each member with another key, with the nearest match, and any key given twice.
  void allow_only(std::span<const std::string_view> keys, std::span<const std::string_view> more = {}) const;
  void allow_only(std::initializer_list<std::string_view> keys) const {
    allow_only(std::span(keys.begin(), keys.size()));
  }
  /// A table's members.
  std::vector<Entry> members() const;
  /// A list's items, of which more than `most` are a problem. A lone value is a list of one.
  std::vector<Entry> items(int most) const;

  bool flag(bool fallback = false) const;
  int number(Bounds bounds, int fallback = 0) const;
  /// Free text on one line, such as a title: runs of white space become a space, and controls are a problem.
  std::string text(std::string_view fallback = {}) const;
  /// The same, not empty and of at most `limits::name_bytes`. A whole number serves as its digits.
  std::string name(std::string_view fallback = {}) const;
  /// Read as a hex of the fallback's grid.
  Hex hex(Hex fallback = {}) const;
  /// In inches; the bounds too.
  Length length(Bounds bounds, Length fallback = {}) const;
  /// `[x, y]` or `"x,y"`.
  Point point(Point fallback = {}) const;
  Ratio ratio(Ratio fallback = {}) const;
  /// The place of a keyword, or of a name, among those given. An exact match wins over a forgiving one.
  std::size_t choice(std::span<const std::string_view> choices, std::size_t fallback = 0) const;
  template <Named E>
  E choice(E fallback) const {
    return static_cast<E>(choice(names_of(fallback), index(fallback)));
  }

 private:
  Entry(const Node* node, const Node* parent, std::string_view key, Problems* problems);

  const Node* node_;
  const Node* parent_;
  std::string_view key_;
  Problems* problems_;
};

}  // namespace rollcall
