#pragma once

#include <string_view>

#include "rollcall/session/commands/verify.h"

namespace rollcall {

Node cautions_data(const Cautions& cautions);
Node verification_data(const Verification& verified);
Node verify_data(const VerifyRequest& request, const VerifyResult& result);
/// For a log that could not be checked at all.
Node verify_error_data(std::string_view file, const InputError& error);
Node scripts_data(std::string_view file, std::span<const LoggedLua> scripts);

}  // namespace rollcall
