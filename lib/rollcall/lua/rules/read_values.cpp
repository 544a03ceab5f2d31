#include <algorithm>
#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/engine/rule_paths.h"
#include "rollcall/engine/rule_values.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/spelling.h"
#include "rollcall/input/toml.h"
#include "rollcall/lua/rules/book_draft.h"
#include "rollcall/lua/rules/cells.h"

namespace rollcall::lua_rules {
namespace {

constexpr std::size_t most_values = 2'000;
constexpr auto taken_in_a_rule_set =
    names("name", "extends", "game", "rulebook", "modifier", "script", house_key, "types", "why");

/// A value, or one cell of a table of them.
struct Leaf {
  std::string path;
  Node value;
};

/// A list counts from 1, as the faces of a die do.
void add_leaves(const std::string& path, const Node& node,
                std::vector<Leaf>& leaves) {  // NOLINT(misc-no-recursion): depth is bounded
  if (const auto* list = node.get<Node::List>()) {
    for (std::size_t place = 0; place < list->size(); ++place)
      add_leaves(path_below(path, std::to_string(place + 1)), (*list)[place], leaves);
  } else if (const auto* table = node.get<Node::Table>()) {
    for (const auto& [key, value] : *table) add_leaves(path_below(path, key), value, leaves);
  } else {
    leaves.push_back({path, node});
  }
}

template <class T>
bool any_is(const std::vector<Leaf>& leaves) {
  return std::ranges::any_of(leaves, [](const Leaf& leaf) { return leaf.value.get<T>() != nullptr; });
}

/// Whether it has a list of results under each of some odds, such as `2-1`.
bool has_odds_columns(const Node& table) {
  const auto is_column = [](const Node::Member& member) {
    return parse_ratio(member.key) && member.value.get<Node::List>() != nullptr;
  };
  return table.get<Node::Table>() != nullptr && std::ranges::all_of(*table.get<Node::Table>(), is_column);
}

void put_at(Node& table, std::string_view path, Node value) {
  Node* place = &table;
  for (const std::string_view step : split(path, '.')) place = &(*place)[step];
  *place = std::move(value);
}

bool is_sound_path(std::string_view path) {
  // A row or a column may begin with a digit.
  const auto is_plain_step = [](std::string_view step) {
    return !step.empty() && is_one_word(fmt::format("x{}", step));
  };
  return path.size() <= limits::name_bytes && std::ranges::all_of(split(path, '.'), is_plain_step) &&
         std::ranges::count(path, '.') < limits::nesting / 2;
}

/// Whether one is the other, or a table that holds it.
bool paths_clash(std::string_view one, std::string_view other) {
  while (!one.empty() && !other.empty()) {
    if (!same_word(take_step(one), take_step(other))) return false;
  }
  return true;
}

class ValueReader {
 public:
  ValueReader(BookDraft& draft, std::span<const Declared> all)
      : draft_(draft), editions_(draft.calls_of(all, "add_edition")) {
    Node sequence = Node::list();
    for (const PhaseInfo& phase : draft.book.phases) sequence.push(phase.name);
    put_at(defaults_, "turn.sequence", std::move(sequence));
    draft.book.settings.push_back(
        {"turn.sequence", "turn.sequence", Setting::Type::phases, Standing::stand_in, "The phases of a player turn."});
    for (const Entry& edition : editions_) {
      if (edition["values"]) add_leaves("", *edition["values"].node(), revised_);
    }
  }

  void read_value(const Entry& table) {
    table.allow_only({"name", "default", "text", "rule", "standing", "least", "most", "choices", "reading"});
    const std::string name = table.required("name").name();
    if (name.empty() || !table.required("default")) return;
    std::vector<Leaf> leaves;
    add_leaves(name, *table["default"].node(), leaves);
    Setting setting = setting_for_leaves(table, leaves);
    setting.rule = rule_of(table, name);
    if (table["reading"].flag() && (setting.type != Setting::Type::choice || leaves.size() > 1))
      table.complain("a reading is one word among `choices`");
    if (setting.type == Setting::Type::choice && leaves.front().path == name) {
      if (std::ranges::count(revised_, name, &Leaf::path) > 0) setting.type = Setting::Type::revision;
      if (table["reading"].flag()) setting.type = Setting::Type::reading;
    }
    if (setting.type == Setting::Type::choice && leaves.size() > 1) lend_words(setting);
    if (setting.type == Setting::Type::choice && has_odds_columns(*table["default"].node()))
      return add_odds_table(table, name, std::move(setting));
    for (const Leaf& leaf : leaves) {
      if (!is_free(table, leaf.path)) return;
      setting.path = draft_.keep(leaf.path);
      draft_.book.settings.push_back(setting);
      set_default(setting, leaf);
    }
  }

  void read_types(const std::vector<Entry>& types) {
    if (types.empty()) return;
    std::vector<Setting> settings{{.path = "types.*.symbol",
                                   .type = Setting::Type::choice,
                                   .about = "How its counter is drawn.",
                                   .fallback = "infantry"}};
    for (const std::string_view symbol : names_of(Scene::Symbol{}))
      settings.front().options.push_back({symbol, Standing::stand_in});
    for (const auto* properties : {&draft_.declared.factors, &draft_.declared.fields}) {
      for (const Property& property : *properties) {
        if (!property.of_battle && property.resets == Property::Reset::never && is_plain(property.type))
          settings.push_back(setting_of(property));
      }
    }
    std::vector<std::string_view> keys;
    for (Setting& setting : settings) {
      setting.rule = rule_of_no_other("types", "Each type of unit has its factors.");
      keys.push_back(last_step(setting.path));
      draft_.book.settings.push_back(setting);
    }
    for (const Entry& type : types) {
      type.allow_only(keys, names("name"));
      const std::string name = read_word(type.required("name"));
      if (place_of_word(name, draft_.book.sorts))
        type.complain(fmt::format("the name {} is taken; choose another", in_quotes(name)));
      draft_.book.sorts.push_back(draft_.keep(name));
      for (const Setting& setting : settings) {
        const Entry given = type[last_step(setting.path)];
        if (!name.empty() && (given || !setting.fallback.empty()))
          set_default(setting, {fmt::format("types.{}.{}", name, last_step(setting.path)),
                                given ? *given.node() : setting.fallback});
      }
    }
  }

  void read_editions() {
    std::vector<Edition>& editions = draft_.book.editions;
    if (editions_.empty())
      editions.push_back({"standard", "The rules as the file gives them.", draft_.keep(to_toml(defaults_))});
    for (const Entry& table : editions_) {
      table.allow_only({"name", "text", "values"});
      const std::string name = read_word(table.required("name"));
      if (std::ranges::any_of(editions, [&](const Edition& other) { return same_word(other.name, name); }))
        table.complain(fmt::format("there is already an edition {}", in_quotes(name)));
      if (editions.empty() && table["values"])
        table.complain("the first edition has each value's `default`; give `values` only in later ones");
      Node values = editions.empty() ? defaults_ : Node::Table{{"extends", editions.front().name}};
      for (const Entry& member : table["values"].members()) {
        if (member) add_revised(member, values);
      }
      editions.push_back({draft_.keep(name), draft_.keep(table["text"].text()), draft_.keep(to_toml(values))});
    }
  }

 private:
  /// The results in a table are words of its rule, without being listed again.
  void lend_words(const Setting& setting) {
    const auto rule = std::ranges::find(draft_.declared.rules, setting.rule, &ScriptRule::id);
    if (rule == draft_.declared.rules.end()) return;
    const auto roll = std::ranges::find(draft_.book.modified_rolls, rule->words.front(), &ModifiedRoll::purpose);
    for (const Option& option : setting.options) {
      const Word word = draft_.word(option.name);
      if (std::ranges::count(rule->words, word) > 0) continue;
      rule->words.push_back(word);
      std::ranges::find(draft_.book.outcomes, rule->number, &RuleOutcomes::rule)->words.push_back(word);
      if (roll != draft_.book.modified_rolls.end()) roll->outcomes.push_back(word);
    }
  }

  void add_odds_table(const Entry& table, const std::string& name, Setting setting) {
    if (!is_free(table, name)) return;
    setting.type = Setting::Type::table;
    setting.path = draft_.keep(name);
    for (ModifiedRoll& roll : draft_.book.modified_rolls) {
      if (draft_.text_of(roll.purpose) == setting.rule) roll.effects = {Effect::shift, Effect::times, Effect::plus};
    }
    draft_.book.settings.push_back(std::move(setting));
    put_at(defaults_, name, *table["default"].node());
  }

  std::string_view rule_of_no_other(std::string_view id, std::string_view sentence) {
    if (!draft_.find_rule(id)) draft_.add_rule(id, sentence, Standing::stand_in, Reach::outside);
    return id;
  }

  std::string_view rule_of(const Entry& table, std::string_view name) {
    std::vector<std::string_view> known;
    for (const Rule& rule : draft_.texts->catalogue) known.push_back(rule.id);
    if (table["rule"]) return known[table["rule"].choice(known)];
    const auto place = place_of_word(take_step(name), known);
    return place ? known[*place] : rule_of_no_other("values", "The game has these numbers and tables.");
  }

  Setting setting_for_leaves(const Entry& table, const std::vector<Leaf>& leaves) {
    Setting setting{.standing = table["standing"].choice(Standing::stand_in),
                    .about = draft_.keep(table["text"].text())};
    if (setting.standing == Standing::house || setting.standing == Standing::rulebook)
      table.complain("a game's own value is published, reported, an interpretation or a stand-in");
    std::vector<std::string> choices;
    for (const Entry& choice : table["choices"].items(static_cast<int>(limits::legend_entries)))
      choices.push_back(choice.name());
    if (!table["choices"] && any_is<std::string>(leaves)) {
      for (const Leaf& leaf : leaves) {
        if (const std::string text = as_text(leaf.value).value_or(""); std::ranges::count(choices, text) == 0)
          choices.push_back(text);
      }
    }
    for (std::string& choice : choices) setting.options.push_back({draft_.keep(std::move(choice)), setting.standing});
    if (any_is<bool>(leaves)) setting.type = Setting::Type::flag;
    if (any_is<Decimal>(leaves)) setting.type = Setting::Type::length;
    if (!choices.empty()) setting.type = Setting::Type::choice;
    const int furthest = limits::number / Length::inches(1).hundredths;
    setting.bounds.least = table["least"].number({-furthest, furthest}, -furthest);
    setting.bounds.most = table["most"].number({setting.bounds.least, furthest}, furthest);
    return setting;
  }

  Setting setting_of(const Property& property) {
    Setting setting{.path = draft_.keep("types.*." + property.name),
                    .about = "What a unit of the type has.",
                    .bounds = property.bounds,
                    .may_be_absent = true};
    if (property.type == ValueType::flag) setting.type = Setting::Type::flag;
    if (property.type == ValueType::length) setting.type = Setting::Type::length;
    if (property.type == ValueType::choice) setting.type = Setting::Type::choice;
    for (const std::string& choice : property.choices)
      setting.options.push_back({draft_.keep(choice), Standing::stand_in});
    return setting;
  }

  bool is_free(const Entry& table, const std::string& path) const {
    const std::vector<Setting>& settings = draft_.book.settings;
    if (settings.size() > most_values)
      throw InputError(table.origin(), fmt::format("a game may have at most {} values", most_values));
    std::string_view rest = path;
    if (!is_sound_path(path)) {
      table.complain(fmt::format("{} should be words with dots between, such as \"fire.range\"", in_quotes(path)));
    } else if (place_of_word(take_step(rest), taken_in_a_rule_set) ||
               std::ranges::any_of(settings, [&](const Setting& other) { return paths_clash(other.path, path); })) {
      table.complain(fmt::format("the name {} is taken; choose another", in_quotes(path)));
    } else {
      return true;
    }
    return false;
  }

  /// None, and a problem, for what the setting does not take.
  std::optional<Node> checked(const Setting& setting, const Leaf& leaf) try {
    return read_rule_value(draft_.book, setting, leaf.path, leaf.value);
  } catch (const InputError& error) {
    draft_.problems.add(error);
    return std::nullopt;
  }

  void set_default(const Setting& setting, const Leaf& leaf) {
    if (auto value = checked(setting, leaf)) put_at(defaults_, leaf.path, std::move(*value));
  }

  void add_revised(const Entry& member, Node& values) {
    std::vector<Leaf> leaves;
    const bool is_sequence = member.key() == "turn.sequence";
    is_sequence ? leaves.push_back({"turn.sequence", *member.node()})
                : add_leaves(std::string(member.key()), *member.node(), leaves);
    for (const Leaf& leaf : leaves) {
      if (const Setting* setting = setting_for(draft_.book, leaf.path)) {
        if (auto value = checked(*setting, leaf)) put_at(values, leaf.path, std::move(*value));
        continue;
      }
      std::vector<std::string_view> known;
      for (const Setting& other : draft_.book.settings) known.push_back(other.path);
      member.complain(fmt::format("the game has no value {}{}", in_quotes(leaf.path), suggestion(leaf.path, known)));
    }
  }

  BookDraft& draft_;
  std::vector<Entry> editions_;
  std::vector<Leaf> revised_;
  Node defaults_;
};

}  // namespace

void read_values(BookDraft& draft, std::span<const Declared> all) {
  ValueReader reader(draft, all);
  for (const Entry& table : draft.calls_of(all, "add_value")) reader.read_value(table);
  reader.read_types(draft.calls_of(all, "add_type"));
  reader.read_editions();
}

void read_house_values(BookDraft& draft, std::span<const Declared> all, std::span<const RuleValue> given) {
  std::vector<Property>& values = draft.declared.house_values;
  for (const Entry& table : draft.calls_of(all, "add_value")) {
    table.allow_only({"name", "default", "text", "least", "most"});
    Property value{.name = table.required("name").name(),
                   .bounds{table["least"].number({-limits::number, limits::number}, -limits::number)}};
    value.bounds.most = table["most"].number({value.bounds.least, limits::number}, limits::number);
    value.usual = table.required("default").number(value.bounds);
    if (path_above(value.name) != house_key || !is_one_word(last_step(value.name)) || value.name == house_key)
      table.complain(
          fmt::format(R"(a script's value has a name such as "house.shots", not {})", in_quotes(value.name)));
    if (std::ranges::count(values, value.name, &Property::name) > 0)
      table.complain(fmt::format("there is already a value {}", in_quotes(value.name)));
    values.push_back(std::move(value));
  }
  std::vector<std::string_view> known(values.size());
  std::ranges::transform(values, known.begin(), &Property::name);
  for (const RuleValue& value : given) {
    if (path_above(value.path) != house_key) continue;
    Node table = Node::Table{{value.path, value.text}};
    table[value.path].set_origin(value.source->origin);
    const Entry entry = Entry(table, draft.problems)[value.path];
    const auto declared = std::ranges::find(values, value.path, &Property::name);
    if (declared != values.end()) {
      entry.number(declared->bounds);
    } else {
      entry.complain(
          fmt::format("no script adds the value {}{}", in_quotes(value.path), suggestion(value.path, known)));
    }
  }
}

}  // namespace rollcall::lua_rules
