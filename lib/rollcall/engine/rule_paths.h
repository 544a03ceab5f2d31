#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rollcall/engine/rulebook.h"

/// The dotted paths of rule-set values, and the patterns of settings.
namespace rollcall {

/// A value in halves is written as a length is.
inline constexpr int hundredths_in_a_half = 50;

/// Takes the first name off a path, with its dot.
constexpr std::string_view take_step(std::string_view& path) {
  // Steps are too short to repay a call to `memchr`.
  const std::string_view step(path.begin(), std::ranges::find(path, '.'));
  path.remove_prefix(std::min(step.size() + 1, path.size()));
  return step;
}

inline std::string_view last_step(std::string_view path) { return path.substr(path.rfind('.') + 1); }
inline std::string_view path_above(std::string_view path) { return path.substr(0, path.rfind('.')); }

inline std::string path_below(std::string_view path, std::string_view more) {
  std::string joined(path);
  if (!path.empty() && !more.empty()) joined += '.';
  return joined.append(more);
}

/// For a table's cell, the table's path; any other path is given back.
constexpr std::string_view path_of_setting(const Setting& setting, std::string_view path) {
  if (setting.type != Setting::Type::table) return path;
  path = path.substr(0, path.rfind('.'));
  return path.substr(0, path.rfind('.'));
}

/// The key under which a rule set has what an owner copied from his rulebook.
inline constexpr std::string_view rulebook_key = "rulebook";
/// The key under which an author gives his reasons.
inline constexpr std::string_view why_key = "why";

inline std::vector<std::string_view> option_names(const Setting& setting) {
  std::vector<std::string_view> known(setting.options.size());
  std::ranges::transform(setting.options, known.begin(), &Option::name);
  return known;
}

inline std::vector<std::string_view> phase_names(const Rulebook& book) {
  std::vector<std::string_view> known(book.phases.size());
  std::ranges::transform(book.phases, known.begin(), &PhaseInfo::name);
  return known;
}

}  // namespace rollcall
