#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "rollcall/input/written_rolls.h"
#include "rollcall/log/reader.h"

namespace rollcall {

/// Notices when one log's rolls are the beginning of another's, as those of a game's successive saves are.
class OverlappingLogs {
 public:
  /// Each gives an earlier file that overlaps this one.
  std::optional<std::string> add(const Log& log, const std::string& file);
  std::optional<std::string> add(const WrittenRolls& rolls, const std::string& file);

 private:
  /// Takes a hash of the rolls up to each one.
  std::optional<std::string> add_beginnings(std::span<const std::uint64_t> beginnings, const std::string& file);

  std::vector<std::string> files_;
  std::unordered_map<std::uint64_t, std::size_t> wholes_;  ///< the place of the file, by the hash of all its rolls
  std::unordered_map<std::uint64_t, std::size_t> beginnings_;
};

}  // namespace rollcall
