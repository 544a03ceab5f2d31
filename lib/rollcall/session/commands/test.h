#pragma once

#include <string>
#include <vector>

#include "rollcall/session/open_scenario.h"
#include "rollcall/study/dispute/expect.h"

namespace rollcall {

struct TestRequest {
  std::vector<std::string> scenarios;  ///< A folder stands for all the .toml files in it.
  RuleOptions rules;
  int jobs = 0;
};

struct TestedFile {
  std::string file;
  Tested tested;
  bool is_malformed = false;  ///< Its failures then say why it could not be tested.

  bool holds() const { return tested.failures.empty(); }
};

std::vector<TestedFile> answer(Host& host, const TestRequest& request);

}  // namespace rollcall
