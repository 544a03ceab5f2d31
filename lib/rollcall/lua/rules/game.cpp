#include <algorithm>
#include <filesystem>
#include <utility>

#include "rollcall/engine/house_settings.h"
#include "rollcall/engine/lua_games.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/engine/rule_paths.h"
#include "rollcall/lua/rules/bare_setup.h"
#include "rollcall/lua/rules/book_draft.h"
#include "rollcall/lua/rules/compared_words.h"
#include "rollcall/lua/rules/generating.h"
#include "rollcall/lua/rules/lua_data.h"
#include "rollcall/lua/rules/scripted_form.h"
#include "rollcall/lua/rules/scripted_setup.h"

namespace rollcall::lua_rules {
namespace {

/// A game in Lua, a game with house rules, or both.
class ScriptedGame final : public Game {
 public:
  ScriptedGame(std::unique_ptr<const Program> program, BookDraft draft)
      : Game(std::move(draft.book)),
        program_(std::move(program)),
        texts_(std::move(draft.texts)),
        declared_(std::move(draft.declared)) {}

  void check() const { check_compared_words(*program_, declared_, *this); }

  std::unique_ptr<Setup> set_up(const Entry& scenario, Groundwork groundwork) const override {
    std::unique_ptr<Setup> base = declared_.game ? set_up_bare(declared_, scenario, std::move(groundwork))
                                                 : plain().set_up(scenario, std::move(groundwork));
    return std::make_unique<ScriptedSetup>(*program_, declared_, std::move(base), scenario);
  }

  Node generate(Choices& choices, const RuleSet& rules) const override {
    Node scenario =
        declared_.game ? generate_scenario(*program_, declared_, rules, choices) : plain().generate(choices, rules);
    vary_house_factors(declared_, scenario, choices);
    return scenario;
  }

  std::vector<Node> simpler(const Node& scenario) const override {
    return declared_.game ? simpler_scenarios(*program_, declared_, scenario) : plain().simpler(scenario);
  }

  void offer(const RuleSet& rules, ScenarioForm& form) const override {
    if (!declared_.game) plain().offer(rules, form);
    offer_for_scenarios(declared_, rules, form);
  }

 private:
  const Game& plain() const { return *book().plain->game; }

  std::unique_ptr<const Program> program_;
  std::unique_ptr<BookTexts> texts_;
  Declarations declared_;
};

SharedGame finished(std::unique_ptr<const Program> program, BookDraft draft, const Origin& origin) try {
  auto game = std::make_shared<const ScriptedGame>(std::move(program), std::move(draft));
  for (const Edition& edition : game->book().editions) edition_rules(game->book(), edition.name);
  game->check();
  return game;
} catch (const InputError& error) {
  // What the engine finds in a rulebook has no place of its own.
  std::vector<Problem> problems = error.problems();
  for (Problem& problem : problems)
    problem.origin = problem.origin.file && !problem.origin.file->starts_with("edition ") ? problem.origin : origin;
  throw InputError(std::move(problems));
}

BookDraft read_whole_game(const Program& program, const Source& source) {
  BookDraft draft;
  read_game(draft, program.declared(), source);
  read_properties(draft, program.declared());
  read_rules(draft, program.declared());
  read_values(draft, program.declared());
  draft.finish_part(source.origin.at(0));
  draft.book.starter = draft.keep(starter_scenario(draft.declared, draft.book));
  return draft;
}

/// Each `[[modifier]]`, as the call of `add_modifier` that says the same.
std::vector<Declared> declared_modifiers(std::span<const RuleValue> values, const Program& program) {
  std::vector<Declared> calls;
  std::string_view modifier;
  for (std::size_t conditions = 0; const RuleValue& value : values) {
    if (!is_modifier_path(value.path)) continue;
    if (std::exchange(modifier, path_above(value.path)) != path_above(value.path)) {
      calls.push_back({"add_modifier", Node::Table{{"id", last_step(modifier)}}, Part::house});
      calls.back().table.set_origin(value.source->origin);
      calls.back().table["id"].set_origin(value.source->origin);
    }
    Node& given = calls.back().table[last_step(value.path)];
    given = is_condition_path(value.path) ? node_for(program.conditions().at(conditions++)) : value.text;
    given.set_origin(value.source->origin);
    // A fault that comes to light in play is the condition's.
    if (is_condition_path(value.path)) calls.back().table.set_origin(value.source->origin);
  }
  return calls;
}

}  // namespace
}  // namespace rollcall::lua_rules

namespace rollcall {

SharedGame lua_game(Source source) {
  using namespace lua_rules;
  auto program = std::make_unique<const Program>(std::vector<Chunk>{{Chunk::Is::game, source}});
  BookDraft draft = read_whole_game(*program, source);
  return finished(std::move(program), std::move(draft), source.origin.at(0));
}

SharedGame with_house_rules(const Rulebook& book, std::span<const RuleValue> values) {
  using namespace lua_rules;
  std::vector<Chunk> chunks;
  if (book.source) chunks.push_back({Chunk::Is::game, *book.source});
  for (const RuleValue& value : values) {
    if (is_script_path(value.path)) {
      chunks.push_back({Chunk::Is::script, *value.source});
    } else if (is_condition_path(value.path)) {
      chunks.push_back({Chunk::Is::condition, *value.source});
    }
  }
  auto program = std::make_unique<const Program>(std::move(chunks));
  std::vector<Declared> declared = declared_modifiers(values, *program);
  declared.insert(declared.end(), program->declared().begin(), program->declared().end());

  const Origin origin = values.front().source->origin.at(0);
  BookDraft draft = book.source ? read_whole_game(*program, *book.source) : BookDraft(book);
  draft.begin_house();
  for (const std::string_view what : names("game", "add_type", "add_edition")) {
    for (const Entry& call : draft.calls_of(declared, what))
      call.complain(fmt::format("{} {{ }} is for a whole game, which is named by `game`, not by `script`", what));
  }
  read_properties(draft, declared);
  read_rules(draft, declared);
  read_house_values(draft, declared, values);
  draft.finish_part(origin);
  draft.book.plain = book.shared();
  draft.book.house_values.assign(values.begin(), values.end());
  return finished(std::move(program), std::move(draft), origin);
}

}  // namespace rollcall
