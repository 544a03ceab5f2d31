#include "rollcall/core/errors.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "rollcall/core/limits.h"

namespace rollcall {
namespace {

std::string a_line_each(const std::vector<Problem>& problems) {
  std::string lines;
  for (const Problem& problem : problems) {
    if (!lines.empty()) lines += '\n';
    lines += problem.origin.locate(problem.message);
  }
  return lines;
}

std::string_view file_of(const Problem& problem) {
  return problem.origin.file ? std::string_view(*problem.origin.file) : std::string_view();
}

}  // namespace

Origin Origin::in(std::string file, int line) { return {std::make_shared<const std::string>(std::move(file)), line}; }

std::string Origin::locate(std::string_view message) const {
  if (!file) return std::string(message);
  if (line == 0) return fmt::format("{}: {}", *file, message);
  return fmt::format("{}:{}: {}", *file, line, message);
}

InputError::InputError(std::vector<Problem> problems)
    : std::runtime_error(a_line_each(problems)),
      problems_(std::make_shared<const std::vector<Problem>>(std::move(problems))) {}

InputError::InputError(std::string message) : InputError(Origin{}, std::move(message)) {}

InputError::InputError(Origin origin, std::string message)
    : InputError(std::vector<Problem>{{std::move(origin), std::move(message)}}) {}

Problems Problems::ignored() {
  Problems problems;
  problems.ignored_ = true;
  return problems;
}

void Problems::add(Origin origin, std::string message) {
  const bool repeat = std::ranges::any_of(
      problems_, [&](const Problem& known) { return known.origin.line == origin.line && known.message == message; });
  if (repeat || ignored_) return;
  problems_.push_back({std::move(origin), std::move(message)});
  if (problems_.size() == limits::problems_reported) {
    problems_.push_back({{}, fmt::format("stopped after {} problems", limits::problems_reported)});
    throw InputError(problems_);
  }
}

void Problems::add(const InputError& error) {
  if (problems_.size() >= limits::problems_reported) throw InputError(problems_);
  for (const Problem& problem : error.problems()) add(problem.origin, problem.message);
}

void Problems::throw_if_any() const {
  if (problems_.empty()) return;
  std::vector<Problem> sorted = problems_;
  std::ranges::stable_sort(sorted, {},
                           [](const Problem& problem) { return std::pair(file_of(problem), problem.origin.line); });
  throw InputError(std::move(sorted));
}

}  // namespace rollcall
