#include "rollcall/input/chat_markup.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "rollcall/core/measures.h"
#include "rollcall/core/terms.h"
#include "rollcall/core/text.h"

namespace rollcall {
namespace {

/// A tag or an entity, and what the reader sees in its place.
struct Markup {
  std::size_t size = 0;
  std::string shown;
};

/// `closes_tags` says whether the line has an end tag, without which `<A>` or `<B>` is a player.
std::optional<Markup> leading_tag(std::string_view text, bool closes_tags) {
  constexpr auto breaks = names("p", "br", "div", "tr", "li", "ul", "ol", "table", "hr", "pre", "blockquote", "h1",
                                "h2", "h3", "h4", "html", "head", "title", "body", "center");
  constexpr auto cells = names("td", "th", "tbody", "thead", "img", "meta");
  constexpr auto styles = names("a", "b", "i", "u", "em", "strong", "span", "font", "code", "tt", "small", "big");
  constexpr auto strikes = names("s", "del", "strike");
  const std::size_t end = text.find_first_of("<>", 1);
  if (end == std::string_view::npos || text[end] != '>') return std::nullopt;
  std::string_view inside = text.substr(1, end - 1);
  if (inside.starts_with('/')) inside.remove_prefix(1);
  const std::string name = lower_case(inside.substr(0, inside.find_first_of(" /")));
  const std::string_view more = trim(inside.substr(name.size()));
  const bool has_attributes = more.find('=') != std::string_view::npos;
  if (!has_attributes && !more.empty() && more != "/") return std::nullopt;  // `<Big Al>`
  const auto is_among = [&](const auto& tags) { return std::ranges::count(tags, name) > 0; };
  if (is_among(breaks)) return Markup{end + 1, "\n"};
  if (is_among(cells)) return Markup{end + 1, " "};
  if (!closes_tags && !has_attributes) return std::nullopt;
  if (is_among(styles)) return Markup{end + 1, ""};
  if (is_among(strikes)) return Markup{end + 1, "~~"};
  return std::nullopt;
}

std::optional<Markup> leading_entity(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, char>, 7> known{
      {{"lt", '<'}, {"gt", '>'}, {"amp", '&'}, {"quot", '"'}, {"apos", '\''}, {"nbsp", ' '}, {"#160", ' '}}};
  constexpr std::size_t longest = 8;
  const std::size_t end = text.substr(0, longest).find(';');
  if (end == std::string_view::npos) return std::nullopt;
  const std::string_view name = text.substr(1, end - 1);
  for (const auto& [spelling, shown] : known) {
    if (name == spelling) return Markup{end + 1, {shown}};
  }
  const auto code = name.starts_with('#') ? parse_integer(name.substr(1)) : std::nullopt;
  if (code >= ' ' && code <= '~') return Markup{end + 1, {static_cast<char>(*code)}};
  return std::nullopt;
}

}  // namespace

std::string without_html(std::string_view line) {
  const bool closes_tags = line.find("</") != std::string_view::npos;
  std::string shown;
  for (std::size_t mark = 0; (mark = line.find_first_of("<&")) != std::string_view::npos;) {
    shown += line.substr(0, mark);
    line.remove_prefix(mark);
    const Markup markup = (line.front() == '<' ? leading_tag(line, closes_tags) : leading_entity(line))
                              .value_or(Markup{1, {line.front()}});
    shown += markup.shown;
    line.remove_prefix(markup.size);
  }
  return shown.append(line);
}

}  // namespace rollcall
