#pragma once

#include <bit>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "rollcall/games/test_of_arms/model/enums.h"
#include "rollcall/games/test_of_arms/model/geometry.h"

namespace rollcall::test_of_arms {

/// Some rows of one of the rule set's tables, in their order.
template <class Type>
class TypeSet {
 public:
  static constexpr std::size_t capacity = 64;

  constexpr TypeSet() = default;
  explicit constexpr TypeSet(Type type) { add(type); }

  constexpr void add(Type type) { bits_ |= std::uint64_t{1} << index(type); }
  constexpr bool has(Type type) const { return index(type) < capacity && ((bits_ >> index(type)) & 1) != 0; }
  constexpr bool has_only_one() const { return (bits_ & (bits_ - 1)) == 0; }

  // A set is its own iterator: it stands for its first member, and goes on to the rest.
  constexpr TypeSet begin() const { return *this; }
  constexpr TypeSet end() const { return {}; }
  constexpr Type operator*() const { return static_cast<Type>(std::countr_zero(bits_)); }
  constexpr TypeSet& operator++() {
    bits_ &= bits_ - 1;
    return *this;
  }
  bool operator==(const TypeSet&) const = default;

 private:
  std::uint64_t bits_ = 0;
};

/// What is printed on the map. It knows no rule.
class Map {
 public:
  static constexpr int usual_size = 20;
  using Road = std::vector<Hex>;
  /// By the two hexes, the lesser first.
  using Hexsides = std::map<std::pair<Hex, Hex>, TypeSet<Feature>>;

  Map() : Map({1, 1}, usual_size, usual_size) {}
  Map(Hex first, int columns, int rows) : first_(first), columns_(columns), rows_(rows), sites_(index_of(last()) + 1) {}

  /// At the top left, and at the bottom right.
  Hex first() const { return first_; }
  Hex last() const { return hex(first_.column + columns_ - 1, first_.row + rows_ - 1); }
  /// By its printed column and row, whether or not it is on the map.
  Hex hex(int column, int row) const { return {column, row, first_.grid}; }
  int columns() const { return columns_; }
  int rows() const { return rows_; }
  std::size_t size() const { return sites_.size(); }
  bool contains(Hex hex) const {
    return hex.column >= first_.column && hex.column < first_.column + columns_ && hex.row >= first_.row &&
           hex.row < first_.row + rows_ && hex.grid == first_.grid;
  }
  /// Hexes of the map are numbered from 0, column by column.
  std::size_t index_of(Hex hex) const {
    return static_cast<std::size_t>(((hex.column - first_.column) * rows_) + hex.row - first_.row);
  }
  Hex hex_at(std::size_t place) const {
    return hex(first_.column + (static_cast<int>(place) / rows_), first_.row + (static_cast<int>(place) % rows_));
  }

  struct Site {
    TypeSet<Terrain> terrain{Terrain::clear};  ///< clear only if it is nothing else
    std::int16_t level = 0;
    std::uint8_t roads = 0;  ///< a bit for each direction in which one leaves
    bool has_hexside = false;
  };
  /// Clear and level past the edge.
  const Site& operator[](Hex hex) const { return contains(hex) ? sites_[index_of(hex)] : past_the_edge_; }
  bool has_levels() const { return has_levels_; }
  const std::vector<Road>& roads() const { return roads_; }
  const Hexsides& hexsides() const { return hexsides_; }
  bool road_joins(Hex one, Hex other) const { return !roads_.empty() && road_leaves(one, other); }
  TypeSet<Feature> features_between(Hex one, Hex other) const {
    return !hexsides_.empty() && (*this)[one].has_hexside ? find_features(one, other) : TypeSet<Feature>();
  }

  /// These take hexes of the map; those of a road or a hexside are neighbours.
  void add_terrain(Hex hex, Terrain terrain);
  void set_level(Hex hex, int level);
  void add_road(Road road);
  void add_hexside(Hex one, Hex other, Feature feature);

 private:
  bool road_leaves(Hex from, Hex to) const;
  TypeSet<Feature> find_features(Hex one, Hex other) const;

  Hex first_;
  int columns_;
  int rows_;
  std::vector<Site> sites_;
  Site past_the_edge_;
  bool has_levels_ = false;
  std::vector<Road> roads_;
  Hexsides hexsides_;
};

}  // namespace rollcall::test_of_arms
