#pragma once

#include "rollcall/view/text/printer.h"

namespace rollcall {

/// Keeps what would go to a terminal as paragraphs and tables, for a reader whose screen lays them out.
class BlockPrinter final : public Printer {
 public:
  bool is_command_line() const override { return false; }
  void say(std::string_view text, Tone tone) override;
  void paragraph(std::string_view text, std::size_t indent, Tone tone) override;
  void list(std::vector<std::string> items, std::size_t indent, char separator, Tone tone) override;
  void table(const std::vector<std::vector<Toned>>& rows, std::size_t indent, bool wrap) override;
  void listing(std::string_view text, std::size_t indent) override;

  /// Each block is `{indent, spans}`, `{indent, rows}` or `{listing}`. A span, and a row's cell, is `[text, tone]`.
  /// One with no spans is a gap.
  Node take_blocks();

 private:
  void end_line();

  Node::List blocks_;
  std::vector<Toned> line_;
};

}  // namespace rollcall
