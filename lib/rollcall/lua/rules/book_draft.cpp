#include "rollcall/lua/rules/book_draft.h"

#include <algorithm>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/input/spelling.h"

namespace rollcall::lua_rules {
namespace {

constexpr std::size_t most_house_rules = 500;
constexpr std::size_t most_house_words = 2'000;

}  // namespace

BookDraft::BookDraft() {
  book.kinds = {describe_ending()};
  for (const std::string_view text : given_words) word(text);
}

BookDraft::BookDraft(const Rulebook& plain) : book(plain) {
  texts->words.assign(plain.words.begin(), plain.words.end());
  texts->catalogue.assign(plain.catalogue.begin(), plain.catalogue.end());
  for (const ValueType type : {ValueType::hex, ValueType::point}) {
    if (book.kinds.size() > index(unit_kind) && book.kinds[index(unit_kind)].field("at", type))
      declared.place_type = type;
  }
}

void BookDraft::begin_house() {
  part_ = Part::house;
  first_word_ = index(house::first_word) - word::common.size();
  if (texts->words.size() > first_word_ || texts->catalogue.size() > index(house::first_rule) ||
      book.kinds.size() > index(house::first_kind))
    throw InputError(fmt::format("{} is too large a game to take modifiers or scripts", book.title));
  texts->words.resize(first_word_);
  texts->catalogue.resize(index(house::first_rule), {.standing = Standing::house, .reach = Reach::outside});
  for (const std::string_view text : house::words) word(text);
  for (const std::string_view text : given_words) word(text);
}

void BookDraft::finish_part(const Origin& origin) {
  const bool is_game = part_ == Part::game;
  const auto limit = [&](std::size_t count, std::size_t first, std::size_t most, std::string_view what) {
    if (count > first + most)
      problems.add(origin, fmt::format("{} may have at most {} {}", is_game ? "a game" : "house rules", most, what));
  };
  const std::size_t first_rule = index(house::first_rule);
  const std::size_t first_kind = index(house::first_kind);
  limit(texts->catalogue.size(), is_game ? 0 : first_rule, is_game ? first_rule : most_house_rules, "rules");
  limit(texts->words.size(), first_word_, is_game ? index(house::first_word) - word::common.size() : most_house_words,
        "words");
  // The ending, the units, the battle and the sides are kinds too.
  limit(static_cast<std::size_t>(std::ranges::count(declared.markers, part_, &MarkerKind::part)), 0,
        is_game ? first_kind - 4 : Position::most_kinds - first_kind - 2, "kinds of marker");
  problems.throw_if_any();
  book.lasting_fields.clear();
  if (const auto at = book.kinds[index(unit_kind)].field("at", declared.place_type)) book.lasting_fields.push_back(*at);
  for (const Property& field : declared.fields) {
    if (!field.of_battle && field.resets == Property::Reset::never) book.lasting_fields.push_back(field.field);
  }
  book.words = texts->words;
  book.catalogue = texts->catalogue;
}

Word BookDraft::word(std::string_view text) {
  std::vector<std::string_view>& words = texts->words;
  const auto place = static_cast<std::size_t>(
      std::find(words.begin() + static_cast<std::ptrdiff_t>(first_word_), words.end(), text) - words.begin());
  if (place == words.size()) words.push_back(keep(std::string(text)));
  return static_cast<Word>(word::common.size() + place);
}

std::string_view BookDraft::text_of(Word word) const { return texts->words.at(index(word) - word::common.size()); }

RuleId BookDraft::add_rule(std::string_view id, std::string_view sentence, Standing standing, Reach reach) {
  texts->catalogue.push_back({keep(std::string(id)), standing, keep(std::string(sentence)), reach});
  return static_cast<RuleId>(texts->catalogue.size() - 1);
}

std::optional<RuleId> BookDraft::find_rule(std::string_view id) const {
  const auto found = std::ranges::find(texts->catalogue, id, &Rule::id);
  if (id.empty() || found == texts->catalogue.end()) return std::nullopt;
  return static_cast<RuleId>(found - texts->catalogue.begin());
}

Kind BookDraft::add_kind(KindInfo kind) {
  if (part_ == Part::house && book.kinds.size() < index(house::first_kind))
    book.kinds.resize(index(house::first_kind), {"", Lifetime::marker, {{""}}});
  book.kinds.push_back(std::move(kind));
  return static_cast<Kind>(book.kinds.size() - 1);
}

std::vector<Entry> BookDraft::calls_of(std::span<const Declared> all, std::string_view what) {
  std::vector<Entry> tables;
  for (const Declared& call : all) {
    if (call.part == part_ && call.what == what) tables.emplace_back(call.table, problems);
  }
  return tables;
}

std::string read_word(const Entry& entry) {
  std::string name = entry.name();
  if (!name.empty() && !is_one_word(name))
    entry.complain(fmt::format("{} should be one word that begins with a letter, and has only A to Z, digits, - and _",
                               in_quotes(name)));
  return name;
}

std::vector<std::string> read_words(const Entry& entry) {
  std::vector<std::string> words;
  for (const Entry& item : entry.items(static_cast<int>(limits::legend_entries))) {
    std::string word = read_word(item);
    if (std::ranges::any_of(words, [&](const std::string& other) { return same_word(word, other); })) {
      item.complain(fmt::format("`{}` has {} twice", entry.key(), in_quotes(word)));
    } else {
      words.push_back(std::move(word));
    }
  }
  return words;
}

}  // namespace rollcall::lua_rules
