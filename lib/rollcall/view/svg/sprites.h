#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "rollcall/view/svg/markup.h"

namespace rollcall::svg {

/// From the bottom up.
enum class Layer : std::uint8_t { weather, markers, wrecks, trails, counters, passengers, labels, shots };
inline constexpr std::size_t layer_count = index(Layer::shots) + 1;

/// Something on the board that may move, change or go.
struct Sprite {
  std::string key;  ///< The same from one moment to the next.
  Layer layer{};
  Xy at;
  int percent = 100;
  std::vector<std::string> parts;  ///< Kept apart, so that a page need hold each only once.
  std::string caption;             ///< in plain words

  // Of a counter only.
  const Piece* piece = nullptr;
  std::string status;
  std::string place;

  bool operator==(const Sprite&) const = default;
};

/// The sprites now on a board. Each key has a slot, which is its own for good.
class Sprites {
 public:
  /// In place of any with its key.
  void put(Sprite sprite);
  void erase(const std::string& key);

  std::size_t slot_of(const std::string& key);
  const std::optional<Sprite>& operator[](std::size_t slot) const { return slots_[slot]; }
  /// The slots that have changed since the last call.
  std::set<std::size_t> take_changed() { return std::exchange(changed_, {}); }
  /// All of them as markup, a group to each layer.
  std::string layers() const;

 private:
  std::unordered_map<std::string, std::size_t> numbers_;
  std::vector<std::optional<Sprite>> slots_;
  std::set<std::size_t> changed_;
};

}  // namespace rollcall::svg
