#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "rollcall/core/errors.h"
#include "rollcall/core/measures.h"

namespace rollcall {

/// A number kept as its digits: one with a fraction, or too big for 63 bits. No floating point reaches a log.
struct Decimal {
  std::string digits;
  bool operator==(const Decimal&) const = default;
};

/// A tree of plain data: what a TOML file is read into, a log's header keeps, and JSON is written from.
class Node {
 public:
  struct Member;
  using List = std::vector<Node>;
  using Table = std::vector<Member>;  ///< in the order written
  using Data = std::variant<std::monostate, bool, std::int64_t, Decimal, std::string, List, Table>;

  // NOLINTBEGIN(*-explicit-*): a tree is built from literals
  Node();
  Node(Decimal number);
  Node(std::string text);
  Node(std::string_view text);
  Node(const char* text);
  Node(List items);
  Node(Table members);
  Node(Hex hex);        ///< `"0505"`
  Node(Length length);  ///< inches, as a number
  Node(Point point);    ///< `[x, y]`; null for `no_point`
  Node(bool flag);
  // Which of these are `int64_t`, `size_t` and the like depends on the machine.
  Node(int number);
  Node(long number);
  Node(long long number);
  Node(unsigned number);
  Node(unsigned long number);
  Node(unsigned long long number);
  // NOLINTEND(*-explicit-*)
  Node(const Node& other);
  Node(Node&& other) noexcept;
  Node& operator=(const Node& other);
  Node& operator=(Node&& other) noexcept;
  ~Node();

  static Node list();
  static Node table();
  /// For statistics in reports. Infinity and not-a-number become null.
  static Node real(double number);

  const Data& data() const { return data_; }
  template <class T>
  const T* get() const {
    return std::get_if<T>(&data_);
  }
  template <class T>
  T* get() {
    return std::get_if<T>(&data_);
  }
  bool is_null() const { return get<std::monostate>() != nullptr; }

  /// The member with exactly this key, if this is a table that has one.
  const Node* find(std::string_view key) const;
  Node* find(std::string_view key);
  /// The member, added as null if it is missing. A null node becomes a table.
  Node& operator[](std::string_view key);
  void erase(std::string_view key);
  /// Appends to a list. A null node becomes one.
  Node& push(Node item);

  const Origin& origin() const { return origin_; }
  void set_origin(Origin origin) { origin_ = std::move(origin); }

  /// Compares data, not origins.
  bool operator==(const Node& other) const;

 private:
  Data data_;
  Origin origin_;
};

struct Node::Member {
  std::string key;
  Node value;
  bool operator==(const Member&) const = default;
};

}  // namespace rollcall
