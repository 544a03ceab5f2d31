#include "rollcall/lua/rules/compared_words.h"

#include <algorithm>
#include <map>
#include <set>

#include "rollcall/core/text.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/input/spelling.h"
#include "rollcall/lua/game_data.h"
#include "rollcall/lua/rules/battle.h"
#include "rollcall/lua/source_outline.h"

namespace rollcall::lua_rules {
namespace {

/// By the key that is read: all that it can give.
using WordsByKey = std::map<std::string, std::set<std::string>, std::less<>>;

/// A rule set may add to these, and a script may serve two games. So there only a near miss is an error.
constexpr auto open_keys = names("kind", "class", "terrain");

WordsByKey words_by_key(const Declarations& declared, const Game& game) {
  const Vocabulary& vocabulary = game.vocabulary();
  WordsByKey known;
  known["phase"].insert(vocabulary.phases.begin(), vocabulary.phases.end());
  known["outcome"].insert(vocabulary.words.begin(), vocabulary.words.end());
  known["action"].insert(GameData::actions.begin(), GameData::actions.end());
  for (const RuleInfo& rule : vocabulary.rules) known["rule"].insert(rule.id);
  for (const Verb& verb : game.book().verbs) known["verb"].insert(vocabulary[verb.word]);
  for (const KindInfo& kind : vocabulary.kinds) {
    known["class"].insert(kind.name);
    for (const FieldInfo& field : kind.fields) {
      known["field"].insert(field.name);
      if (!field.choices.empty()) known[field.name].insert(field.choices.begin(), field.choices.end());
    }
  }
  for (const Property& factor : declared.factors) {
    if (!factor.choices.empty()) known[factor.name].insert(factor.choices.begin(), factor.choices.end());
  }

  std::set<std::string>& kinds = known["kind"];
  kinds.insert(game.book().sorts.begin(), game.book().sorts.end());
  kinds.insert(known["class"].begin(), known["class"].end());
  kinds.insert({"order", "ruling", "change"});
  for (std::string& name : terrain_names(declared, *edition_rules(game.book(), "")))
    known["terrain"].insert(std::move(name));
  return known;
}

}  // namespace

void check_compared_words(const Program& program, const Declarations& declared, const Game& game) {
  const WordsByKey known = words_by_key(declared, game);
  Problems problems;
  for (const auto& [is, source] : program.chunks()) {
    const LuaOutline outline(is == Chunk::Is::condition ? plain_punctuation(source.text) : source.text);
    std::set<std::string_view> own;  // The script's own tables may have any word under any key.
    for (const LuaOutline::Quoted& quoted : outline.quoted) {
      if (quoted.key.empty() && quoted.function.empty()) own.insert(quoted.text);
    }
    for (const LuaOutline::Quoted& quoted : outline.quoted) {
      const std::string key = quoted.function == "terrain" ? quoted.function : quoted.key_line > 0 ? quoted.key : "";
      const auto words = known.find(key);
      if (words == known.end() || words->second.contains(quoted.text) || own.contains(quoted.text)) continue;
      std::vector<std::string_view> choices(words->second.begin(), words->second.end());
      std::erase(choices, "");
      const std::string hint = suggestion(quoted.text, choices);
      if (hint.ends_with('?') || std::ranges::count(open_keys, key) == 0)
        problems.add(source.line(static_cast<std::size_t>(quoted.line - 1)),
                     fmt::format("`{}` is never {}{}", key, in_quotes(quoted.text), hint));
    }
  }
  problems.throw_if_any();
}

}  // namespace rollcall::lua_rules
