#include "rollcall/session/commands/export.h"

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/input/toml.h"

namespace rollcall {

ExportResult answer(Host& host, const ExportRequest& request) {
  const Log log = read_log(request.log, host.files());
  ExportResult result{export_scenario(log, *verified_setup(host, log, request.log), request.pinning)};
  result.toml = to_toml(result.scenario);
  if (result.toml.size() > limits::text_file_bytes) {
    host.note(fmt::format("This game is too long to be read back: a scenario may have {} bytes.",
                          with_commas(limits::text_file_bytes)));
  }
  return result;
}

}  // namespace rollcall
