#include "rollcall/engine/rule_values.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <system_error>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/engine/house_rules.h"
#include "rollcall/engine/rule_paths.h"
#include "rollcall/input/glossary.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/spelling.h"
#include "rollcall/input/type_list.h"

namespace rollcall {
namespace {

bool says_none(const Node& given) {
  const auto text = as_text(given);
  return text && place_of_word(trim(*text), names("none", "no", "false", "-"));
}

std::string phases_text(const Rulebook& book, const Entry& entry, Problems& problems) {
  const std::vector<std::string_view> known = phase_names(book);
  std::vector<std::string_view> order;
  for (const Node& item : listed_words(*entry.node())) {
    const std::string typed = as_text(item).value_or("");
    const auto place = place_of_meaning(typed, known, Sense::phase);
    if (!place) {
      problems.add(item.origin(), fmt::format("there is no phase {}{}", describe(item), suggestion(typed, known)));
    } else if (std::ranges::count(order, known[*place]) > 0) {
      problems.add(item.origin(), fmt::format("{} names the phase {} twice", entry.key(), known[*place]));
    } else {
      order.push_back(known[*place]);
    }
  }
  std::vector<std::string> missing(known.begin(), known.end());
  std::erase_if(missing, [&](const std::string& phase) { return std::ranges::count(order, phase) > 0; });
  if (!missing.empty() && problems.empty()) {
    entry.complain(fmt::format("{} must name each phase once; it leaves out {}", entry.key(), listed(missing)));
  }
  return fmt::to_string(fmt::join(order, " "));
}

std::string halves_text(Bounds bounds, const Entry& entry) {
  const Length least{bounds.least * hundredths_in_a_half};
  const Length most{bounds.most * hundredths_in_a_half};
  const std::optional<Length> given = as_length(*entry.node());
  if (given && *given >= least && *given <= most && given->hundredths % hundredths_in_a_half == 0)
    return to_string(*given);
  entry.complain(fmt::format("{} should be a whole number or a half, from {} to {}, not {}", in_quotes(entry.key()),
                             least, most, describe(*entry.node())));
  return {};
}

std::string canonical_text(const Rulebook& book, const Setting& setting, const Entry& entry, Problems& problems) {
  switch (setting.type) {
    case Setting::Type::number: return std::to_string(entry.number(setting.bounds));
    case Setting::Type::length: return to_string(entry.length(setting.bounds));
    case Setting::Type::flag: return entry.flag() ? "true" : "false";
    case Setting::Type::ratio: return to_string(entry.ratio());
    case Setting::Type::halves: return halves_text(setting.bounds, entry);
    case Setting::Type::text: return entry.name();
    case Setting::Type::script:
    case Setting::Type::sentence: return entry.node()->get<bool>() != nullptr ? *as_text(*entry.node()) : entry.text();
    case Setting::Type::multiplier: return to_string(read_multiplier(entry));
    case Setting::Type::phases: return phases_text(book, entry, problems);
    case Setting::Type::names: {
      const std::vector<std::string> given = listed_names(entry);
      return given.empty() ? "none" : joined(given, ", ");
    }
    case Setting::Type::table:
    case Setting::Type::revision:
    case Setting::Type::reading:
    case Setting::Type::choice: break;
  }
  const std::vector<std::string_view> options = option_names(setting);
  return std::string(options.at(entry.choice(options)));
}

SheetRow sheet_row(const Node& given) {
  SheetRow row{given.origin(), {}};
  for (const Node& cell : listed_words(given))
    row.cells.push_back(plain_punctuation(trim(as_text(cell).value_or(describe(cell)))));
  return row;
}

}  // namespace

Ratio read_multiplier(const Entry& entry) {
  const std::optional<Length> number = as_length(*entry.node());
  const int whole = Length::inches(1).hundredths;
  const int common = number ? std::gcd(number->hundredths, whole) : 1;
  const bool is_plain = number && number->hundredths > 0 && number->hundredths / common <= Modified::most_times;
  const std::optional<Ratio> factor =
      is_plain ? Ratio(number->hundredths / common, whole / common) : as_ratio(*entry.node());
  if (factor && std::max(factor->over, factor->under) <= Modified::most_times) return *factor;
  entry.complain(
      fmt::format(R"({} should be a number or a fraction, such as 2, 1.5 or "2/3", with terms from 1 to {}, not {})",
                  in_quotes(entry.key()), Modified::most_times, describe(*entry.node())));
  return {};
}

Source read_lua(const Node& given, const Folder& folder, std::vector<std::filesystem::path>& opened,
                const Files& files) {
  const auto* text = given.get<std::string>();
  if (text == nullptr || text->empty())
    throw InputError(given.origin(), fmt::format("this should be the name of a Lua file, not {}", describe(given)));
  Source source = text->find('\n') != std::string::npos
                      ? Source{*text, given.origin().at(std::max(1, given.origin().line))}
                      : read_text_file(opened.emplace_back(named_file(*text, folder, given.origin(), files)), files);
  if (source.text.size() > limits::script_bytes)
    throw InputError(source.origin.at(0), fmt::format("a script may be at most {} KiB", limits::script_bytes >> 10));
  // However an editor ends the file, it is the same script, and is never taken for a file's name.
  source.text.erase(source.text.find_last_not_of(" \t\n") + 1);
  source.text += '\n';
  return source;
}

std::string read_rule_value(const Rulebook& book, const Setting& setting, std::string_view path, const Node& given) {
  if (setting.may_be_none && says_none(given)) return "none";
  Node holder;
  holder[path] = given;
  Problems problems;
  std::string text = canonical_text(book, setting, Entry(holder, problems)[path], problems);
  problems.throw_if_any();
  return text;
}

std::string_view read_rule_cell(const TableForm& form, std::string_view path, const Node& given) {
  const auto* cell = given.get<std::string>();
  if (const auto result = cell != nullptr ? result_in(*cell, form.results) : std::nullopt) return *result;
  Node holder;
  holder[path] = given;
  Problems problems;
  const std::size_t place = Entry(holder, problems)[path].choice(form.results);
  problems.throw_if_any();
  return form.results.at(place);
}

std::vector<OddsColumn> read_rule_table(const TableForm& form, const Node& given, const Folder& folder,
                                        std::vector<std::filesystem::path>& opened, Remarks& remarks,
                                        const Files& files) {
  if (const auto* list = given.get<Node::List>()) {
    std::vector<SheetRow> rows(list->size());
    std::ranges::transform(*list, rows.begin(), sheet_row);
    return read_combat_table(rows, form, given.origin(), remarks);
  }
  const auto* text = given.get<std::string>();
  if (text == nullptr || text->empty()) {
    throw InputError(given.origin(),
                     fmt::format("a table should be the name of a CSV file, or its rows, not {}", describe(given)));
  }
  if (text->find('\n') != std::string::npos)
    return read_combat_table(parse_csv({*text, given.origin()}), form, given.origin(), remarks);
  const Source file = read_text_file(opened.emplace_back(named_file(*text, folder, given.origin(), files)), files);
  return read_combat_table(parse_csv(file), form, file.origin.at(0), remarks);
}

bool is_sheet(const Node& given) {
  const auto is_text = [](const Node& node) { return node.get<std::string>() != nullptr; };
  const auto* list = given.get<Node::List>();
  return list != nullptr ? !list->empty() && std::ranges::all_of(*list, is_text) : is_text(given);
}

Node read_types(const Node& given, std::span<const std::string_view> keys, const Folder& folder, Remarks& remarks,
                const Files& files) {
  TypeList types(keys, remarks);
  const auto* list = given.get<Node::List>();
  for (const Node& sheet : list != nullptr ? std::span(*list) : std::span(&given, 1)) {
    const std::string& text = *sheet.get<std::string>();
    const bool is_rows = text.find('\n') != std::string::npos;
    types.add(is_rows ? Source{text, sheet.origin()}
                      : read_text_file(named_file(text, folder, sheet.origin(), files), files));
  }
  Node table = std::move(types).finish();
  table.set_origin(given.origin());
  return table;
}

Node::List listed_words(const Node& given) {
  if (const auto* list = given.get<Node::List>()) return *list;
  std::string text = plain_punctuation(as_text(given).value_or(""));
  std::erase_if(text, [](char c) { return c == '[' || c == ']' || c == '"' || c == '\''; });
  Node::List words;
  const bool has_commas = text.find(',') != std::string::npos;
  const std::size_t marks =
      std::ranges::count_if(text, [](char c) { return c == ',' || c == ' ' || c == '\t' || c == '\n'; });
  if (marks > limits::rule_values) throw InputError(given.origin(), "this list is far too long");
  for (const std::string_view word : has_commas ? split(text, ',') : split_words(text)) {
    words.emplace_back(trim(word)).set_origin(given.origin());
  }
  return words;
}

std::vector<std::string> listed_names(const Entry& entry) {
  std::vector<std::string> given;
  if (!entry || says_none(*entry.node())) return given;
  for (const Entry& item : entry.items(limits::own_names)) {
    const std::string text = item.text();
    for (const std::string_view name : split(text, ',')) {
      if (!trim(name).empty()) given.emplace_back(trim(name));
    }
  }
  return given;
}

std::filesystem::path named_file(std::string_view name, const Folder& folder, const Origin& origin,
                                 const Files& files) {
  if (!folder)
    throw InputError(origin, fmt::format("{} names a file, and none may be opened from here", in_quotes(name)));
  std::filesystem::path file = *folder / name;
  if (!files.exists(file)) {
    throw InputError(origin, fmt::format("there is no file \"{}\"", printable(file.string())));
  }
  return file;
}

}  // namespace rollcall
