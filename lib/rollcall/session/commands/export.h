#pragma once

#include <string>

#include "rollcall/session/open_log.h"
#include "rollcall/study/dispute/export.h"

namespace rollcall {

struct ExportRequest {
  std::string log;
  Pinning pinning = Pinning::thrown_faces;
};

struct ExportResult {
  Node scenario;
  std::string toml;
};

ExportResult answer(Host& host, const ExportRequest& request);

}  // namespace rollcall
