#include "rollcall/view/json/blocks.h"

#include <utility>

#include "rollcall/core/text.h"

namespace rollcall {
namespace {

Node spans_data(std::span<const Toned> spans) {
  constexpr auto tones = names("plain", "strong", "faint", "good", "warning", "bad", "first-side", "second-side");
  Node::List data;
  for (const auto& [text, tone] : spans) data.emplace_back(Node::List{printable(text), tones.at(index(tone))});
  return data;
}

}  // namespace

void BlockPrinter::say(std::string_view text, Tone tone) {
  for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    if (end > 0) line_.push_back({std::string(text.substr(0, end)), tone});
    end_line();
    text.remove_prefix(end + 1);
  }
  if (!text.empty()) line_.push_back({std::string(text), tone});
}

void BlockPrinter::end_line() {
  std::size_t indent = 0;
  if (!line_.empty()) {
    std::string& first = line_.front().text;
    indent = std::min(first.find_first_not_of(' '), first.size());
    first.erase(0, indent);
  }
  blocks_.emplace_back(Node::Table{{"indent", indent}, {"spans", spans_data(std::exchange(line_, {}))}});
}

void BlockPrinter::paragraph(std::string_view text, std::size_t indent, Tone tone) {
  line_.push_back({std::string(indent, ' ').append(text), tone});
  end_line();
}

void BlockPrinter::list(std::vector<std::string> items, std::size_t indent, char separator, Tone tone) {
  paragraph(joined(items, std::string{separator, ' '}), indent, tone);
}

void BlockPrinter::table(const std::vector<std::vector<Toned>>& rows, std::size_t indent, bool /*wrap*/) {
  Node::List data;
  for (const std::vector<Toned>& row : rows) data.push_back(spans_data(row));
  blocks_.emplace_back(Node::Table{{"indent", indent}, {"rows", std::move(data)}});
}

void BlockPrinter::listing(std::string_view text, std::size_t /*indent*/) {
  blocks_.emplace_back(Node::Table{{"listing", printable(text)}});
}

Node BlockPrinter::take_blocks() {
  if (!line_.empty()) end_line();
  return std::exchange(blocks_, {});
}

}  // namespace rollcall
