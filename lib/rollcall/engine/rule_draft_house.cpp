#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "rollcall/engine/house_settings.h"
#include "rollcall/engine/rule_draft.h"
#include "rollcall/engine/rule_paths.h"
#include "rollcall/input/scalar.h"

namespace rollcall {
namespace {

/// As one step of a path.
std::string without_dots(std::string name) {
  std::ranges::replace(name, '.', '-');
  return name;
}

}  // namespace

void RuleDraft::set_house_rules(const Branch& branch, const Node& given) {
  const bool are_scripts = branch.candidates.front().setting->type == Setting::Type::script;
  const auto* list = given.get<Node::List>();
  for (const Node& item : list != nullptr ? std::span(*list) : std::span(&given, 1))
    are_scripts ? set_script(branch, item) : set_modifier(branch, item);
}

void RuleDraft::set_script(const Branch& branch, const Node& given) {
  const auto* text = given.get<std::string>();
  const bool names_a_file = text != nullptr && !text->empty() && text->find('\n') == std::string::npos;
  descend(branch, names_a_file ? without_dots(std::filesystem::path(*text).stem().string()) : "house", given);
}

void RuleDraft::set_modifier(const Branch& branch, const Node& given) {
  if (given.get<Node::Table>() == nullptr)
    return problems_.add(given.origin(), fmt::format("a [[modifier]] is a table of keys, not {}", describe(given)));
  const Entry id = Entry(given, problems_).required("id");
  const std::string name = id.name();
  if (name.empty()) return;
  if (!given_.insert(path_below(branch.path, without_dots(name))).second)
    return id.complain(fmt::format("two modifiers have the id {}", in_quotes(name)));
  Node keys = given;
  if (name == without_dots(name)) keys.erase(id.key());
  descend(branch, without_dots(name), keys);
}

void RuleDraft::set_house_value(const std::string& path, const Setting& setting, const Node& given) {
  if (copying_) throw InputError(given.origin(), "a modifier or a script is a house rule: put it outside [rulebook]");
  const bool is_script = setting.type == Setting::Type::script;
  Source source = is_script ? read_lua(given, folder_, files_, *input_)
                            : Source{read_rule_value(*book_, setting, path, given), given.origin()};
  put(path, setting, is_script ? script_summary(source.text) : source.text, given.origin());
  values_[path].source = std::make_shared<const Source>(std::move(source));
}

}  // namespace rollcall
