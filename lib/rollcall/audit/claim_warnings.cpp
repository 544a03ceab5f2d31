#include "rollcall/audit/claim_warnings.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/lua/source_outline.h"

namespace rollcall {
namespace {

/// As a message names each `Holder` up to `setup`.
constexpr auto holder_names = names("a phase", "an order", "a roll", "a ruling", "a change", "an event", "an item",
                                    "a band", "now()", "a unit or marker", "the set-up");

std::string suggestion_among(std::string_view typed, const Words& known) {
  return suggestion(typed, std::vector<std::string_view>(known.begin(), known.end()));
}

/// Empty unless one is near.
std::string nearest_among(std::string_view typed, const Words& known) {
  std::string ending = suggestion_among(typed, known);
  return ending.ends_with('?') ? ending : "";
}

class ClaimWarningFinder {
 public:
  ClaimWarningFinder(const Source& source, const ClaimReads& reads, const GameWords& words)
      : file_(source.origin), outline_(source.text), reads_(reads), words_(words) {}

  std::vector<Problem> warnings() && {
    check_calls();
    check_functions();
    for (const auto& [where, values] : reads_.keys()) {
      if (values.always_nil()) check_missing(where);
    }
    for (const LuaOutline::Quoted& quoted : outline_.quoted) {
      if (!check_comparison(quoted)) check_spelling(quoted);
    }
    for (const LuaOutline::Numbered& use : outline_.numbered) check_number(use);
    std::vector<Problem> problems;
    for (const auto& [line, message] : warnings_) problems.push_back({file_.at(line), message});
    return problems;
  }

  std::vector<ClaimWarnings::Read> reads() const {
    std::vector<ClaimWarnings::Read> rows;
    for (const auto& [where, values] : reads_.keys()) {
      if (where.holder > Holder::setup) continue;
      if (rows.empty() || rows.back().line != where.line || rows.back().key != where.key)
        rows.push_back({where.line, where.key});
      rows.back().values.add(values);
      for (const LuaOutline::Quoted& quoted : outline_.quoted) {
        if (is_read_for(quoted, where)) rows.back().sought.insert(quoted.text);
      }
    }
    // A table is only the way to its keys.
    std::erase_if(rows, [](const auto& row) { return row.values.was_table && row.values.texts.empty(); });
    return rows;
  }

 private:
  template <class... Args>
  void warn(int line, fmt::format_string<Args...> message, Args&&... args) {
    warnings_.emplace(line, fmt::format(message, std::forward<Args>(args)...));
  }

  void check_calls() {
    const auto names_any = [&](auto... wanted) { return (outline_.names.contains(wanted) || ...); };
    if (!names_any("broken", "assert", "error")) warn(0, "it never calls broken(), so nothing can break it");
    if (reads_.met_premise || reads_.broken) return;
    warn(0, "{}",
         names_any("premise") ? "its premise never arose, so it was never tested"
                              : "it never calls premise(), so nothing shows that it was tested");
  }

  void check_functions() {
    Words hooks_defined;
    for (const LuaOutline::Function& function : outline_.functions) {
      const bool is_hook = std::ranges::count(claim_hooks, function.name) > 0;
      if (is_hook && function.global) {
        if (!hooks_defined.insert(function.name).second)
          warn(function.line, "{} is defined again, and only the last one is called", function.name);
      } else if (!function.called) {
        warn(function.line, "{} is never called{}", function.name,
             is_hook ? ", because it is local"
                     : nearest_among(function.name, Words(claim_hooks.begin(), claim_hooks.end())));
      }
    }
  }

  /// Whether the same line has read the key from something else, which has it.
  bool is_found_elsewhere(const ClaimReads::Where& missed) const {
    return std::ranges::any_of(reads_.keys(), [&](const auto& entry) {
      return entry.first.line == missed.line && entry.first.key == missed.key && !entry.second.always_nil();
    });
  }

  bool is_quoted(std::string_view text) const { return outline_.all_quoted.contains(text); }

  void check_missing(const ClaimReads::Where& where) {
    const auto& [line, key, holder] = where;
    const Words& known = words_.keys_of(holder);
    if (known.contains(key) || is_found_elsewhere(where)) return;
    if (holder == Holder::globals) {
      if (!outline_.variables_set.contains(key)) warn(line, "{} is never given a value{}", key, hint_for_global(key));
    } else if (holder == Holder::kinds) {
      if (is_quoted(key)) warn(line, "no unit is of the kind or type \"{}\"{}", key, suggestion_among(key, known));
    } else if (holder == Holder::ids) {
      if (is_quoted(key)) warn(line, "no unit is called \"{}\"{}", key, nearest_among(key, known));
    } else if (holder == Holder::text) {
      warn(line, "\"{}\" is read from a text, which has no keys; unit(id) gives the unit of that name", key);
    } else if (!outline_.keys_set.contains(key)) {
      warn(line, "{} has no key \"{}\"{}", holder_names.at(index(holder)), key, hint_for_key(key, holder));
    }
  }

  std::string hint_for_global(const std::string& name) const {
    if (words_.all().contains(name)) return fmt::format("; the word is written \"{}\", in quotes", name);
    Words others = outline_.names;
    others.erase(name);
    return nearest_among(name, others);
  }

  std::string hint_for_key(const std::string& key, Holder holder) const {
    for (const Holder other : {Holder::entity, Holder::order, Holder::roll, Holder::ruling, Holder::change}) {
      if (words_.keys_of(other).contains(key)) return fmt::format("; {} has", holder_names.at(index(other)));
    }
    return suggestion_among(key, words_.keys_of(holder));
  }

  static bool is_read_for(const LuaOutline::Quoted& quoted, const ClaimReads::Where& where) {
    const bool on_its_lines =
        std::min(quoted.key_line, quoted.line) <= where.line && where.line <= std::max(quoted.key_line, quoted.line);
    return where.holder <= Holder::setup && where.key == quoted.key && (quoted.key_line == 0 || on_its_lines);
  }

  /// The rules, or the fields, that a comparison is about: those that its line names, or else those that it has met,
  /// if the claim chose them. None if it may be about any.
  Words topics_of(const LuaOutline::Quoted& quoted, const ValuesRead& met) const {
    const char* topic_key = GameData::topic_key(quoted.key);
    Words named;
    if (topic_key == nullptr) return named;
    for (const LuaOutline::Quoted& other : outline_.quoted) {
      if (other.line == quoted.line && other.key == topic_key && other.as_equal) named.insert(other.text);
    }
    const bool were_chosen = std::ranges::all_of(met.topics, [&](const auto& topic) { return is_quoted(topic); });
    return named.empty() && were_chosen ? met.topics : named;
  }

  /// All the words of several sets; none if one of them is not known.
  template <class Range, class Find>
  static std::optional<Words> united(const Range& sources, Find find) {
    Words all;
    for (const auto& source : sources) {
      const Words* words = find(source);
      if (words == nullptr) return std::nullopt;
      all.insert(words->begin(), words->end());
    }
    return sources.empty() ? std::nullopt : std::optional(all);
  }

  /// False if the game does not say which of its rules make rulings.
  bool makes_no_ruling(const std::string& rule) const {
    const Words* rules = words_.values_of(Holder::ruling, "rule");
    const auto has_outcomes = [&](const std::string& id) { return words_.values_under(id) != nullptr; };
    return rules != nullptr && rules->contains(rule) && !has_outcomes(rule) &&
           std::ranges::any_of(*rules, has_outcomes);
  }

  void check_number(const LuaOutline::Numbered& use) {
    if (outline_.keys_set.contains(use.key)) return;
    ValuesRead met;
    for (const auto& [where, values] : reads_.keys()) {
      if (where.line == use.line && where.key == use.key) met.add(values);
    }
    if (use.for_item_zero) {
      if (met.was_table) warn(use.line, "{0} has no item 0; its first is {0}[1]", use.key);
    } else if (!met.numbers && !met.always_nil() && met.topics.empty()) {
      const char* instead = met.was_table ? "a table" : met.texts.empty() ? "true or false" : "a text";
      warn(use.line, "{} is {}, and so is never a number", use.key, instead);
    }
  }

  /// Whether it could tell if the key can be this text.
  bool check_comparison(const LuaOutline::Quoted& quoted) {
    const std::string& key = quoted.key;
    if (key.empty()) return false;
    ValuesRead met;
    std::set<Holder> holders;
    for (const auto& [where, values] : reads_.keys()) {
      if (!is_read_for(quoted, where)) continue;
      met.add(values);
      holders.insert(where.holder);
    }
    // A line that was never reached can still have a slip in it, unless the key is of a table of the claim's own.
    const bool was_reached = !holders.empty();
    if (!was_reached && (quoted.key_line == 0 || outline_.keys_set.contains(key))) return false;
    for (const Holder holder : {Holder::event, Holder::entity}) {
      if (!was_reached && words_.values_of(holder, key) != nullptr) holders.insert(holder);
    }

    const Words topics = topics_of(quoted, met);
    if (const auto possible = united(topics, [&](const std::string& topic) { return words_.values_under(topic); })) {
      if (!possible->contains(quoted.text)) {
        warn(quoted.line, "for {}, {} is never \"{}\"{}", listed(std::vector(topics.begin(), topics.end()), "or"), key,
             quoted.text, suggestion_among(quoted.text, *possible));
      }
      return true;
    }
    if (met.texts.contains(quoted.text)) return true;
    if (key == "rule" && holders == std::set{Holder::ruling} && !outline_.names.contains("items") &&
        makes_no_ruling(quoted.text)) {
      warn(quoted.line, "{} makes no ruling of its own; a ruling may cite it in its items", quoted.text);
      return true;
    }
    if (const auto possible = united(holders, [&](Holder holder) { return words_.values_of(holder, key); })) {
      if (!possible->contains(quoted.text))
        warn(quoted.line, "{} is never \"{}\"{}", key, quoted.text, suggestion_among(quoted.text, *possible));
      return true;
    }
    if (!met.texts.empty() || !met.had_other_than_text() || !met.topics.empty()) return false;
    warn(quoted.line, "{} is not a text, and so is never \"{}\"{}", key, quoted.text,
         met.was_table ? "; a unit's name is its id" : "");
    return true;
  }

  /// For a word that is kept in a variable or a table. One of the claim's own would be there twice.
  void check_spelling(const LuaOutline::Quoted& quoted) {
    constexpr std::size_t shortest_compared = 5;
    const std::string& text = quoted.text;
    const bool is_own = text.find('.') == std::string::npos &&
                        (std::ranges::count(outline_.quoted, text, &LuaOutline::Quoted::text) > 1 ||
                         outline_.names.contains(text) || outline_.keys_set.contains(quoted.key));
    const bool was_met = std::ranges::any_of(
        reads_.keys(), [&](const auto& entry) { return entry.second.texts.contains(text) || entry.first.key == text; });
    if (text.size() < shortest_compared || is_own || was_met || words_.all().contains(text)) return;
    if (const std::string nearest = nearest_among(text, words_.all()); !nearest.empty())
      warn(quoted.line, "\"{}\" is no word of this game{}", text, nearest);
  }

  Origin file_;
  LuaOutline outline_;
  const ClaimReads& reads_;
  const GameWords& words_;
  std::set<std::pair<int, std::string>> warnings_;
};

}  // namespace

ClaimWarnings warnings_on_claim(std::string name, const Source& source, const ClaimReads& reads,
                                const GameWords& words) {
  ClaimWarningFinder reviewer(source, reads, words);
  std::vector<ClaimWarnings::Read> rows = reviewer.reads();
  return {std::move(name), reads.broken, std::move(rows), std::move(reviewer).warnings()};
}

}  // namespace rollcall
