#include <algorithm>
#include <filesystem>

#include "rollcall/core/text.h"
#include "rollcall/input/spelling.h"
#include "rollcall/lua/rules/book_draft.h"
#include "rollcall/lua/rules/lua_data.h"

namespace rollcall::lua_rules {
namespace {

void read_statuses(BookDraft& draft, const Entry& game) {
  constexpr std::string_view glyphs = "!-?~";
  constexpr std::array colours{Colour{0xf0e442}, Colour{0xffffff}, Colour{0xe69f00}, Colour{0x20242a}};
  std::vector<StatusInfo>& statuses = draft.book.statuses;
  for (std::string& name : game["statuses"] ? read_words(game["statuses"]) : std::vector<std::string>{"ok"}) {
    const std::size_t look = (statuses.size() + colours.size() - 1) % colours.size();
    statuses.push_back({std::move(name), false, glyphs[look], colours.at(look)});
  }
  for (std::string& name : game["losses"] ? read_words(game["losses"]) : std::vector<std::string>{"destroyed"}) {
    if (std::ranges::count(statuses, name, &StatusInfo::name) > 0)
      game.complain(fmt::format("{} is a loss, so leave it out of `statuses`", in_quotes(name)));
    statuses.push_back({std::move(name), true});
  }
}

void read_board(BookDraft& draft, const Entry& game, GameForm& form) {
  using Board = GameForm::Board;
  form.board = game["board"].choice(Board::none);
  form.has_facing = game["facing"].flag();
  form.terrain = read_words(game["terrain"]);
  if (form.board == Board::none && (form.has_facing || !form.terrain.empty()))
    game.complain(R"(`facing` and `terrain` need a board: add board = "hexes" or board = "table")");
  for (const std::string& name : form.terrain) {
    if (place_of_word(name, names("columns", "rows")))
      game.complain(fmt::format("a terrain cannot be called {}", in_quotes(name)));
  }

  KindInfo unit{"unit", Lifetime::whole_game, {{"status", ValueType::choice}}};
  draft.book.scenario_keys = {"unit"};
  if (form.board != Board::none) {
    draft.declared.place_type = form.board == Board::hexes ? ValueType::hex : ValueType::point;
    unit.fields.push_back({"at", draft.declared.place_type});
    if (form.has_facing) unit.fields.push_back({"facing", ValueType::number});
    if (form.board == Board::hexes) draft.book.scenario_keys.emplace_back("map");
    if (form.board == Board::table) draft.book.scenario_keys.insert(draft.book.scenario_keys.end(), {"table", "area"});
  }
  draft.add_kind(std::move(unit));
}

void read_phases(BookDraft& draft, const Entry& game) {
  const std::vector<std::string> phases = read_words(game.required("phases"));
  for (const std::string& name : phases) draft.book.phases.push_back({draft.keep(name), false});
  draft.add_rule("turn.sequence",
                 "The sides take turns. A player turn has its phases in order, and each order has its phase.",
                 Standing::stand_in, Reach::refusal);
  draft.add_rule("victory",
                 "A side scores a point for each enemy unit that is lost. After the last turn, more points win.",
                 Standing::stand_in, Reach::ruling);
}

}  // namespace

void read_game(BookDraft& draft, std::span<const Declared> all, const Source& source) {
  const std::vector<Entry> calls = draft.calls_of(all, "game");
  if (calls.empty()) {
    throw InputError(source.origin.at(0),
                     "this is no game, since it has no game { }. A script that changes a game goes in a house-rule "
                     "file, as script = \"FILE\"");
  }
  if (calls.size() > 1) calls[1].complain("a file holds one game { }");
  const Entry& game = calls.front();
  game.allow_only({"name", "title", "credit", "phases", "statuses", "losses", "board", "facing", "terrain", "generate",
                   "simpler", "label"});
  Rulebook& book = draft.book;
  book.name = draft.keep(read_word(game.required("name")));
  book.title = draft.keep(game["title"].name(book.name));
  book.credit = draft.keep(game["credit"].text("Written in Lua."));
  book.short_names = {draft.keep(fmt::format("{}.lua", book.name))};
  book.sorts = {"unit"};
  book.source = std::make_shared<const Source>(source);

  GameForm form{.origin = game.origin(),
                .generate = read_function(game["generate"]),
                .simpler = read_function(game["simpler"]),
                .label = read_function(game["label"])};
  read_statuses(draft, game);
  read_board(draft, game, form);
  read_phases(draft, game);
  draft.declared.game = std::move(form);
  draft.problems.throw_if_any();
}

}  // namespace rollcall::lua_rules
