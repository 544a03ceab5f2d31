#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rollcall/audit/verify.h"
#include "rollcall/session/open_log.h"

namespace rollcall {

struct ReportRequest {
  std::vector<std::string> logs;  ///< one or two
  std::optional<std::string> side;
  std::vector<std::string> invariants;  ///< To check although the rules do not promise them.
};

/// The file behind a page, and what `verify` said of it.
struct Evidence {
  std::string name;  ///< without its folder
  std::string bytes;
  Verification verified;
};

/// A game to be shown.
struct PageGame {
  Log log;
  SharedSetup setup;                    ///< null if it must be read without its game's code
  std::string label;                    ///< What tells it from another game on the page.
  std::vector<std::string> invariants;  ///< Those that `verify` was asked to check too.
  bool passed = false;                  ///< Whether the file passed `verify`.
  Cautions cautions;                    ///< For a side's view, those that the side could know of.
  std::optional<Evidence> evidence;     ///< None for a side's view, so that its page cannot give a secret away.
};

struct ReportResult {
  struct FailedLog {
    std::string file;
    Verification verified;
  };

  std::vector<PageGame> games;
  std::vector<FailedLog> failed;  ///< For whoever asked, and not for the page: it may tell a side's secrets.
};

ReportResult answer(Host& host, const ReportRequest& request);

}  // namespace rollcall
