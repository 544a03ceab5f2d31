#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rollcall/app/answer.h"
#include "rollcall/app/files_by_name.h"
#include "rollcall/session/host.h"
#include "rollcall/study/compare/varying.h"

namespace rollcall::app {

/// A table that the script has sent. A member that is missing, or of the wrong type, is its fault and throws `Bug`.
class Fields {
 public:
  /// The table must outlive it.
  explicit Fields(const Node& table) : table_(&table) {}

  /// Null if it is missing.
  const Node& operator[](std::string_view key) const;
  const std::string& text(std::string_view key) const;
  std::optional<std::string> text_if_given(std::string_view key) const;
  std::optional<std::int64_t> number_if_given(std::string_view key) const;
  std::size_t count(std::string_view key) const;
  bool flag(std::string_view key) const { return (*this)[key] == Node(true); }
  /// These are empty for a missing list.
  std::span<const Node> items(std::string_view key) const;
  std::vector<std::string> texts(std::string_view key) const;
  /// It is sent as a text, since it may not fit a number of JavaScript's. Throws `InputError`.
  std::optional<Seed> seed() const;

 private:
  const Node* table_;
  Node missing_;
};

/// The host of one request, with the files that came with it.
class AppHost final : public Host {
 public:
  /// All must outlive it.
  AppHost(const Games& games, FilesByName& files, const Progress& progress)
      : Host(games, files), files_(files), progress_(progress) {}

  void put_file(const std::string& name, std::string bytes) { files_.put(name, std::move(bytes)); }
  void note(std::string_view text) override;
  const std::vector<std::string>& notes() const { return notes_; }

 private:
  void show_progress(const std::function<std::string()>& text) override;

  FilesByName& files_;
  const Progress& progress_;
  std::vector<std::string> notes_;
  std::chrono::steady_clock::time_point progress_due_;
};

/// Throws the refusal as `InputError`.
template <class Result>
Result unless_refused(OrRefusal<Result> answered) {
  if (const auto* refusal = std::get_if<Refusal>(&answered))
    throw InputError(refusal->origin, fmt::format("{} [{}]", refusal->reason, refusal->rule));
  return std::get<Result>(std::move(answered));
}

/// A list of `KEY=V,V`. The app has no flags for a message to name.
std::vector<Varying> varyings_in(const Fields& request, std::string_view key);

Node texts_node(std::span<const std::string> texts);
/// A text that the user may save, with the words for its button.
Node file_to_offer(std::string_view what, std::string_view name, std::string text);
/// A log as the script keeps a file.
Node log_file(const Log& log);

}  // namespace rollcall::app
