#include "rollcall/input/entry.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/core/small_vector.h"
#include "rollcall/core/text.h"
#include "rollcall/input/glossary.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/spelling.h"

namespace rollcall {
namespace {

std::string subject_of(const Entry& entry) { return entry.key().empty() ? "this" : in_quotes(entry.key()); }

void complain_of_type(const Entry& entry, std::string_view wanted) {
  entry.complain(fmt::format("{} should be {}, not {}", subject_of(entry), wanted, describe(*entry.node())));
}

const Node::Table* table_at(const Entry& entry) {
  if (!entry) return nullptr;
  const auto* members = entry.node()->get<Node::Table>();
  if (members == nullptr) complain_of_type(entry, "a table of keys and values");
  return members;
}

template <class T>
T value_or_complaint(const Entry& entry, std::optional<T> (*read)(const Node&), std::string_view wanted, T fallback) {
  if (!entry) return fallback;
  if (const std::optional<T> value = read(*entry.node())) return *value;
  complain_of_type(entry, wanted);
  return fallback;
}

/// A line added at the end of a TOML file falls into its last table. These are the ones that players add.
bool is_for_the_top(std::string_view key) {
  return place_of_word(key, names("dice", "orders", "rules", "seed", "start", "title", "turns")).has_value();
}

std::string key_suggestion(std::string_view key, std::span<const std::string_view> allowed) {
  const auto meant = place_of_meaning(key, allowed, Sense::key);
  return suggestion(meant ? allowed[*meant] : key, allowed);
}

bool is_tidy_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; }) && trim(text) == text &&
         text.find("  ") == std::string_view::npos;
}

std::optional<std::string> one_line_of(const Entry& entry) {
  std::optional<std::string> text = as_text(*entry.node());
  if (!text) complain_of_type(entry, "text in quotes");
  if (!text || is_tidy_ascii(*text)) return text;
  // Accents are joined as a file is read, and not here: a name in a log keys its dice, and must keep its bytes.
  const std::string plain = plain_characters(*text);
  text = fmt::to_string(fmt::join(split_words(plain), " "));
  if (is_plain_text(*text)) return text;
  entry.complain(fmt::format("{} holds a control character: {}", subject_of(entry), in_quotes(*text)));
  return std::nullopt;
}

}  // namespace

Entry::Entry(const Node& root, Problems& problems) : Entry(&root, &root, {}, &problems) {}

Entry::Entry(const Node* node, const Node* parent, std::string_view key, Problems* problems)
    : node_(node != nullptr && node->is_null() ? nullptr : node), parent_(parent), key_(key), problems_(problems) {}

const Origin& Entry::origin() const { return (node_ != nullptr ? node_ : parent_)->origin(); }

std::string Entry::key_as_name() const {
  const Node given(key_);
  Problems unusable;
  if (key_.empty() || Entry(given, unusable).name() != key_)
    complain("a type's name should be short, and on one line with single spaces");
  return std::string(key_);
}

void Entry::complain(std::string message) const { problems_->add(origin(), std::move(message)); }

Entry Entry::operator[](std::string_view key) const {
  const Node::Member* found = nullptr;
  if (const Node::Table* table = table_at(*this)) {
    for (const Node::Member& member : *table) {
      if (parts_at_once(member.key, key)) continue;
      if (member.key == key) return {&member.value, node_, member.key, problems_};
      if (found == nullptr && same_word(member.key, key)) found = &member;
    }
  }
  if (found != nullptr) return {&found->value, node_, found->key, problems_};
  return {nullptr, node_ != nullptr ? node_ : parent_, key, problems_};
}

Entry Entry::required(std::string_view key) const {
  const Entry member = (*this)[key];
  const bool already_wrong = node_ != nullptr && node_->get<Node::Table>() == nullptr;
  if (!member && !already_wrong) {
    complain(fmt::format("\"{}\" is missing{}", key, key_.empty() ? "" : " from " + in_quotes(key_)));
  }
  return member;
}

void Entry::allow_only(std::span<const std::string_view> keys, std::span<const std::string_view> more) const {
  const Node::Table* table = table_at(*this);
  if (table == nullptr) return;
  SmallVector<std::string_view, 48> known(keys.begin(), keys.end());
  known.insert(known.end(), more.begin(), more.end());
  const std::span<const std::string_view> allowed(known.data(), known.size());
  SmallVector<const std::string*, 48> given(known.size(), nullptr);
  for (const auto& [key, value] : *table) {
    const auto place = place_of_word(key, allowed);
    if (!place) {
      if (key == house_key && std::ranges::count(allowed, "id") > 0) continue;
      problems_->add(value.origin(),
                     fmt::format("unknown key {}{}{}", in_quotes(key), key_.empty() ? "" : " in " + in_quotes(key_),
                                 !key_.empty() && is_for_the_top(key) ? "; move it above the first [heading]"
                                                                      : key_suggestion(key, allowed)));
    } else if (const std::string* earlier = std::exchange(given[*place], &key)) {
      problems_->add(value.origin(), fmt::format("{} is given twice, also as {}", in_quotes(key), in_quotes(*earlier)));
    }
  }
}

std::vector<Entry> Entry::members() const {
  std::vector<Entry> entries;
  const Node::Table* table = table_at(*this);
  if (table == nullptr) return entries;
  entries.reserve(table->size());
  for (const auto& [key, value] : *table) entries.push_back({&value, node_, key, problems_});
  return entries;
}

std::vector<Entry> Entry::items(int most) const {
  if (node_ == nullptr) return {};
  const auto* list = node_->get<Node::List>();
  std::span<const Node> nodes = list != nullptr ? std::span(*list) : std::span(node_, 1);
  if (std::cmp_greater(nodes.size(), most)) {
    complain(fmt::format("{} has {}; the limit is {}", subject_of(*this), counted(nodes.size(), "item"),
                         with_commas(static_cast<std::uint64_t>(most))));
    nodes = nodes.first(static_cast<std::size_t>(most));
  }
  std::vector<Entry> entries;
  entries.reserve(nodes.size());
  for (const Node& item : nodes) entries.push_back({&item, node_, key_, problems_});
  return entries;
}

bool Entry::flag(bool fallback) const { return value_or_complaint(*this, as_flag, "true or false", fallback); }

int Entry::number(Bounds bounds, int fallback) const {
  if (node_ == nullptr) return fallback;
  const auto number = as_integer(*node_);
  if (number && *number >= bounds.least && *number <= bounds.most) return static_cast<int>(*number);
  complain_of_type(*this, fmt::format("a whole number from {} to {}", bounds.least, bounds.most));
  return fallback;
}

std::string Entry::text(std::string_view fallback) const {
  auto text = node_ != nullptr ? one_line_of(*this) : std::nullopt;
  return text ? std::move(*text) : std::string(fallback);
}

std::string Entry::name(std::string_view fallback) const {
  auto name = node_ != nullptr ? one_line_of(*this) : std::nullopt;
  if (!name) return std::string(fallback);
  if (!name->empty() && name->size() <= limits::name_bytes) return std::move(*name);
  complain(name->empty() ? fmt::format("{} is empty", subject_of(*this))
                         : fmt::format("{} is over the limit of {} bytes", subject_of(*this), limits::name_bytes));
  return std::string(fallback);
}

Hex Entry::hex(Hex fallback) const {
  if (node_ == nullptr) return fallback;
  if (const auto hex = as_hex(*node_, fallback.grid)) return *hex;
  complain_of_type(*this,
                   fmt::format("a hex such as \"{}\"{}", Hex(5, 5, fallback.grid),
                               fallback.grid.numbering == Numbering::letters ? " (after Z come AA, BB and CC)" : ""));
  return fallback;
}

Length Entry::length(Bounds bounds, Length fallback) const {
  if (node_ == nullptr) return fallback;
  const auto length = as_length(*node_);
  if (length && *length >= Length::inches(bounds.least) && *length <= Length::inches(bounds.most)) return *length;
  complain_of_type(*this, fmt::format("from {} to {} inches, with at most two decimals", bounds.least, bounds.most));
  return fallback;
}

Point Entry::point(Point fallback) const {
  return value_or_complaint(*this, as_point, "a point on the table such as [10, 12.5], with at most two decimals",
                            fallback);
}

Ratio Entry::ratio(Ratio fallback) const {
  return value_or_complaint(*this, as_ratio, "odds such as \"1-2\"", fallback);
}

std::size_t Entry::choice(std::span<const std::string_view> choices, std::size_t fallback) const {
  if (node_ == nullptr) return fallback;
  if (const auto* word = node_->get<std::string>()) {
    if (const auto place = place_of_word(*word, choices)) return *place;
  }
  const std::optional<std::string> typed = as_text(*node_);
  if (const auto place = typed ? place_of_meaning(trim(*typed), choices, Sense::value) : std::nullopt) return *place;
  if (const auto on = as_flag(*node_)) {
    if (const auto place = place_of_word(*on ? "on" : "off", choices)) return *place;
  }
  complain(
      fmt::format("{} cannot be {}{}", subject_of(*this), describe(*node_), suggestion(typed.value_or(""), choices)));
  return fallback;
}

}  // namespace rollcall
