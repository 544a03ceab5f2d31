#include "rollcall/session/commands/test.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/session/many_files.h"

namespace rollcall {
namespace {

std::vector<std::string> scenario_files(const Files& from, const std::vector<std::string>& names) {
  std::vector<std::string> files;
  for (const std::string& name : names) {
    const auto below = from.all_below(name);
    if (!below) {
      files.push_back(name);
      continue;
    }
    const auto first = std::ssize(files);
    for (const Files::Path& path : *below) {
      if (path.extension() == ".toml") files.push_back(path.string());
    }
    if (std::ssize(files) == first) throw InputError(Origin::in(name), "holds no .toml file");
    std::sort(files.begin() + first, files.end());
  }
  return files;
}

TestedFile test_file(Host& host, const std::string& file, const RuleOptions& rules) {
  TestedFile result{file};
  try {
    result.tested = test_expectations(open_scenario(host, {file, rules}), host.games());
  } catch (const InputError& error) {
    result.tested.failures = error.problems();
    result.is_malformed = true;
  }
  for (Problem& failure : result.tested.failures) {
    if (!failure.origin.file) failure.origin = Origin::in(file);
  }
  return result;
}

}  // namespace

std::vector<TestedFile> answer(Host& host, const TestRequest& request) {
  const std::vector<std::string> files = scenario_files(host.files(), request.scenarios);
  std::vector<TestedFile> results;
  work_through_files(host, files.size(), request.jobs, [&](Host& own, std::size_t number) -> Delivery {
    return [&results, tested = test_file(own, files[number], request.rules)] { results.push_back(tested); };
  });
  return results;
}

}  // namespace rollcall
