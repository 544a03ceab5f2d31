#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace rollcall {

/// Where a piece of input stands: a file, or an option such as `--set`, and a line if there is one.
struct Origin {
  std::shared_ptr<const std::string> file;
  int line = 0;

  static Origin in(std::string file, int line = 0);
  Origin at(int other_line) const { return {file, other_line}; }
  /// `file:line: message`, leaving out what is not known.
  std::string locate(std::string_view message) const;
};

/// Text in UTF-8 with `\n` line ends, and where its first line stands.
struct Source {
  std::string text;
  Origin origin;

  /// The origin of a line of the text, counted from 0.
  Origin line(std::size_t number) const { return origin.at(origin.line + static_cast<int>(number)); }
};

struct Problem {
  Origin origin;
  std::string message;
};

/// Bad input, or a job that cannot be done. `what()` gives a line for each problem.
class InputError : public std::runtime_error {
 public:
  explicit InputError(std::vector<Problem> problems);
  explicit InputError(std::string message);
  InputError(Origin origin, std::string message);

  const std::vector<Problem>& problems() const { return *problems_; }

 private:
  std::shared_ptr<const std::vector<Problem>> problems_;
};

/// Gathers a file's problems, so that its author hears of them all at once.
class Problems {
 public:
  /// For reading that only wants the fallbacks.
  static Problems ignored();

  /// Drops a repeat. Throws all so far on reaching `limits::problems_reported`.
  void add(Origin origin, std::string message);
  void add(const InputError& error);
  bool empty() const { return problems_.empty(); }
  /// Throws them as one `InputError`, in the order of their lines.
  void throw_if_any() const;

 private:
  std::vector<Problem> problems_;
  bool ignored_ = false;
};

/// A fault in rollcall itself.
class Bug : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

}  // namespace rollcall
