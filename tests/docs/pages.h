#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

#include "support/support.h"

namespace rollcall::support {

/// Every page of the manual, as a path in the source tree.
inline std::vector<std::string> pages() {
  std::vector<std::string> found = source_files("docs", ".md");
  std::ranges::move(source_files("replays", ".md"), std::back_inserter(found));
  found.emplace_back("README.md");
  return found;
}

/// With ROLLCALL_UPDATE set, what the tests generate replaces what the source tree holds.
inline bool updating() { return std::getenv("ROLLCALL_UPDATE") != nullptr; }

class Page : public testing::TestWithParam<std::string> {
 protected:
  const std::string text = read_bytes(source_path(GetParam()));
};

}  // namespace rollcall::support
