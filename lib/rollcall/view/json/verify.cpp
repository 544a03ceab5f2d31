#include "rollcall/view/json/verify.h"

#include "rollcall/view/text/claim_warnings.h"
#include "rollcall/view/text/verify.h"

namespace rollcall {

Node verify_data(const VerifyRequest& request, const VerifyResult& result) {
  Node data = verification_data(result.verified);
  if (result.digest_matches) data["digest_matches"] = *result.digest_matches;
  if (const auto& extension = result.verified.extension)
    data["extends"] = extension_data(*extension, result.header.value());
  if (!result.claim_warnings.empty()) data["claims"] = claim_warnings_data(result.claim_warnings);
  data["ok"] = result.ok();
  data["file"] = request.log;
  return data;
}

Node verify_error_data(std::string_view file, const InputError& error) {
  return Node::Table{
      {"ok", false},           {"digest", {}}, {"events", 0}, {"violations", Node::list()}, {"cautions", Node::list()},
      {"error", error.what()}, {"file", file}};
}

}  // namespace rollcall
