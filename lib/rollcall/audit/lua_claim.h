#pragma once

#include <memory>
#include <string>

#include "rollcall/audit/dossier.h"
#include "rollcall/input/text_file.h"

namespace rollcall {

/// An invariant that a user has written in Lua. `docs/claims.md` gives what it may call.
/// Each game has a Lua state of its own, and a fault in the file throws `ClaimError`, whenever it comes to light.
class LuaClaim {
 public:
  /// It is named after its file, unless it sets `name`.
  explicit LuaClaim(Source source);

  const std::string& name() const { return name_; }
  Claim claim_on(std::shared_ptr<const Dossier> game) const;

 private:
  std::shared_ptr<const Source> source_;
  std::string name_;
  std::string sentence_;
  Hooks hooks_;
};

}  // namespace rollcall
