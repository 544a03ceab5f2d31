#include "rollcall/study/odds/overlapping_logs.h"

#include <fmt/format.h>

#include "rollcall/dice/keyed.h"
#include "rollcall/log/wording.h"

namespace rollcall {
namespace {

/// `std::hash` has only 32 bits in a browser, which are too few to tell logs apart.
std::uint64_t hash_with(std::uint64_t so_far, std::string_view roll) {
  return static_cast<std::uint64_t>(name_key(fmt::format("{} {}", so_far, roll)));
}

}  // namespace

std::optional<std::string> OverlappingLogs::add(const Log& log, const std::string& file) {
  const Wording wording(log.header);
  std::uint64_t so_far = 0;
  std::vector<std::uint64_t> beginnings;
  for (const Event& event : log.events) {
    if (const auto* phase = event.get<Phase>(); phase != nullptr && phase->seed) so_far = index(*phase->seed);
    if (event.get<Roll>() != nullptr) beginnings.push_back(so_far = hash_with(so_far, wording.of(event)));
  }
  return add_beginnings(beginnings, file);
}

std::optional<std::string> OverlappingLogs::add(const WrittenRolls& rolls, const std::string& file) {
  std::uint64_t so_far = 0;
  std::vector<std::uint64_t> beginnings;
  for (const WrittenRoll& roll : rolls) {
    std::string words = roll.player;
    for (const ThrownFace& face : roll.faces) words += fmt::format(" {}", face.value.value_or(-1));
    beginnings.push_back(so_far = hash_with(so_far, words));
  }
  return add_beginnings(beginnings, file);
}

std::optional<std::string> OverlappingLogs::add_beginnings(std::span<const std::uint64_t> beginnings,
                                                           const std::string& file) {
  if (beginnings.empty()) return std::nullopt;
  std::optional<std::string> earlier;
  for (const std::uint64_t beginning : beginnings) {
    if (const auto whole = wholes_.find(beginning); whole != wholes_.end()) earlier = files_[whole->second];
  }
  if (const auto longer = beginnings_.find(beginnings.back()); longer != beginnings_.end())
    earlier = files_[longer->second];
  for (const std::uint64_t beginning : beginnings) beginnings_.emplace(beginning, files_.size());
  wholes_.emplace(beginnings.back(), files_.size());
  files_.push_back(file);
  return earlier;
}

}  // namespace rollcall
