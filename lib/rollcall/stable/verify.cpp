#include "rollcall/verify.h"

#include <optional>
#include <sstream>

#include "rollcall/stable/bridge.h"
#include "rollcall/view/json/json.h"
#include "rollcall/view/json/verify.h"
#include "rollcall/view/text/verify.h"

namespace rollcall::v1 {
namespace {

Verification stable_verification(const rollcall::Verification& verified, std::string_view edition,
                                 const std::filesystem::path& log) {
  Verification result{.ok = verified.ok(),
                      .whole = !verified.damage,
                      .rerun = !verified.not_rerun && !verified.parting,
                      .digest = verified.damage ? "" : to_string(verified.digest),
                      .events = verified.events,
                      .thrown_dice = verified.provenance.thrown_dice,
                      .vouched_orders = verified.provenance.vouched_orders};
  for (const rollcall::Violation& violation : verified.violations) {
    result.violations.push_back({violation.invariant, index(violation.seq), violation.what});
  }
  for (const RuleDifference& changed : verified.changed_rules) result.changed_rules.push_back(changed.path);

  std::ostringstream text;
  Printer printer(text, false);
  print_findings(findings_of(verified, edition), printer);
  result.text = text.str();
  Node data = verification_data(verified);
  data["file"] = log.string();
  result.json = to_json(data);
  return result;
}

}  // namespace

Verification verify(const std::filesystem::path& log, const VerifyOptions& options) {
  return bridge::guarded([&] {
    std::optional<LogReader> reader;
    try {
      reader.emplace(log);
    } catch (const DamagedLog& damage) {
      return stable_verification({.damage = damage.what(), .not_rerun = "its header cannot be read"}, {}, log);
    }
    return stable_verification(rollcall::verify(*reader, bridge::games(), {.invariants = options.invariants}),
                               reader->header().edition, log);
  });
}

}  // namespace rollcall::v1
