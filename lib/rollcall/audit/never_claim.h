#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "rollcall/lua/game_data.h"

namespace rollcall {

/// The claim that a unit, or any of a kind, never comes to a status: `observer destroyed`.
/// One that begins with it has not come to it, so no scenario breaks the claim as it stands.
class Never {
 public:
  /// Throws `InputError` for a text that is not a name and a word.
  explicit Never(std::string_view text);

  /// Settles what the words mean. The name is one of these ids if it can be, and else a kind. Throws `InputError` if it
  /// is neither, or if the game has no such status.
  void look_up(std::span<const std::string> ids, std::span<const std::string> kinds, const Statuses& statuses);

  /// `never observer destroyed`.
  std::string name() const;
  Claim claim_on(const GameData& game) const;

 private:
  std::string subject_;
  std::string status_name_;
  Status status_{};
  bool of_a_kind_ = false;
};

}  // namespace rollcall
