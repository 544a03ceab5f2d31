#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "rollcall/core/files.h"
#include "rollcall/engine/game.h"
#include "rollcall/study/search/parallel.h"

namespace rollcall {

/// A request that lacks a part, or whose parts contradict each other.
class UsageError : public InputError {
 public:
  using InputError::InputError;
};

/// The result of a command that has nothing to give if the rules forbid the scenario, or one of its orders.
template <class Result>
using OrRefusal = std::variant<Refusal, Result>;

/// All that a command has of the program that runs it: a terminal, a browser or a test. Each file of `commands/` has
/// a request, a result, and `answer(host, request)`, which throws `InputError` for bad input.
class Host {
 public:
  enum class Work : std::uint8_t {
    plain,
    stoppable,  ///< It can report on a part of the work, so the user may cut it short.
    slow,       ///< It can take minutes over a small input.
  };

  /// Both must outlive it.
  Host(const Games& games, const Files& files) : games_(&games), files_(&files) {}
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  virtual ~Host() = default;

  const Games& games() const { return *games_; }
  const Files& files() const { return *files_; }

  /// Tells the user something beside the result.
  virtual void note(std::string_view /*text*/) {}
  /// The same, for what even a user who wants no notes must hear.
  virtual void warn(std::string_view text) { note(text); }
  void note_remarks(std::span<const Problem> remarks);

 private:
  friend class LongWork;

  /// Gives the flag by which the user stops it, or null.
  virtual const std::atomic<bool>* begin_work(Work /*work*/) { return nullptr; }
  virtual void show_progress(const std::function<std::string()>& /*text*/) {}
  virtual void end_work() noexcept {}

  const Games* games_;
  const Files* files_;
};

/// While it lasts, the host shows progress. A host has one at a time.
class LongWork {
 public:
  explicit LongWork(Host& host, Host::Work work = Host::Work::plain) : host_(host), stop_(host.begin_work(work)) {}
  LongWork(const LongWork&) = delete;
  LongWork& operator=(const LongWork&) = delete;
  ~LongWork() { host_.end_work(); }

  /// Cheap to call often, and from any thread: the text is made only when it is due.
  void show(const std::function<std::string()>& text) const { host_.show_progress(text); }
  /// So many threads, or with 0 one for each core. They stop when the user says.
  Workers workers(int jobs) const { return {jobs, stop_}; }
  bool was_stopped() const { return stop_ != nullptr && *stop_; }

 private:
  Host& host_;
  const std::atomic<bool>* stop_;
};

/// One of the host's games, or the game in a Lua file. Throws `InputError`.
SharedGame open_game(const Host& host, const std::string& name);
/// For a word that may be the name of a game or of a file.
bool names_a_file(const Host& host, const std::string& word);

}  // namespace rollcall
