#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rollcall/audit/user_invariants.h"
#include "rollcall/audit/verify.h"
#include "rollcall/session/host.h"

namespace rollcall {

struct VerifyRequest {
  std::string log;
  UserInvariants asked_for;
  std::optional<std::string> digest;   ///< The one that the user kept, or its first digits, in lower case.
  std::optional<std::string> earlier;  ///< A log that this one must extend.
  std::optional<std::string> sender;   ///< The side that played all that is new in it.
};

struct VerifyResult {
  Verification verified;
  std::optional<Header> header;        ///< None if even that is damaged.
  std::optional<bool> digest_matches;  ///< If one was given.
  std::vector<ClaimWarnings> claim_warnings;

  bool ok() const;
};

/// For the Lua that a log holds, none of which is run.
struct ScriptsRequest {
  std::string log;
};

std::vector<LoggedLua> answer(Host& host, const ScriptsRequest& request);
VerifyResult answer(Host& host, const VerifyRequest& request);

}  // namespace rollcall
