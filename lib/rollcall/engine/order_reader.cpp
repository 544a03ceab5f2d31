#include "rollcall/engine/order_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/spelling.h"

namespace rollcall {
namespace {

constexpr auto prepositions = names("at", "to", "on", "onto", "in", "into", "upon", "against", "as");
/// What may come before a mission: `plots HE`, `drops a flare`.
constexpr auto mission_openers =
    names("plot", "plots", "plotted", "fire", "fires", "fired", "drop", "drops", "dropped", "lay", "lays", "laid");
constexpr int most_times = 20;

/// `x2`, `×2`, `x 2`, `2x`, `twice`.
std::optional<std::int64_t> take_count(OrderText& text) {
  if (text.take_phrase("twice")) return 2;
  const std::string word = lower_case(text.take_word());
  for (const std::string_view sign : names("x", "×")) {
    std::string_view digits = word;
    if (digits == sign) {
      digits = text.take_word();
    } else if (digits.starts_with(sign)) {
      digits.remove_prefix(sign.size());
    } else if (digits.ends_with(sign)) {
      digits.remove_suffix(sign.size());
    } else {
      continue;
    }
    if (is_digits(digits)) return parse_integer(digits);
  }
  return std::nullopt;
}

bool repeats(const Slot& slot) { return slot.count == Slot::Count::some || slot.count == Slot::Count::any; }

template <class T>
std::optional<Value> as_value(std::optional<T> read) {
  return read ? std::optional<Value>(*read) : std::nullopt;
}

/// `2`, `+2`, `-2`.
std::optional<int> take_number(OrderText& text) {
  const bool plus = text.take('+');
  const auto number = as_integer(Node(text.take_word()));
  if (!number || (plus && *number < 0) || *number < -limits::number || *number > limits::number) return std::nullopt;
  return static_cast<int>(*number);
}

/// `10,12`, `10, 12`, `(10, 12)`.
std::optional<Point> take_point(OrderText& text) {
  const bool bracketed = text.take('(') || text.take('[');
  const std::string_view x = text.take_word();
  if (!text.take(',')) return std::nullopt;
  const std::string_view after = text.rest().substr(text.next_word().size());
  std::string_view y = text.take_word();
  // `10,5,12,5` may be one point with decimal commas.
  if (!bracketed && after.size() > 1 && after[0] == ',' && is_ascii_digit(after[1])) return std::nullopt;
  if (bracketed && (y.ends_with(')') || y.ends_with(']'))) {
    y.remove_suffix(1);
  } else if (bracketed && !text.take(')') && !text.take(']')) {
    return std::nullopt;
  }
  return as_point(Node::List{Node(x), Node(y)});
}

/// `22"`, `22 inches`, `at 22in`. A bare number serves only where it cannot be dice that have lost their colon.
std::optional<Length> take_length(OrderText& text, const Slot& slot) {
  constexpr auto units = names("\"", "″", "”", "''", "inches", "inch", "in");
  if (!slot.is_required()) text.take_any(names("at", "range", "at range"));
  std::string_view word = text.take_word();
  const auto unit = std::ranges::find_if(units, [&](std::string_view mark) { return word.ends_with(mark); });
  if (unit != units.end()) word.remove_suffix(unit->size());
  const bool has_unit = unit != units.end() || text.take_any(names("inches", "inch"));
  const auto length = has_unit || slot.is_required() || slot.keyword != word::none ? as_length(word) : std::nullopt;
  return length && std::abs(length->hundredths) <= limits::number ? length : std::nullopt;
}

/// `1-2`, `1 - 2`, `1:2`. In `2 : 6` the colon leads the dice, unless another follows.
std::optional<Ratio> take_ratio(OrderText& text) {
  const std::string_view after = text.rest().substr(text.next_word().size());
  std::string typed(text.take_word());
  if (const auto odds = as_ratio(Node(typed))) return odds;
  const bool tight = after.size() > 1 && after[0] == ':' && after[1] != ' ';
  const bool second_colon = std::ranges::count(after.substr(0, after.find('#')), ':') > 1;
  if (((tight || second_colon) && text.take(':')) || text.take_phrase("-") || text.take_phrase("to")) {
    return as_ratio(Node(typed.append("-").append(text.take_word())));
  }
  return std::nullopt;
}

/// A slot's words are held in its own order, each once.
void put_in_order(const Slot& slot, std::vector<Value>& values) {
  if (slot.type != ValueType::word || values.size() < 2) return;
  std::vector<Value> ordered(slot.words.begin(), slot.words.end());
  std::erase_if(ordered, [&](Value word) { return std::ranges::count(values, word) == 0; });
  values = std::move(ordered);
}

/// The text at which reading stopped, for a message.
std::string_view next_text(const OrderText& text) { return text.rest().substr(0, text.rest().find_first_of(" :#", 1)); }

}  // namespace

Order OrderReader::pieces_order() {
  Order order;
  do {
    const Entity actor = piece();
    if (std::ranges::count(order.actors, actor) > 0)
      fail(fmt::format("{} is named twice", in_quotes(setup_->frame().pieces[actor].name)));
    if (order.actors.size() == limits::order_arguments)
      fail(fmt::format("an order takes at most {} units", limits::order_arguments));
    order.actors.push_back(actor);
  } while (text_->take('+'));
  take_times();
  const Verb& given = verb(false);
  take_times();
  if (order.actors.size() > 1 && given.actors != Verb::Actors::group) fail("this order is for one unit at a time");
  read_arguments(given, order);
  return order;
}

Order OrderReader::umpires_order() {
  Order order;
  read_arguments(verb(true), order);
  return order;
}

Entity OrderReader::piece() {
  const auto entity = take_piece();
  if (!entity) fail_on_name();
  return *entity;
}

const Verb& OrderReader::verb(bool of_umpire) {
  const Game& game = setup_->game();
  Slot verbs{.type = ValueType::word};
  for (const Verb& known : game.book().verbs) {
    if ((known.actors == Verb::Actors::umpire) == of_umpire) verbs.words.push_back(known.word);
  }
  if (const Verb* mission = of_umpire ? nullptr : take_mission()) return *(verb_ = mission);
  if (const auto word = take_one_of(verbs.words, Sense::verb)) return *(verb_ = game.verb(*word));
  if (verbs.words.empty()) fail(of_umpire ? "this game has no orders for the umpire" : "this game has no orders");
  if (text_->at_end()) fail("the order is missing: it can be " + wanted(verbs));
  std::vector<std::string_view> known;
  for (const Word word : verbs.words) known.push_back(game.vocabulary()[word]);
  const std::string_view typed = next_text(*text_);
  const std::string hint = suggestion(typed, known);
  fail(fmt::format("there is no order {} for {}{}", in_quotes(typed), of_umpire ? "the umpire" : "a unit",
                   hint.empty() ? "; it can be " + wanted(verbs) : hint));
}

/// `plots gas`, `fires smoke`. Missions are the secret verbs. Takes nothing from the line unless it succeeds.
const Verb* OrderReader::take_mission() {
  const OrderText before = *text_;
  if (diction_ == Diction::own || !text_->take_any(mission_openers)) return nullptr;
  std::vector<Word> missions;
  for (const Verb& known : setup_->game().book().verbs) {
    if (known.secret) missions.push_back(known.word);
  }
  if (names_->leading(*text_).empty()) {
    text_->take_any(names("a", "an"));
    if (const auto word = take_one_of(missions, Sense::verb)) return setup_->game().verb(*word);
  }
  *text_ = before;
  return nullptr;
}

void OrderReader::take_times() {
  if (diction_ == Diction::own || times_ || !names_->leading(*text_).empty()) return;
  OrderText after = *text_;
  after.take(',');
  const auto count = take_count(after);
  if (!count) return;
  if (*count < 1 || *count > most_times) fail(fmt::format("a count should be from x1 to x{}", most_times));
  times_ = static_cast<int>(*count);
  *text_ = after;
}

void OrderReader::read_arguments(const Verb& verb, Order& order) {
  order.verb = verb.word;
  const auto hold = [&](const Slot& slot, Values values) {
    put_in_order(slot, values);
    if (!values.empty() && slot.keyword != word::none) order.arguments.emplace_back(slot.keyword);
    order.arguments.insert(order.arguments.end(), values.begin(), values.end());
  };
  for (auto slot = verb.slots.begin(); slot != verb.slots.end();) {
    if (slot->is_required()) {
      const auto next = std::next(slot);
      hold(*slot, required(*slot, next != verb.slots.end() && next->type == slot->type));
      ++slot;
      continue;
    }
    for (Values& values : in_any_order({slot, std::find_if(slot, verb.slots.end(), std::mem_fn(&Slot::is_required))}))
      hold(*slot++, std::move(values));
  }
  take_times();
  // After a shot, `x2` may as well mean a doubled attack.
  if (times_ && !verb.secret) fail("only a mission takes a count such as x2");
  if (!text_->at_end()) fail_on_surplus();
}

OrderReader::Values OrderReader::required(const Slot& slot, bool starts_a_line) {
  Values values;
  if (!add_to(slot, values)) {
    // As in `fire at`, `move to` and `fly from`.
    const bool skipped = diction_ == Diction::own
                             ? text_->take_any(names("at", "to"))
                             : text_->take_any(prepositions) || (starts_a_line && text_->take_phrase("from"));
    if (!skipped || !add_to(slot, values)) fail_for_want_of(slot);
  }
  while (repeats(slot) && add_to(slot, values)) {
  }
  return values;
}

std::vector<OrderReader::Values> OrderReader::in_any_order(std::span<const Slot> slots) {
  std::vector<Values> values(slots.size());
  for (std::size_t i = 0; i < slots.size();) {
    const bool took = (values[i].empty() || repeats(slots[i])) && add_to(slots[i], values[i]);
    i = took ? 0 : i + 1;
  }
  return values;
}

/// Takes nothing from the line unless it succeeds.
bool OrderReader::add_to(const Slot& slot, Values& values) {
  const OrderText before = *text_;
  if (!text_->take(',')) text_->take(';');
  const bool needs_keyword = slot.keyword != word::none && values.empty();
  const bool announced = needs_keyword && text_->take_phrase(setup_->game().vocabulary()[slot.keyword]);
  const OrderText at_value = *text_;
  if (const auto value = announced || !needs_keyword ? take_value(slot) : std::nullopt) {
    if (values.size() == limits::order_arguments)
      fail(fmt::format("an order takes at most {} arguments", limits::order_arguments));
    values.push_back(*value);
    return true;
  }
  *text_ = announced ? at_value : before;
  if (announced) fail_for_want_of(slot);
  return false;
}

std::optional<Value> OrderReader::take_value(const Slot& slot) {
  switch (slot.type) {
    case ValueType::entity: return as_value(take_piece());
    case ValueType::word: return as_value(take_one_of(slot.words, Sense::value));
    case ValueType::point: return as_value(take_point(*text_));
    case ValueType::ratio: return as_value(take_ratio(*text_));
    case ValueType::hex: return as_value(as_hex(text_->take_word(), setup_->hex_grid()));
    case ValueType::length: return as_value(take_length(*text_, slot));
    case ValueType::name: return as_value(take_name());
    case ValueType::number: return as_value(take_number(*text_));
    case ValueType::flag: return as_value(as_flag(text_->take_word()));
    case ValueType::side:
      for (const Side side : both_sides) {
        if (text_->take_phrase(setup_->frame().sides[side])) return side;
      }
      return std::nullopt;
    case ValueType::none:
    case ValueType::choice: break;
  }
  throw Bug("a verb has a slot that no order can fill");
}

std::optional<Entity> OrderReader::take_piece() {
  OrderText after_quotes = *text_;
  const std::optional<std::string> quoted = after_quotes.take_quoted();
  const Piece* named = quoted ? names_->find(*quoted) : nullptr;
  // Only straight quotes are ours; a name may begin with a curly one.
  const bool is_ours = named != nullptr && text_->rest().starts_with('"');
  const std::vector<PieceNames::Match> matches = is_ours ? std::vector<PieceNames::Match>() : names_->leading(*text_);
  if (matches.empty()) {
    if (named == nullptr) return std::nullopt;
    *text_ = after_quotes;
    return named->entity;
  }
  had_choice_ = had_choice_ || matches.size() > passes_over_ + 1;
  const auto [piece, size] = matches[std::min(passes_over_, matches.size() - 1)];
  text_->skip(size);
  return piece->entity;
}

/// The longest that fits.
std::optional<Name> OrderReader::take_name() {
  OrderText after_quotes = *text_;
  const std::optional<std::string> quoted = after_quotes.take_quoted();
  std::optional<Name> best;
  OrderText after_best = *text_;
  for (const auto& [name, text] : setup_->frame().names) {
    OrderText after = quoted ? after_quotes : *text_;
    if (quoted ? !same_word(*quoted, text) : !after.take_phrase(text)) continue;
    if (best && after.rest().size() >= after_best.rest().size()) continue;
    best = name;
    after_best = after;
  }
  *text_ = after_best;
  return best;
}

std::optional<Word> OrderReader::take_one_of(std::span<const Word> words, Sense sense) {
  std::optional<Word> longest;
  OrderText after_longest = *text_;
  for (const Word word : words) {
    OrderText after = *text_;
    const std::string& name = setup_->game().vocabulary()[word];
    const bool taken = diction_ == Diction::own ? after.take_phrase(name) : after.take_meaning(name, sense);
    if (!taken || after.rest().size() >= after_longest.rest().size()) continue;
    longest = word;
    after_longest = after;
  }
  *text_ = after_longest;
  return longest;
}

std::string OrderReader::wanted(const Slot& slot) const {
  std::vector<std::string> words;
  for (const Word word : slot.words) words.push_back(setup_->game().vocabulary()[word]);
  switch (slot.type) {
    case ValueType::entity: return "a unit";
    case ValueType::word: return listed(words, "or");
    case ValueType::point: return "a point such as 10,12.5";
    case ValueType::ratio: return "odds such as 2-1";
    case ValueType::hex: return fmt::format("a hex such as {}", Hex(5, 5, setup_->hex_grid()));
    case ValueType::length: return "a length in inches";
    case ValueType::name:
      for (const NameList::Listed& known : setup_->frame().names) words.push_back(known.text);
      return words.empty() ? "a name that the scenario or its rules give, and they give none" : listed(words, "or");
    case ValueType::flag: return "yes or no";
    case ValueType::side: return "a side";
    default: return "a whole number";
  }
}

void OrderReader::fail_for_want_of(const Slot& slot) {
  if (text_->at_end()) fail("the order stops short: it needs " + wanted(slot));
  if (same_word(text_->next_word(), "from")) fail("leave out \"from\" and the place where the unit is");
  if (slot.type == ValueType::entity) fail_on_name();
  fail(fmt::format("{} should be {}", in_quotes(next_text(*text_)), wanted(slot)));
}

void OrderReader::fail_on_surplus() {
  text_->take(',');
  const std::string_view typed = next_text(*text_);
  const std::string_view surplus = trim(text_->rest().substr(0, text_->rest().find_first_of(":#")));
  if (surplus.empty()) fail("the order ends with a comma");
  const bool may_be_dice = surplus.find_first_not_of("0123456789?, ") == std::string_view::npos &&
                           text_->next_word().size() <= 2 &&
                           (verb_->slots.empty() || verb_->slots.back().type != ValueType::point || typed.size() <= 2);
  const bool may_be_inches = as_length(typed) && std::ranges::count(verb_->slots, ValueType::length, &Slot::type) > 0;
  if (may_be_dice || may_be_inches) {
    fail(fmt::format("{} is left over{}{}", in_quotes(surplus), may_be_dice ? "; dice go after a colon" : "",
                     may_be_inches ? fmt::format("; a length is written {}\"", typed) : ""));
  }
  if (!verb_->slots.empty() && verb_->slots.back().count == Slot::Count::some) fail_for_want_of(verb_->slots.back());
  std::vector<std::string_view> known;
  for (const Slot& slot : verb_->slots) {
    for (const Word word : slot.words) known.push_back(setup_->game().vocabulary()[word]);
    if (slot.keyword != word::none) known.push_back(setup_->game().vocabulary()[slot.keyword]);
  }
  if (place_of_meaning(typed, known, Sense::value))
    fail(fmt::format("{} repeats or contradicts a word before it", in_quotes(typed)));
  const std::string hint = suggestion(typed, known);
  fail(fmt::format("{} is left over{}", in_quotes(surplus), hint.ends_with('?') ? hint : ""));
}

void OrderReader::fail_on_name() {
  if (text_->at_end()) fail("a unit's name is missing");
  const auto unknown = [&](std::string_view name) { return no_such_piece(*setup_, printable(name), writer_); };
  if (const auto quoted = text_->take_quoted()) fail(unknown(quoted->substr(0, limits::name_bytes)));
  if (leading_double_quote(text_->rest()) > 0) fail("a name in quotes is never closed");
  const std::string_view word = text_->next_word().empty() ? next_text(*text_) : text_->next_word();
  const std::string message = unknown(word.substr(0, limits::name_bytes));
  if (message.ends_with('?')) fail(message);
  // It may be the first word of a longer name.
  std::string longer(text_->take_word());
  for (int more = 0; more < 2 && !text_->next_word().empty() && longer.size() < limits::name_bytes; ++more) {
    longer.append(" ").append(text_->take_word().substr(0, limits::name_bytes));
    const std::string other = unknown(longer);
    if (other.ends_with('?') && other.find(' ', other.rfind("mean \"") + 6) != std::string::npos) fail(other);
  }
  fail(message);
}

void OrderReader::fail(std::string message) const {
  if (verb_ != nullptr) message += fmt::format(" (write: {})", verb_->usage);
  throw InputError(std::move(message));
}

}  // namespace rollcall
