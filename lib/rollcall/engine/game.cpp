#include "rollcall/engine/game.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/dice/keyed.h"
#include "rollcall/engine/house_settings.h"
#include "rollcall/engine/lua_games.h"
#include "rollcall/engine/rule_sentence.h"
#include "rollcall/engine/rule_values.h"
#include "rollcall/input/glossary.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/spelling.h"

namespace rollcall {
namespace {

/// Makes declared statuses the choices of each `status` field, which is how a log comes to hold them.
void give_statuses(const std::vector<StatusInfo>& statuses, std::vector<KindInfo>& kinds) {
  FieldInfo declared{"status", ValueType::choice};
  for (const StatusInfo& status : statuses) {
    declared.choices.push_back(status.name);
    if (!status.out_of_play) ++declared.in_play;
  }
  bool given = false;
  for (KindInfo& kind : kinds) {
    if (const auto field = kind.field(declared.name, declared.type)) {
      kind.fields[index(*field)] = declared;
      given = true;
    }
  }
  if (!given) throw InputError("a game that declares statuses needs a field named \"status\" to hold them");
}

Vocabulary vocabulary_of(const Rulebook& book) {
  Vocabulary vocabulary{.kinds = book.kinds};
  if (!book.statuses.empty()) give_statuses(book.statuses, vocabulary.kinds);
  vocabulary.words.assign(word::common.begin(), word::common.end());
  vocabulary.words.insert(vocabulary.words.end(), book.words.begin(), book.words.end());
  for (const Rule& rule : book.catalogue) {
    vocabulary.rules.push_back({std::string(rule.id), rule.standing, general_sentence(rule)});
  }
  for (const PhaseInfo& phase : book.phases) vocabulary.phases.emplace_back(phase.name);
  return vocabulary;
}

RuleId required_rule(const Vocabulary& vocabulary, std::string_view id) {
  const auto rule = vocabulary.rule(id);
  if (!rule) throw Bug(fmt::format("every game's catalogue needs the rule {}", id));
  return *rule;
}

std::vector<std::string_view> game_names(const Games& games) {
  std::vector<std::string_view> known;
  for (const auto& game : games) known.push_back(game->book().name);
  return known;
}

}  // namespace

Setup::Setup(Groundwork groundwork)
    : game_(groundwork.game), rules_(std::move(groundwork.rules)), frame_(std::move(groundwork.frame)) {
  piece_keys_.reserve(frame_.pieces.size());
  for (const Piece& piece : frame_.pieces) piece_keys_.push_back(name_key(piece.name));
}

NameKey Setup::key_of(Entity piece) const {
  return piece ? piece_keys_[frame_.pieces.place_of(frame_.pieces[piece])] : name_key("");
}

ArgumentsToTry Setup::arguments_to_try(const Position& position, const Order& so_far) const {
  constexpr std::size_t tries_for_a_piece = 12;
  const Entity actor = so_far.actors.front();
  ArgumentsToTry sample{.completeness{.complete = false}};
  KeyedChoices choices(0);
  for (std::size_t tries = tries_for_a_piece * frame_.pieces.size(); tries > 0; --tries) {
    const auto order = random_order(position, frame_.pieces[actor].side, so_far.verb, choices);
    if (!order || order->actors.front() != actor) continue;
    for (const Value value : order->arguments) {
      if (std::ranges::count(sample.values, value) == 0) sample.values.push_back(value);
    }
  }
  return sample;
}

std::optional<Order> Setup::best_order_for(const Position& view, Entity piece, Stance stance, Choices& choices) const {
  constexpr std::size_t tries_for_a_piece = 2;
  for (std::size_t tries = tries_for_a_piece * frame_.pieces.size(); tries > 0; --tries) {
    std::optional<Order> order = best_order(view, frame_.pieces[piece].side, stance, choices);
    if (!order || std::ranges::count(order->actors, piece) > 0) return order;
  }
  return std::nullopt;
}

void Setup::change_for_script(Ledger& /*ledger*/, const Change& /*change*/, Seq /*cause*/) const {
  throw InputError("this game lets a script change only the fields and markers that the script adds");
}

std::shared_ptr<const Rulebook> Rulebook::shared() const {
  return {game != nullptr ? game->weak_from_this().lock() : nullptr, this};
}

Game::Game(Rulebook book)
    : book_(std::move(book)),
      legend_(book_.statuses, book_.symbols, book_.marks),
      vocabulary_(vocabulary_of(book_)),
      common_fields_(vocabulary_),
      sequence_rule_(required_rule(vocabulary_, "turn.sequence")),
      victory_rule_(required_rule(vocabulary_, "victory")) {
  book_.game = this;
  if (std::ranges::none_of(book_.settings, &Setting::is_house))
    std::ranges::move(house_settings(), std::back_inserter(book_.settings));
  for (const std::string& text : vocabulary_.words) word_keys_.push_back(name_key(text));
  for (const std::string& name : vocabulary_.phases) phase_keys_.push_back(name_key(name));
}

const Verb* Game::verb(Word word) const {
  const auto found = std::ranges::find(book_.verbs, word, &Verb::word);
  return found == book_.verbs.end() ? nullptr : &*found;
}

const Game* find_game(const Games& games, std::string_view name) {
  if (const auto place = place_of_word(name, game_names(games))) return games[*place].get();
  const auto is_meant = [&](const auto& game) { return game->book().is_called(name); };
  return std::ranges::count_if(games, is_meant) == 1 ? std::ranges::find_if(games, is_meant)->get() : nullptr;
}

const Game& game_named(const Games& games, std::string_view name, const Origin& origin) {
  if (const Game* game = find_game(games, name)) return *game;
  throw InputError(origin, fmt::format("there is no game \"{}\"{}", name, suggestion(name, game_names(games))));
}

bool is_lua_file(std::string_view name) { return lower_case(name).ends_with(".lua"); }

SharedGame open_game(const Games& games, const Node& name, const Folder& folder, const Files& files) {
  const std::string text = as_text(name).value_or(describe(name));
  if (!is_lua_file(text) && trim(text).find('\n') == std::string::npos) {
    const Game& game = game_named(games, trim(text), name.origin());
    return {game.book().shared(), &game};
  }
  std::vector<std::filesystem::path> opened;
  return lua_game(read_lua(name, folder, opened, files));
}

bool is_same_game(const Game& one, const Game& other) {
  const Rulebook& first = one.book().without_house_rules();
  const Rulebook& second = other.book().without_house_rules();
  return &first == &second || (first.source && second.source && first.source->text == second.source->text);
}

Side read_side(const Entry& entry, const Frame& frame) {
  return static_cast<Side>(entry.choice(names(frame.sides[Side::first].c_str(), frame.sides[Side::second].c_str())));
}

Status read_status(const Entry& entry, const Game& game) {
  return static_cast<Status>(entry.choice(game.statuses().names()));
}

const Piece* find_piece(const Frame& frame, std::string_view name) {
  if (const Piece* exact = frame.pieces.find(name)) return exact;
  const std::string wanted = lower_case(name);
  const auto alike = [&](const Piece& piece) {
    return piece.name.size() == name.size() && lower_case(piece.name) == wanted;
  };
  if (std::ranges::count_if(frame.pieces, alike) != 1) return nullptr;
  return &*std::ranges::find_if(frame.pieces, alike);
}

std::string no_such_piece(const Frame& frame, std::string_view name) {
  std::vector<std::string_view> known;
  for (const Piece& piece : frame.pieces) known.push_back(piece.name);
  return fmt::format("there is no unit \"{}\"{}", name, suggestion(name, known));
}

std::string no_such_piece(const Setup& setup, std::string_view name, std::optional<Side> player) {
  std::vector<std::string_view> known;
  for (const Piece& piece : setup.frame().pieces) {
    if (player != other(piece.side) || !setup.game().common_fields().secret_field(piece.entity.kind))
      known.push_back(piece.name);
  }
  const std::string hint = suggestion(name, known);
  return fmt::format("there is no unit \"{}\"{}", name, hint.ends_with('?') ? hint : "");
}

Status status_named(const Statuses& statuses, std::string_view name, const Origin& origin) {
  const std::vector<std::string_view> known = statuses.names();
  if (const auto place = place_of_meaning(name, known, Sense::value)) return static_cast<Status>(*place);
  throw InputError(origin, fmt::format("there is no status {}{}", in_quotes(name), suggestion(name, known)));
}

std::optional<std::pair<std::string_view, std::string_view>> subject_and_status(std::string_view text) {
  text = trim(text);
  const std::size_t space = text.find_last_of(" \t");
  if (space == std::string_view::npos) return std::nullopt;
  return std::pair(trim(text.substr(0, space)), text.substr(space + 1));
}

const Piece* read_piece(const Entry& entry, const Frame& frame) {
  const std::string name = entry.name();
  if (name.empty()) return nullptr;
  const Piece* piece = find_piece(frame, name);
  if (piece == nullptr) entry.complain(no_such_piece(frame, name));
  return piece;
}

}  // namespace rollcall
