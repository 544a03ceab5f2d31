#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "rollcall/core/varint.h"
#include "rollcall/log/value.h"

namespace rollcall {

/// Saves an invariant's members as bytes, or restores them. One list of members does both: `memory(shots_, mover_)`.
class Memory {
 public:
  /// Appends to the bytes.
  static Memory saving_to(std::string& bytes) { return {&bytes, {}}; }
  static Memory restoring_from(std::string_view bytes) { return {nullptr, bytes}; }

  bool is_restoring() const { return saved_ == nullptr; }

  /// Takes numbers, enums, ids, whatever a cell can hold, and texts, optionals, pairs and lists of those.
  template <class... T>
  void operator()(T&... members) {
    (keep(members), ...);
  }

  /// For a list of anything else: `keep_item` lists the members of one item.
  template <class List, class Keep>
  void each(List& items, Keep keep_item) {
    if constexpr (requires { items.resize(0); }) {
      std::size_t size = items.size();
      keep(size);
      items.resize(size);
    }
    for (auto& item : items) keep_item(item);
  }

 private:
  Memory(std::string* saved, std::string_view unread) : saved_(saved), unread_(unread) {}

  template <class T>
  void keep(T& member) {
    if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      if (!is_restoring()) return put_signed_varint(*saved_, static_cast<std::int64_t>(member));
      member = static_cast<T>(take_signed_varint(unread_));
    } else if constexpr (requires { member.begin(); }) {
      each(member, [this](auto& item) { this->keep(item); });
    } else {
      Cell cell = Codec<T>::encode(member);
      keep(cell);
      member = Codec<T>::decode(cell);
    }
  }
  void keep(std::string& text) {
    if (!is_restoring()) return put_text(*saved_, text);
    text = take_text(unread_);
  }
  template <class K>
  void keep(Id<K>& id) {
    keep(id.row);
  }
  template <class A, class B>
  void keep(std::pair<A, B>& pair) {
    (*this)(pair.first, pair.second);
  }
  template <class T>
  void keep(std::optional<T>& member) {
    bool has_value = member.has_value();
    keep(has_value);
    if (!has_value) return member.reset();
    keep(member ? *member : member.emplace());
  }

  std::string* saved_;
  std::string_view unread_;
};

}  // namespace rollcall
