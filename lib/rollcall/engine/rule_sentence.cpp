#include "rollcall/engine/rule_sentence.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "rollcall/core/text.h"

namespace rollcall {
namespace {

constexpr std::size_t not_found = std::string_view::npos;

/// What stands before and after the first `mark`; all of the text and nothing, if there is none.
std::pair<std::string_view, std::string_view> split_once(std::string_view text, char mark) {
  const std::size_t at = text.find(mark);
  return {text.substr(0, at), at == not_found ? std::string_view() : text.substr(at + 1)};
}

/// The first `mark` that is not inside braces.
std::size_t find_outside_braces(std::string_view text, char mark) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (depth == 0 && text[at] == mark) return at;
    if (text[at] == '{') ++depth;
    if (text[at] == '}') --depth;
  }
  return not_found;
}

/// The sentence with `choose(general, particular)` in place of each `[[general|particular]]`.
template <class Choose>
std::string with_wording(std::string_view sentence, Choose choose) {
  std::string text;
  for (std::size_t close = 0; (close = sentence.find("]]")) != not_found; sentence.remove_prefix(close + 2)) {
    const std::size_t open = sentence.rfind("[[", close);
    const std::size_t bar = sentence.find('|', open);
    if (bar > close) {
      text += sentence.substr(0, close + 2);
      continue;
    }
    const auto [general, particular] = split_once(sentence.substr(open + 2, close - open - 2), '|');
    text += sentence.substr(0, open);
    text += choose(general, particular);
  }
  return text.append(sentence);
}

std::string faces_up_to(int highest) {
  if (highest < 1) return "no face";
  return highest == 1 ? "1" : fmt::format("1 {} {}", highest == 2 ? "or" : "to", highest);
}

std::string as_multiplier(Ratio ratio) {
  return ratio.under == 1 ? std::to_string(ratio.over) : fmt::format("{}/{}", ratio.over, ratio.under);
}

/// Fills in placeholders from one rule set.
class Placeholders {
 public:
  explicit Placeholders(const RuleSet& rules) : rules_(&rules) {}

  std::string fill(std::string_view words) const {
    std::string text;
    for (std::size_t open = 0; (open = words.find('{')) != not_found;) {
      text += words.substr(0, open);
      words.remove_prefix(open + 1);
      const std::size_t close = find_outside_braces(words, '}');
      if (close == not_found) throw Bug(fmt::format("a rule's sentence does not close {{{}", words));
      text += text_of(words.substr(0, close));
      words.remove_prefix(close + 1);
    }
    return text.append(words);
  }

 private:
  /// `PATH:STYLE|X=WORDS|Y=WORDS`, of which only the path must be there.
  std::string text_of(std::string_view placeholder) const {
    std::size_t bar = find_outside_braces(placeholder, '|');
    const std::string subject = fill(placeholder.substr(0, bar));
    const auto [path, style] = split_once(subject, ':');
    std::string text = path.find('*') == not_found ? one_value(path, style) : many_values(path, style);
    if (bar == not_found) return text;
    while (bar != not_found) {
      placeholder.remove_prefix(bar + 1);
      bar = find_outside_braces(placeholder, '|');
      const auto [when, words] = split_once(placeholder.substr(0, bar), '=');
      if (style.empty() && when != "*") check_is_option(path, when);
      if (when == text || when == "*") return fill(words);
    }
    return {};
  }

  std::string one_value(std::string_view path, std::string_view style) const {
    const std::string_view value = value_at(path);
    if (style.empty()) return std::string(value);
    if (style == "faces") return faces_up_to(rules_->number(path));
    if (style == "fraction") return as_multiplier(rules_->ratio(path));
    if (style == "list") return fmt::to_string(fmt::join(split_words(value), ", "));
    if (style == "meaning") return std::string(option_of(path, value).meaning);
    const auto [one, many] = split_once(style, '/');
    if (many.empty()) throw unknown_style(path, style);
    return fmt::format("{} {}", value, value == "1" ? one : many);
  }

  std::string many_values(std::string_view pattern, std::string_view style) const {
    if (!style.empty() && style != "names") throw unknown_style(pattern, style);
    const auto [before, after] = split_once(pattern, '*');
    const std::vector<std::string> all = rules_->names_under(before.substr(0, before.rfind('.')));
    if (all.empty()) throw Bug(fmt::format("the rule set has no values {}", pattern));
    std::vector<std::string> items;
    for (const std::string& name : all) {
      const std::string_view value = value_at(fmt::format("{}{}{}", before, name, after));
      if (value == "none" || value == "false" || value == "0") continue;
      items.push_back(style.empty() ? fmt::format("{} {}", name, value) : name);
    }
    if (!style.empty()) return listed(items, "or");
    return items.empty() ? "none" : joined(items, ", ");
  }

  std::string_view value_at(std::string_view path) const {
    const RuleValue* value = rules_->find(path);
    const std::string_view text = value != nullptr ? value->text : former_value(rules_->book(), path);
    if (text.empty()) throw Bug(fmt::format("the rule set has no value {}", path));
    return text;
  }

  const Option& option_of(std::string_view path, std::string_view name) const {
    const std::vector<Option>& options = setting_for(rules_->book(), path)->options;
    const auto option = std::ranges::find(options, name, &Option::name);
    if (option == options.end()) throw Bug(fmt::format("the setting {} has no option {}", path, name));
    return *option;
  }

  /// Words for a misspelt option would otherwise just never appear.
  void check_is_option(std::string_view path, std::string_view name) const {
    const Setting* setting = setting_for(rules_->book(), path);
    if (setting != nullptr && !setting->options.empty()) option_of(path, name);
  }

  static Bug unknown_style(std::string_view path, std::string_view style) {
    return Bug(fmt::format("a rule's sentence cannot give {} as \"{}\"", path, style));
  }

  const RuleSet* rules_;
};

}  // namespace

std::string general_sentence(const Rule& rule) {
  return with_wording(rule.sentence, [](std::string_view general, std::string_view /*particular*/) { return general; });
}

std::string sentence_under(const RuleSet& rules, const Rule& rule) {
  const Placeholders placeholders(rules);
  return with_wording(rule.sentence, [&](std::string_view /*general*/, std::string_view particular) {
    return placeholders.fill(particular);
  });
}

}  // namespace rollcall
