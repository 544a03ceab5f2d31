#pragma once

#include <string>
#include <vector>

#include "rollcall/log/header.h"

namespace rollcall {

/// What a log says was copied from an owner's rulebook. Only someone who has the book can check it.
struct CopiedRules {
  CopiedRules() = default;
  explicit CopiedRules(const Header& header);

  bool empty() const { return values.empty() && rulebook.confirmed.empty(); }
  /// `3 values and 1 rule are from "Title", on the owner's word`.
  std::string summary() const;

  OwnersRulebook rulebook;
  std::vector<RuleValue> values;
};

}  // namespace rollcall
