#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "rollcall/core/text.h"
#include "rollcall/input/spelling.h"
#include "rollcall/input/toml.h"
#include "rollcall/input/toml_mending.h"

namespace rollcall {
namespace {

/// Turns toml++'s tree into ours.
class TreeBuilder {
 public:
  TreeBuilder(const Source& source, const MendedToml& mended) : source_(&source), mended_(&mended) {}

  Node build(const toml::node& from) const {
    Node node = content_of(from);
    const toml::source_region& region = from.source();
    const bool begins_on_next_line =
        from.is_string() && region.end.line > region.begin.line &&
        std::ranges::binary_search(mended_->text_openings, static_cast<int>(region.begin.line));
    node.set_origin(source_->line(std::max(region.begin.line, 1U) - (begins_on_next_line ? 0 : 1)));
    return node;
  }

 private:
  Node content_of(const toml::node& from) const {
    if (const auto* table = from.as_table()) return members_of(*table);
    if (const auto* array = from.as_array()) return items_of(*array);
    if (const auto* text = from.as_string()) return text->get();
    if (const auto* number = from.as_integer()) return number->get();
    if (const auto* flag = from.as_boolean()) return flag->get();
    const double place = from.value_or(-1.0);
    if (place >= 0 && place < static_cast<double>(mended_->decimals.size())) {
      return Decimal{mended_->decimals[static_cast<std::size_t>(place)]};
    }
    throw InputError(source_->line(from.source().begin.line - 1), "cannot read this value; put it in double quotes");
  }

  Node::List items_of(const toml::array& array) const {
    Node::List items;
    items.reserve(array.size());
    for (const toml::node& item : array) items.push_back(build(item));
    return items;
  }

  Node::Table members_of(const toml::table& table) const {
    std::vector<std::pair<const toml::key*, const toml::node*>> written;
    written.reserve(table.size());
    for (const auto& [key, value] : table) written.emplace_back(&key, &value);
    std::ranges::sort(written, {}, [](const auto& member) {
      const toml::source_position begin = member.first->source().begin;
      return std::pair(begin.line, begin.column);
    });
    Node::Table members;
    members.reserve(written.size());
    for (const auto& [key, value] : written) members.push_back({std::string(key->str()), build(*value)});
    return members;
  }

  const Source* source_;
  const MendedToml* mended_;
};

/// What toml++'s description of an error means to someone who has never heard of TOML.
std::string_view in_plain_words(std::string_view description) {
  using Meaning = std::pair<std::string_view, std::string_view>;
  constexpr std::array meanings{
      Meaning("cannot redefine", "this key or [heading] has been given before"),
      Meaning("cannot insert", "this key or [heading] has been given before"),
      Meaning("escape sequence", "a backslash in double quotes must be doubled"),
      Meaning("unicode scalar", "a backslash in double quotes must be doubled"),
      Meaning("control character", "there is a control character"),
      Meaning("expected comma or closing", "a comma, a quote or a closing bracket is missing"),
      Meaning("saw comma", "there is a comma too many"),
      Meaning("table header", "a heading is written [name], on a line of its own"),
      Meaning("expected '='", "a line is written key = value"),
      Meaning("expected value", "the value after = is missing"),
      Meaning("expected a comment or whitespace", "there is more than one value; is a quote out of place?"),
      Meaning("expected keys, tables", "a line is written key = value"),
      Meaning("parsing key", "a line is written key = value"),
  };
  const auto found = std::ranges::find_if(
      meanings, [&](const Meaning& meaning) { return description.find(meaning.first) != std::string_view::npos; });
  return found != meanings.end() ? found->second : "a comma, a quote or a value is missing or out of place";
}

/// A line of the text, counted from 0; empty past the last.
std::string_view line_of(std::string_view text, std::size_t number) {
  for (; number > 0 && !text.empty(); --number) text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
  return text.substr(0, text.find('\n'));
}

Node parse_to_first_slip(const Source& source) {
  const MendedToml mended = mend_toml(source);
  try {
    return TreeBuilder(source, mended).build(toml::parse(mended.text));
  } catch (const toml::parse_error& error) {
    const std::size_t number = std::max(error.source().begin.line, 1U) - 1;
    throw InputError(source.line(number),
                     fmt::format("cannot read {}: {}", in_quotes(trim(line_of(source.text, number))),
                                 in_plain_words(error.description())));
  }
}

/// Whether the lines around this one mean the same without it.
bool stands_alone(std::string_view line) {
  const std::string plain = plain_punctuation(trim(line));
  const auto balanced = [&](char open, char close) {
    return std::ranges::count(plain, open) == std::ranges::count(plain, close);
  };
  return !plain.empty() && !plain.starts_with('[') && !plain.ends_with('=') && balanced('[', ']') &&
         balanced('{', '}') && plain.find(R"(""")") == std::string::npos && plain.find("'''") == std::string::npos;
}

/// The parser stops at a slip, so each line that has one is blanked and the rest is parsed again.
Node parse_to_every_slip(Source source) {
  constexpr std::size_t most_slips = 10;
  constexpr std::size_t largest_parsed_again = 200'000;
  std::vector<Problem> slips;
  for (bool goes_on = true; goes_on;) {
    try {
      Node table = parse_to_first_slip(source);
      if (slips.empty()) return table;
      goes_on = false;
    } catch (const InputError& error) {
      const Problem& slip = slips.emplace_back(error.problems().front());
      const std::string_view line =
          line_of(source.text, static_cast<std::size_t>(slip.origin.line - source.origin.line));
      goes_on = slips.size() < most_slips && source.text.size() <= largest_parsed_again && stands_alone(line);
      if (goes_on) source.text.erase(static_cast<std::size_t>(line.data() - source.text.data()), line.size());
    }
  }
  std::ranges::stable_sort(slips, {}, [](const Problem& slip) { return slip.origin.line; });
  throw InputError(std::move(slips));
}

}  // namespace

Node parse_toml(const Source& source) {
  if (!trim(source.text).starts_with('>')) return parse_to_every_slip(source);
  Source unquoted{{}, source.origin};
  bool in_quoting = true;
  for (const char c : source.text) {
    in_quoting = in_quoting && (c == '>' || c == ' ' || c == '\t');
    if (!in_quoting) unquoted.text += c;
    in_quoting = in_quoting || c == '\n';
  }
  return parse_to_every_slip(std::move(unquoted));
}

}  // namespace rollcall
