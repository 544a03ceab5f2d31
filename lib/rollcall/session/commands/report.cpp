#include "rollcall/session/commands/report.h"

#include <array>
#include <filesystem>
#include <utility>

#include "rollcall/audit/side_cautions.h"
#include "rollcall/core/limits.h"
#include "rollcall/log/side_view.h"
#include "rollcall/session/labels.h"
#include "rollcall/session/sides.h"

namespace rollcall {
namespace {

/// The page shows, verifies and offers the very same bytes, so they are read only once.
Evidence read_evidence(const Host& host, const std::string& file) {
  std::string bytes = host.files().first_bytes(file, limits::log_in_a_page_bytes + 1);
  const LogReader is_a_log = LogReader::of_bytes(bytes, file);
  if (bytes.size() > limits::log_in_a_page_bytes) {
    throw InputError(Origin::in(file),
                     fmt::format("is over the limit of {} MiB for a log in a page", limits::log_in_a_page_bytes >> 20));
  }
  return {std::filesystem::path(file).filename().string(), std::move(bytes)};
}

void add_page_game(Host& host, const ReportRequest& request, const std::string& file, ReportResult& result) {
  Evidence evidence = read_evidence(host, file);
  LogReader reader = LogReader::of_bytes(evidence.bytes, evidence.name);
  PageGame& game = result.games.emplace_back(PageGame{.log{reader.header()}, .invariants = request.invariants});
  Recorder recorder(game.log.events, Origin::in(file));
  evidence.verified = verify(reader, host.games(), {.invariants = game.invariants, .listener = &recorder});
  game.passed = evidence.verified.ok();
  game.cautions = evidence.verified.cautions;
  if (!game.passed) result.failed.push_back({file, evidence.verified});

  const std::optional<Side> side = side_if_named(request.side, game.log.header.frame, "--side");
  if (side) game.log = side_view(game.log, *side);
  game.setup = setup_for_reading(host, game.log.header);
  if (side) {
    game.cautions = cautions_in_view(game.log, game.setup.get(), game.cautions);
  } else {
    game.evidence = std::move(evidence);
  }
}

/// A side's page gives no file's name, which might tell a secret.
std::array<std::string, 2> page_labels(const ReportRequest& request) {
  if (request.side) return {"First game", "Second game"};
  return names_of_files(request.logs.front(), request.logs.size() > 1 ? request.logs.back() : "");
}

}  // namespace

ReportResult answer(Host& host, const ReportRequest& request) {
  if (request.logs.empty() || request.logs.size() > 2) throw UsageError("a page shows one log or two");
  ReportResult result;
  for (const std::string& file : request.logs) {
    add_page_game(host, request, file, result);
    result.games.back().label = page_labels(request).at(result.games.size() - 1);
  }
  return result;
}

}  // namespace rollcall
