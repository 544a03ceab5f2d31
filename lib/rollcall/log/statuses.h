#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "rollcall/core/terms.h"

namespace rollcall {

/// How bad a status is, in terms that hold for every game.
enum class Harm : std::uint8_t { none, setback, loss };
constexpr auto names_of(Harm /*tag*/) { return names("none", "setback", "loss"); }

/// The statuses of one game, from the best to the worst. A `Status` is a place in this list.
class Statuses {
 public:
  /// The five that `Status` names.
  Statuses();
  /// All but the first `in_play` put a piece out of play.
  Statuses(std::vector<std::string> names, std::size_t in_play);

  std::size_t size() const { return names_.size(); }
  std::vector<Status> all() const;
  std::vector<std::string_view> names() const { return {names_.begin(), names_.end()}; }
  const std::string& operator[](Status status) const { return names_.at(index(status)); }

  bool out_of_play(Status status) const { return index(status) >= in_play_; }
  Harm harm(Status status) const;
  bool operator==(const Statuses&) const = default;

 private:
  std::vector<std::string> names_;
  std::size_t in_play_;
};

}  // namespace rollcall
