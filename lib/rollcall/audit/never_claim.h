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
  /// Throws `InputError` for a text that is not a name and a status.
  explicit Never(std::string_view text);

  /// Settles what the name means: one of these ids if it can, and else a kind. Throws `InputError` if it is neither.
  void look_up(std::span<const std::string> ids, std::span<const std::string> kinds);

  /// `never observer destroyed`.
  std::string name() const;
  Claim claim_on(const GameData& game) const;

 private:
  std::string subject_;
  Status status_{};
  bool of_a_kind_ = false;
};

}  // namespace rollcall
