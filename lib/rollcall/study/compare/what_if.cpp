#include "rollcall/study/compare/what_if.h"

#include <algorithm>
#include <mutex>

#include "rollcall/log/episodes.h"
#include "rollcall/log/fold.h"

namespace rollcall {
namespace {

Divergence refused_scenario(const Refusal& refusal) {
  return {.rule = std::string(refusal.rule), .when = "the scenario", .refusal = refusal};
}

std::optional<Divergence> first_of(std::vector<Divergence> divergences) {
  return divergences.empty() ? std::nullopt : std::optional(std::move(divergences.front()));
}

void mark_guesses(std::span<Divergence> divergences, const Replayed& replayed) {
  for (Divergence& divergence : divergences) {
    for (Divergence::Row& row : divergence.rows) {
      const auto guess =
          row.events_compared[1] ? replayed.guessed.find(row.events_compared[1]->roll) : replayed.guessed.end();
      if (guess != replayed.guessed.end()) row.events_compared[1]->source = guess->second;
    }
  }
}

class WhatIfStudy {
 public:
  WhatIfStudy(const Log& log, const Scenario& scenario, const WhatIfOptions& options)
      : log_(log),
        own_(*scenario.setup),
        options_(options),
        rematch_(scenario.setup, log.events),
        episodes_(comparable_episodes_of(log.header, log.events)) {
    if (const auto divergence = first_divergence(scenario)) {
      throw InputError(fmt::format("at event {} it does not follow from its own rules; `rollcall verify` says more",
                                   index(divergence->seq)));
    }
  }

  WhatIf whole_game(const SharedRules& rules) const {
    const Scenario scenario = opening_under(rules);
    Replayed replayed = rematch_.play(scenario, options_.spare);
    WhatIf result{.log{header_of(*scenario.setup, scenario.opening), std::move(replayed.events)},
                  .refusal = scenario.refusal};
    result.diff = diff_logs(log_, result.log, {&own_, scenario.setup.get()}, replayed.skipped);
    mark_guesses(result.diff.divergences, replayed);
    if (scenario.refusal)
      result.diff.divergences.insert(result.diff.divergences.begin(), refused_scenario(*scenario.refusal));
    if (!result.diff.same()) result.causes.push_back(causes_in_game(result.diff.divergences.front(), *rules));
    if (!replayed.guessed.empty()) result.shares = shares_of(scenario, result.diff.endings[0]);
    return result;
  }

  WhatIf order_by_order(const SharedRules& rules) const {
    const Scenario scenario = opening_under(rules);
    WhatIf result{.log{header_of(*scenario.setup, scenario.opening)}, .refusal = scenario.refusal};
    result.diff.rules = differences(own_.rule_set(), *rules);
    if (scenario.refusal) {
      result.diff.divergences.push_back(refused_scenario(*scenario.refusal));
      result.causes.push_back(causes_in_game(result.diff.divergences.front(), *rules));
    }
    Position position = log_.header.opening;
    for_each_order(log_.events, [&](std::span<const Event> events) {
      Moment moment{events, position, write_scenario(own_, position), comparable_episodes_of(log_.header, events)};
      for (const Event& event : events) apply(event, position);
      judge_again(moment, position, rules, result);
    });
    return result;
  }

 private:
  /// An order of the log with all that it set off, and the position before it.
  struct Moment {
    std::span<const Event> events;
    Position position;
    Node tree;
    std::vector<ComparableEpisode> episodes;
  };

  Scenario opening_under(const SharedRules& rules) const { return rematch_.opening_under(log_.header.opening, rules); }

  std::optional<Divergence> first_divergence(const Scenario& scenario) const {
    if (scenario.refusal) return refused_scenario(*scenario.refusal);
    const Header header = header_of(*scenario.setup, scenario.opening);
    const Replayed replayed = rematch_.play(scenario, options_.spare);
    const auto first = first_of(divergences_of(
        {log_.header, episodes_}, {header, comparable_episodes_of(header, replayed.events)}, replayed.skipped));
    return first ? first : opening_divergence(log_.header, header);
  }

  Causes causes_in_game(const Divergence& divergence, const RuleSet& rules) const {
    return causes_of(divergence, own_.rule_set(), rules,
                     [&](const SharedRules& mix) { return first_divergence(opening_under(mix)); });
  }

  /// The position as other rules would read it from a scenario; or, if they would not, just as it stands.
  Scenario moment_under(const Moment& moment, const SharedRules& rules) const {
    try {
      Scenario scenario = read_scenario(moment.tree, rules);
      scenario.opening.clock = moment.position.clock;
      return scenario;
    } catch (const InputError&) {
      Scenario opening = opening_under(rules);
      // Another script's cells are no position of this one's.
      if (opening.setup->game().vocabulary().kinds != own_.game().vocabulary().kinds) throw;
      return {std::move(opening.setup), moment.position};
    }
  }

  void judge_again(Moment& moment, const Position& after, const SharedRules& rules, WhatIf& result) const {
    const Header& header = result.log.header;
    const Scenario scenario = moment_under(moment, rules);
    const Replayed replayed = rematch_.play_part(scenario, moment.events, options_.spare);
    std::vector<ComparableEpisode> episodes = comparable_episodes_of(header, replayed.events);
    tell_episodes(moment.episodes, log_.header, &own_, moment.position, moment.events);
    tell_episodes(episodes, header, scenario.setup.get(), scenario.opening, replayed.events);
    std::vector<Divergence> found =
        divergences_of({log_.header, moment.episodes}, {header, episodes}, replayed.skipped);
    if (found.empty()) return;

    mark_guesses(found, replayed);
    const Causes causes = causes_of(found.front(), own_.rule_set(), *rules, [&](const SharedRules& mix) {
      const Replayed tried = rematch_.play_part(moment_under(moment, mix), moment.events, options_.spare);
      return first_of(divergences_of({log_.header, moment.episodes},
                                     {header, comparable_episodes_of(header, tried.events)}, tried.skipped));
    });
    result.causes.insert(result.causes.end(), found.size(), causes);
    std::ranges::move(found, std::back_inserter(result.diff.divergences));
    for (Fate& fate : fates_of({&log_.header, &header}, {after, replayed.ending})) {
      if (fate.status_differs() && std::ranges::count(result.diff.fates, fate.name, &Fate::name) == 0)
        result.diff.fates.push_back(std::move(fate));
    }
  }

  Shares shares_of(const Scenario& scenario, const Position& logged) const {
    const Roster& pieces = own_.frame().pieces;
    const CommonFields& fields = own_.game().common_fields();
    Shares shares{.statuses = fields.statuses()};
    for (const Piece& piece : pieces)
      shares.pieces.push_back({piece.name, std::vector<std::size_t>(shares.statuses.size())});
    std::mutex mutex;
    run_in_parallel(options_.seeds, options_.workers, [&](std::size_t seed) {
      const Position ending = rematch_.play(scenario, Seed{seed}).ending;
      const auto as_logged = [&](const Piece& piece) {
        return fields.status(ending, piece.entity) == fields.status(logged, piece.entity);
      };
      const std::scoped_lock lock(mutex);
      for (const Piece& piece : pieces)
        ++shares.pieces[pieces.place_of(piece)].seeds.at(index(fields.status(ending, piece.entity)));
      if (std::ranges::all_of(pieces, as_logged)) ++shares.unchanged;
      if (const auto winner = ending.get(ending::winner); is_over(ending))
        ++(winner ? shares.wins[*winner] : shares.draws);
      ++shares.seeds;
      if (options_.progress) options_.progress(shares.seeds);
    });
    std::erase_if(shares.pieces, [&](const Shares::OfPiece& piece) {
      return piece.seeds.at(index(fields.status(logged, pieces.find(piece.name)->entity))) == shares.seeds;
    });
    return shares;
  }

  const Log& log_;
  const Setup& own_;
  const WhatIfOptions& options_;
  Rematch rematch_;
  std::vector<ComparableEpisode> episodes_;
};

}  // namespace

WhatIf what_if(const Log& log, const Scenario& scenario, const SharedRules& rules, const WhatIfOptions& options) {
  const WhatIfStudy study(log, scenario, options);
  return options.each ? study.order_by_order(rules) : study.whole_game(rules);
}

SharedRules with_own_types(const RuleSet& rules, const RuleSet& own) {
  std::vector<RuleChange> types = changes_between(rules, own, TableDetail::tables);
  std::erase_if(types, [&](const RuleChange& change) {
    const RuleDifference& value = change.values.front();
    const Setting& setting = *setting_for(rules.book(), value.path);
    return value.first || setting.type == Setting::Type::table || setting.is_house();
  });
  return with_changes(rules, own, types);
}

}  // namespace rollcall
