#pragma once

#include <clocale>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "rollcall/cli/interactive/completion.h"
#include "rollcall/view/text/printer.h"

struct editline;
struct history;

namespace rollcall::cli {

/// Reads lines from the terminal through libedit, with editing, history and completion.
class LineEditor {
 public:
  using Completer = std::function<Completion(std::string_view typed)>;

  /// Standard input and standard error must be the terminal, and `err` must print to the second.
  explicit LineEditor(Printer& err);
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;
  ~LineEditor();

  /// None at the end of the input. A line is kept in the history if it could be completed.
  std::optional<std::string> read(std::string_view prompt, const Completer& completer);

 private:
  static char* prompt_of(::editline* editor);
  static unsigned char on_tab(::editline* editor, int key);

  Printer& err_;
  ::locale_t utf8_;
  ::locale_t locale_before_;
  std::unique_ptr<struct ::history, void (*)(struct ::history*)> history_;
  std::unique_ptr<::editline, void (*)(::editline*)> editor_;
  std::string prompt_;
  const Completer* completer_ = nullptr;
};

}  // namespace rollcall::cli
