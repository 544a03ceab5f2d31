#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "rollcall/engine/game.h"

namespace rollcall {

/// The invariants that can be checked for one set-up, and which of them are to be.
class InvariantSelection {
 public:
  /// Those of every game, and the game's own. The set-up must outlive it.
  explicit InvariantSelection(const Setup& setup);
  /// Those of every game, which need no game's code. The vocabulary and frame must outlive it.
  InvariantSelection(const Vocabulary& vocabulary, const Frame& frame);

  /// Has these checked whether or not the rule set claims them. Throws `InputError` for an unknown name.
  void ask_for(std::span<const std::string> names);
  void add(Claim claim) { claims_.push_back(std::move(claim)); }
  void keep_only(const std::function<bool(const Claim&)>& is_wanted) {
    std::erase_if(claims_, std::not_fn(is_wanted));
    claims_.shrink_to_fit();
  }

  /// Those with `claimed` set are to be checked.
  std::span<const Claim> all() const { return claims_; }
  std::span<Claim> all() { return claims_; }

 private:
  std::shared_ptr<const void> subject_;
  std::vector<Claim> claims_;
};

}  // namespace rollcall
