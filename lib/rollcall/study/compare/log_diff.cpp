#include "rollcall/study/compare/log_diff.h"

#include <algorithm>
#include <tuple>

#include "rollcall/audit/setup_values.h"
#include "rollcall/core/text.h"
#include "rollcall/log/fold.h"
#include "rollcall/log/wording.h"
#include "rollcall/study/compare/alignment.h"

namespace rollcall {
namespace {

/// Every game has it, and it stands where no other rule applies.
constexpr std::string_view rule_of_last_resort = "turn.sequence";

std::span<const ComparableEvent> comparable_events_in(const ComparableEpisode* passage) {
  return passage != nullptr ? passage->events_compared : std::span<const ComparableEvent>();
}

std::vector<AlignedPair<ComparableEvent>> aligned_outcomes(AlignedPair<ComparableEpisode> episodes) {
  const auto same = [](const ComparableEvent& a, const ComparableEvent& b) {
    return a.dice == b.dice && a.rule.empty() == b.rule.empty() &&
           (!a.dice.empty() || (a.subject == b.subject && a.changes == b.changes));
  };
  const auto akin = [](const ComparableEvent& a, const ComparableEvent& b) {
    return a.subject == b.subject && a.rule.empty() == b.rule.empty() && (a.dice.empty() || b.dice.empty());
  };
  return aligned(comparable_events_in(episodes[0]), comparable_events_in(episodes[1]), same, akin);
}

std::vector<Divergence::Row> rows_of(AlignedPair<ComparableEpisode> episodes) {
  std::vector<Divergence::Row> rows;
  const ComparableEvent nothing;
  for (const auto [a, b] : aligned_outcomes(episodes)) {
    Divergence::Row& row = rows.emplace_back();
    if (a != nullptr) row.events_compared[0] = *a;
    if (b != nullptr) row.events_compared[1] = *b;
    row.differs = !alike(a != nullptr ? *a : nothing, b != nullptr ? *b : nothing);
  }
  return rows;
}

/// The rule of the first ruling from this row on. Of two, that which does something.
std::string rule_from(std::span<const Divergence::Row> rows) {
  for (const auto& [events_compared, differs] : rows) {
    const bool second =
        !events_compared[0] || (events_compared[0]->quiet() && events_compared[1] && !events_compared[1]->quiet());
    if (const std::string& rule = events_compared.at(second ? 1 : 0)->rule; !rule.empty()) return rule;
  }
  return std::string(rule_of_last_resort);
}

/// Names the event and the rule at which a divergence begins. `before` is the first game's last event so far.
void pinpoint(Divergence& divergence, Seq before) {
  const std::span<const Divergence::Row> rows = divergence.rows;
  const bool same_order = divergence.orders[0] == divergence.orders[1];
  const auto first = same_order ? std::ranges::find_if(rows, &Divergence::Row::differs) : rows.begin();
  divergence.rule = divergence.refusal ? std::string(divergence.refusal->rule) : rule_from({first, rows.end()});
  divergence.seq = divergence.begins[0] != Seq{} ? divergence.begins[0] : next(before);
  if (!same_order) return;
  for (auto row = rows.begin(); row != rows.end(); ++row) {
    if (!row->events_compared[0]) continue;
    divergence.seq = row->events_compared[0]->seq;
    if (row >= first) return;
  }
}

std::vector<std::string> phases_in_order(const Header& header) {
  std::vector<std::string> phases;
  for (const PhaseId phase : header.frame.calendar.sequence) phases.push_back(header.vocabulary[phase]);
  return phases;
}

/// Each phase's episodes in both games, in the first game's order of phases.
auto episodes_by_phase(const std::array<ComparableGame, 2>& games) {
  std::vector<std::string> order = phases_in_order(games[0].header);
  std::ranges::move(phases_in_order(games[1].header), std::back_inserter(order));
  std::map<std::tuple<int, Side, std::ptrdiff_t>, std::array<std::span<const ComparableEpisode>, 2>> phases;
  for (std::size_t game = 0; game < games.size(); ++game) {
    for (std::span<const ComparableEpisode> rest = games[game].episodes; !rest.empty();) {
      const Clock clock = rest.front().clock;
      const auto end =
          std::ranges::find_if(rest, [&](const ComparableEpisode& passage) { return passage.clock != clock; });
      const auto rank = std::ranges::find(order, games[game].header.vocabulary[clock.phase]) - order.begin();
      phases[{clock.turn, clock.side, rank}][game] = {rest.begin(), end};
      rest = {end, rest.end()};
    }
  }
  return phases;
}

/// Lines up the episodes of one phase by their orders.
std::vector<AlignedPair<ComparableEpisode>> aligned_episodes(std::array<std::span<const ComparableEpisode>, 2> episodes,
                                                             const Skipped& skipped) {
  const auto same = [&](const ComparableEpisode& a, const ComparableEpisode& b) {
    return a.order == b.order && !skipped.contains(a.seq);
  };
  const auto akin = [&](const ComparableEpisode& a, const ComparableEpisode& b) {
    return a.is_order && b.is_order && !skipped.contains(a.seq);
  };
  return aligned(episodes[0], episodes[1], same, akin);
}

/// A comparable event lasts until the next one's roll, or the next one itself.
Seq last_event_of(const ComparableEvent& compared, const ComparableEpisode& passage) {
  if (&compared == &passage.events_compared.back()) return passage.last;
  const ComparableEvent& following = *std::next(&compared);
  return static_cast<Seq>(index(following.roll > compared.seq ? following.roll : following.seq) - 1);
}

std::vector<Pairing> pairings_of(const std::array<ComparableGame, 2>& games, const Skipped& skipped) {
  std::vector<Pairing> pairings;
  for (const auto& [phase, episodes] : episodes_by_phase(games)) {
    for (const AlignedPair<ComparableEpisode> pair : aligned_episodes(episodes, skipped)) {
      Pairing& pairing = pairings.emplace_back(Pairing{std::get<0>(phase), std::get<1>(phase), std::get<2>(phase)});
      for (const AlignedPair<ComparableEvent> events_compared : aligned_outcomes(pair)) {
        const auto last = [&](std::size_t game) {
          return events_compared[game] != nullptr ? last_event_of(*events_compared[game], *pair[game]) : Seq{};
        };
        pairing.events_compared.push_back({last(0), last(1)});
      }
    }
  }
  return pairings;
}

Divergence divergence_at(AlignedPair<ComparableEpisode> episodes, const std::array<ComparableGame, 2>& games,
                         const Skipped& skipped, Seq before) {
  Divergence divergence{.rows = rows_of(episodes)};
  for (const std::size_t game : {1U, 0U}) {
    if (episodes[game] == nullptr) continue;
    divergence.when = Wording(games[game].header).of(episodes[game]->clock);
    divergence.begins[game] = episodes[game]->seq;
    divergence.orders[game] = episodes[game]->order;
  }
  if (const auto found = skipped.find(divergence.begins[0]); found != skipped.end()) divergence.refusal = found->second;
  pinpoint(divergence, before);
  return divergence;
}

/// What stands on the table as a game opens, by dotted paths.
std::vector<RuleValue> opening_values(const Header& header) {
  std::vector<RuleValue> values;
  for (const Piece& piece : header.frame.pieces) {
    const KindInfo& kind = header.vocabulary[piece.entity.kind];
    for (std::size_t column = 0; column < kind.fields.size(); ++column) {
      const auto field = static_cast<FieldId>(column);
      if (!is_visible(kind, field)) continue;
      values.push_back({piece.name + '.' + kind.fields[column].name,
                        Wording(header).of(piece.entity.kind, field, header.opening.cell(piece.entity, field))});
    }
  }
  for (std::size_t number = 0; number < header.opening.kinds(); ++number) {
    const auto kind = static_cast<Kind>(number);
    if (header.vocabulary[kind].lifetime != Lifetime::marker) continue;
    for (std::size_t row = 0; row < header.opening.rows(kind); ++row) {
      std::string marker = visible_marker(header, kind, header.opening.row({kind, static_cast<std::uint16_t>(row)}));
      if (!marker.empty())
        values.push_back({fmt::format("{}.{}", header.vocabulary[kind].name, row + 1), std::move(marker)});
    }
  }
  return values;
}

std::vector<RuleValue> scenario_values(const Header& header) {
  std::vector<RuleValue> values = opening_values(header);
  std::ranges::move(setup_values(header), std::back_inserter(values));
  return values;
}

std::string place_at_end(const Header& header, const Position& position, Entity piece) {
  const std::vector<FieldInfo>& fields = header.vocabulary[piece.kind].fields;
  const auto found = std::ranges::find(fields, "at", &FieldInfo::name);
  if (found == fields.end()) return {};
  const auto field = static_cast<FieldId>(found - fields.begin());
  return Wording(header).of(piece.kind, field, position.cell(piece, field));
}

std::optional<std::size_t> beginning_among(const LogDiff& diff, const std::array<const Log*, 2>& logs) {
  for (const std::size_t shorter : {0U, 1U}) {
    const auto after_its_end = [&](const Divergence& divergence) {
      return divergence.begins[shorter] == Seq{} &&
             index(divergence.begins[1 - shorter]) > logs[shorter]->events.size();
    };
    if (!diff.same() && std::ranges::all_of(diff.divergences, after_its_end)) return shorter;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Divergence> divergences_of(ComparableGame first, ComparableGame second, const Skipped& skipped) {
  const std::array games{first, second};
  const bool same_sequence = phases_in_order(first.header) == phases_in_order(second.header);
  std::vector<Divergence> divergences;
  Seq before{};
  for (const auto& [phase, episodes] : episodes_by_phase(games)) {
    for (const AlignedPair<ComparableEpisode> pair : aligned_episodes(episodes, skipped)) {
      const auto [a, b] = pair;
      // A bare pass matters only where it alone tells a game that goes on from one that stops.
      const bool counts = (a != nullptr ? a : b)->is_order || (same_sequence && divergences.empty());
      const bool orders_differ = a == nullptr || b == nullptr ? counts : a->order != b->order;
      if (orders_differ || !alike(comparable_events_in(a), comparable_events_in(b)))
        divergences.push_back(divergence_at(pair, games, skipped, before));
      if (a != nullptr) before = a->last;
    }
  }
  return divergences;
}

std::optional<Divergence> opening_divergence(const Header& first, const Header& second) {
  if (first.game == second.game && differences(opening_values(first), opening_values(second)).empty())
    return std::nullopt;
  return Divergence{.rule = std::string(rule_of_last_resort), .when = "the opening position"};
}

std::vector<Fate> fates_of(std::array<const Header*, 2> headers, const std::array<Position, 2>& endings) {
  std::vector<Fate> fates;
  std::map<std::string_view, std::size_t> places;
  for (std::size_t game = 0; game < headers.size(); ++game) {
    const CommonFields fields(headers[game]->vocabulary);
    for (const Piece& piece : headers[game]->frame.pieces) {
      const auto [place, is_new] = places.try_emplace(piece.name, fates.size());
      Fate& fate = is_new ? fates.emplace_back(Fate{piece.name}) : fates[place->second];
      const Status status = fields.status(endings[game], piece.entity);
      fate.status[game] = fields.statuses()[status];
      fate.harm[game] = fields.statuses().harm(status);
      if (fate.harm[game] != Harm::loss) fate.place[game] = place_at_end(*headers[game], endings[game], piece.entity);
    }
  }
  std::erase_if(fates, [](const Fate& fate) { return !fate.status_differs() && fate.place[0] == fate.place[1]; });
  return fates;
}

LogDiff diff_logs(const Log& first, const Log& second, std::array<const Setup*, 2> setups, const Skipped& skipped) {
  const std::array logs{&first, &second};
  std::array<std::vector<ComparableEpisode>, 2> episodes;
  LogDiff diff;
  for (std::size_t game = 0; game < logs.size(); ++game) {
    const Log& log = *logs[game];
    episodes[game] = comparable_episodes_of(log.header, log.events);
    tell_episodes(episodes[game], log.header, setups[game], log.header.opening, log.events);
    diff.endings[game] = final_position(log);
  }
  const std::array<ComparableGame, 2> games{{{first.header, episodes[0]}, {second.header, episodes[1]}}};
  diff.pairings = pairings_of(games, skipped);
  diff.divergences = divergences_of(games[0], games[1], skipped);
  if (const auto opening = opening_divergence(first.header, second.header); !opening) {
    diff.beginning = skipped.empty() ? beginning_among(diff, logs) : std::nullopt;
  } else if (diff.same()) {
    diff.divergences.push_back(*opening);
  }
  diff.fates = fates_of({&first.header, &second.header}, diff.endings);
  if (first.header.game == second.header.game) {
    diff.rules = setups[0] != nullptr && setups[1] != nullptr
                     ? differences(setups[0]->rule_set(), setups[1]->rule_set())
                     : differences(first.header.rule_values, second.header.rule_values);
  }
  diff.setup = differences(scenario_values(first.header), scenario_values(second.header));
  return diff;
}

}  // namespace rollcall
