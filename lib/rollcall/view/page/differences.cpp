#include "rollcall/view/page/differences.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "rollcall/core/text.h"
#include "rollcall/view/json/log.h"
#include "rollcall/view/page/markup.h"

namespace rollcall::page {
namespace {

/// The first row that `diff` marks; if the orders themselves differ, the last of what they set off. Null if none.
const Divergence::Row* first_marked_row(const Divergence& divergence) {
  if (divergence.rows.empty()) return nullptr;
  const std::vector<SideBySide> sides = sides_of(divergence);
  const auto marked = std::ranges::find_if(sides, &SideBySide::differs);
  return marked != sides.end() && marked->row != nullptr ? marked->row : &divergence.rows.back();
}

/// That of the first ruling which a reader can see to differ; empty if the games differ in what was ordered.
std::string rule_of(const Divergence& divergence) {
  if (divergence.refusal) return divergence.rule;
  const Divergence::Row* row = first_marked_row(divergence);
  if (row == nullptr || divergence.orders[0] != divergence.orders[1]) return {};
  return row->events_compared[row->events_compared[0] ? 0 : 1]->rule;
}

std::string values_table(std::string_view title, std::span<const RuleDifference> differences) {
  if (differences.empty()) return {};
  TableRows rows;
  for (const RuleDifference& difference : differences) rows.push_back({{difference.path}, {from_and_to(difference)}});
  return element("h3", title) + table("values", rows);
}

}  // namespace

Differences::Differences(const PageGame& first, const PageGame& second)
    : games_{{first.label, second.label}, {&first.log, &second.log}},
      found_(diff_with_causes(first.log, second.log, {first.setup.get(), second.setup.get()})) {
  Moment reached{};
  for (const Pairing& pairing : pairings()) {
    for (const Moment events_compared : pairing.events_compared) {
      for (const std::size_t game : {0U, 1U}) {
        if (events_compared[game] != Seq{}) reached[game] = events_compared[game];
      }
      for (const std::size_t game : {0U, 1U}) {
        if (events_compared[game] != Seq{}) counterparts_[game][events_compared[game]] = reached[1 - game];
      }
    }
  }
}

std::set<Seq> Differences::marked(std::size_t game) const {
  std::set<Seq> events;
  for (const Divergence& divergence : found_.diff.divergences) {
    for (const auto& [texts, differs, row] : sides_of(divergence)) {
      if (differs && row != nullptr && row->events_compared[game]) events.insert(row->events_compared[game]->seq);
    }
  }
  return events;
}

Differences::Moment Differences::moment_of(const Divergence& divergence) const {
  const Divergence::Row* row = first_marked_row(divergence);
  if (row == nullptr) return {};
  const std::size_t game = row->events_compared[0] ? 0 : 1;
  const auto [own, other] = *counterparts_[game].lower_bound(row->events_compared[game]->seq);
  return game == 0 ? Moment{own, other} : Moment{other, own};
}

std::string Differences::summary() const {
  const LogDiff& diff = found_.diff;
  if (diff.same()) return "The same things happen in both games.";
  std::vector<std::string> sentences;
  if (diff.beginning) {
    sentences.push_back(beginning_sentence(games_, *diff.beginning));
  } else {
    const std::string rule = rule_of(diff.divergences.front());
    sentences.push_back(
        fmt::format("First difference: {}{}.", diff.divergences.front().when, rule.empty() ? "" : " [" + rule + "]"));
  }
  if (!found_.causes.empty() && !found_.causes.front().changes.empty())
    sentences.push_back(causes_sentence(found_.causes.front()));
  sentences.push_back(diff.fates.empty() ? other_fates_sentence(diff)
                                         : counted(diff.fates.size(), "unit ends", "units end") + " differently.");
  if (std::string refused = refusals_sentence(games_, diff); !refused.empty()) sentences.push_back(std::move(refused));
  return joined(sentences, " ");
}

std::string Differences::link_to(const Divergence& divergence) const {
  const Moment moment = moment_of(divergence);
  return fmt::format("<a href='#at={},{}'>{}</a>", index(moment[0]), index(moment[1]),
                     svg::escaped(heading_of(divergence)));
}

std::string Differences::side_by_side(const Divergence& divergence, bool all_rows) const {
  TableRows rows;
  for (const auto& [texts, differs, row] : sides_of(divergence)) {
    if (!differs && !all_rows) continue;
    std::vector<Toned>& cells = rows.emplace_back();
    for (const std::string& text : texts)
      cells.push_back({text.empty() ? "–" : text, differs ? Tone::plain : Tone::faint});
  }
  if (rows.empty()) return {};
  rows.insert(rows.begin(), {{games_.names[0], Tone::strong}, {games_.names[1], Tone::strong}});
  return table("abreast", rows);
}

std::string Differences::first_difference() const {
  const Divergence& first = found_.diff.divergences.front();
  std::string markup = fmt::format("<h3>First difference, at {}</h3>\n", link_to(first));
  for (const Causes& causes : found_.causes) {
    if (!causes.changes.empty()) markup += element("p", causes_sentence(causes), Tone::warning);
    if (!causes.others.empty()) markup += element("p", other_causes_sentence(causes));
  }
  return markup + side_by_side(first, true);
}

std::string Differences::later_differences() const {
  const std::vector<Divergence>& all = found_.diff.divergences;
  std::string refused;
  std::string later;
  for (const Divergence& divergence : all) {
    if (const Verdict& refusal = divergence.refusal) {
      refused += fmt::format("<li>{}<br>{} [{}]</li>\n", link_to(divergence), svg::escaped(refusal->reason),
                             svg::escaped(refusal->rule));
    }
    if (&divergence != &all.front())
      later += fmt::format("<li>{}{}</li>\n", link_to(divergence), side_by_side(divergence, false));
  }
  const auto folded = [](std::string_view id, std::string_view title, std::string_view items) {
    return items.empty()
               ? ""
               : fmt::format("<details id='{}'>{}<ul>{}</ul></details>\n", id, element("summary", title), items);
  };
  return folded("refused", refusals_sentence(games_, found_.diff), refused) +
         folded("later", counted(all.size() - 1, "later difference"), later);
}

std::string Differences::section() const {
  const LogDiff& diff = found_.diff;
  std::string why = values_table("The rules differ", diff.rules) + values_table("The set-ups differ", diff.setup);
  if (const std::string seeds = seeds_sentence(games_); !seeds.empty()) why += element("p", seeds);
  std::string outcome;
  if (diff.same()) {
    why += element("p", sameness_sentence(games_), Tone::good);
  } else {
    why += diff.beginning ? element("p", beginning_sentence(games_, *diff.beginning)) : first_difference();
    outcome = table("fates", fates_table(games_, diff, true)) + element("p", other_fates_sentence(diff));
    if (!diff.beginning) outcome += later_differences();
  }
  return fmt::format(
      "<section id='differences'>\n<h2>How the games differ</h2>\n<div>{}</div>\n<div>{}</div>\n</section>", why,
      outcome);
}

Node Differences::first_moment() const {
  if (found_.diff.same()) return {};
  const Moment moment = moment_of(found_.diff.divergences.front());
  return Node::List{to_node(moment[0]), to_node(moment[1])};
}

Node Differences::counterparts(std::size_t game) const {
  Node::List pairs;
  for (const auto& [own, other] : counterparts_[game]) pairs.emplace_back(Node::List{to_node(own), to_node(other)});
  return pairs;
}

Node::List Differences::refusals() const {
  Node::List all;
  for (const Divergence& divergence : found_.diff.divergences) {
    const Verdict& refusal = divergence.refusal;
    if (!refusal) continue;
    Node::List units;
    const Roster& pieces = games_.logs[0]->header.frame.pieces;
    const Order& order = games_.logs[0]->events.at(index(divergence.begins[0]) - 1).get<Given>()->order;
    const auto name = [&](Entity entity) {
      if (const Piece* piece = pieces.find(entity)) units.emplace_back(pieces.place_of(*piece));
    };
    std::ranges::for_each(order.actors, name);
    for (const Value argument : order.arguments) name(argument.get<Entity>().value_or(Entity{}));
    const Moment moment = moment_of(divergence);
    all.emplace_back(
        Node::Table{{"at", Node::List{to_node(moment[0]), to_node(moment[1])}},
                    {"text", fmt::format("{}: {} [{}]", divergence.orders[0], refusal->reason, refusal->rule)},
                    {"units", std::move(units)}});
  }
  return all;
}

}  // namespace rollcall::page
