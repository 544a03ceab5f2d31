#include "rollcall/cli/interactive/line_editor.h"

#include <histedit.h>

#include <cstdio>

#include "rollcall/core/text.h"

namespace rollcall::cli {
namespace {

LineEditor& owner_of(EditLine* editor) {
  void* owner = nullptr;
  el_get(editor, EL_CLIENTDATA, &owner);
  return *static_cast<LineEditor*>(owner);
}

}  // namespace

// libedit reads characters by the locale, and all of rollcall's text is UTF-8.
LineEditor::LineEditor(Printer& err)
    : err_(err),
      utf8_(::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)),
      locale_before_(::uselocale(utf8_)),
      history_(history_init(), history_end),
      editor_(el_init("rollcall", stdin, stderr, stderr), el_end) {
  constexpr int lines_kept = 1000;
  HistEvent unused;
  ::history(history_.get(), &unused, H_SETSIZE, lines_kept);
  ::history(history_.get(), &unused, H_SETUNIQUE, 1);
  EditLine* editor = editor_.get();
  el_set(editor, EL_CLIENTDATA, this);
  el_set(editor, EL_PROMPT, prompt_of);
  el_set(editor, EL_EDITOR, "emacs");
  el_set(editor, EL_HIST, ::history, history_.get());
  // So that it gives the terminal back as it was, before a signal reaches us.
  el_set(editor, EL_SIGNAL, 1);
  el_set(editor, EL_ADDFN, "complete", "Complete a word", on_tab);
  el_set(editor, EL_BIND, "^I", "complete", nullptr);
  el_set(editor, EL_BIND, "^R", "em-inc-search-prev", nullptr);
  el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", nullptr);
  el_set(editor, EL_BIND, "\033[3~", "ed-delete-next-char", nullptr);
}

LineEditor::~LineEditor() {
  ::uselocale(locale_before_);
  if (utf8_ != nullptr) ::freelocale(utf8_);
}

std::optional<std::string> LineEditor::read(std::string_view prompt, const Completer& completer) {
  prompt_ = printable(prompt);
  completer_ = &completer;
  int length = 0;
  const char* typed = el_gets(editor_.get(), &length);
  if (typed == nullptr) return std::nullopt;
  std::string line(trim(typed));
  HistEvent unused;
  if (completer && !line.empty()) ::history(history_.get(), &unused, H_ENTER, line.c_str());
  return line;
}

char* LineEditor::prompt_of(EditLine* editor) { return owner_of(editor).prompt_.data(); }

unsigned char LineEditor::on_tab(EditLine* editor, int /*key*/) {
  const LineEditor& self = owner_of(editor);
  if (!*self.completer_) return CC_ERROR;
  const LineInfo* line = el_line(editor);
  const auto [addition, choices] = (*self.completer_)({line->buffer, line->cursor});
  if (!addition.empty()) return el_insertstr(editor, printable(addition).c_str()) == 0 ? CC_REFRESH : CC_ERROR;
  if (choices.empty()) return CC_ERROR;
  self.err_.line();
  self.err_.paragraph(joined(choices, "  "), 2);
  return CC_REDISPLAY;
}

}  // namespace rollcall::cli
