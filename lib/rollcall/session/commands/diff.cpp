#include "rollcall/session/commands/diff.h"

#include <algorithm>
#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/session/labels.h"

namespace rollcall {
namespace {

/// `--against` names a whole rule set, so a value that was set for the logged game is easily lost sight of.
void note_values_not_kept(Host& host, const RuleSet& own, const RuleSet& other, const RuleOptions& against) {
  if (own.name() != own.edition() || !against.rules) return;
  const SharedRules edition = edition_rules(own.book(), own.edition());
  const SharedRules named = load_rules(own.book(), *against.rules, {}, {}, host.files());
  std::vector<std::string> lost;
  for (const RuleChange& change : changes_between(*edition, own, TableDetail::tables)) {
    const auto is_lost = [&](const RuleDifference& value) {
      const auto text = [&](const RuleSet& rules) {
        return rules.find(value.path) != nullptr ? std::optional(rules.find(value.path)->text) : std::nullopt;
      };
      // A log that is older than a value did not set it.
      return (text(own) || !value.second) && text(other) != value.second && text(other) == text(*named);
    };
    if (std::ranges::any_of(change.values, is_lost)) lost.push_back(change.path);
  }
  if (!lost.empty())
    host.note(
        fmt::format("The game set {} for itself. --against does not keep that; --against-set would.", listed(lost)));
}

}  // namespace

DiffLogsResult answer(Host& host, const DiffLogsRequest& request) {
  OpenedLog first = open_log(host, request.logs[0]);
  OpenedLog second = open_log(host, request.logs[1]);
  DiffLogsResult result{names_of_files(request.logs[0], request.logs[1]),
                        {std::move(first.log), std::move(second.log)}};
  result.found = diff_with_causes(result.logs[0], result.logs[1], {first.setup.get(), second.setup.get()});
  return result;
}

WhatIfResult answer(Host& host, const WhatIfRequest& request) {
  WhatIfResult result{.as_played = read_log(request.log, host.files())};
  const Scenario scenario = playable_scenario(host, result.as_played.header, request.log);
  const RuleSet& own = scenario.setup->rule_set();
  const SharedRules named = open_second_rules(host, own, request.against);
  if (!named) throw UsageError("diff needs a second log, --against or --against-set");
  const SharedRules other = with_own_types(*named, own);
  note_values_not_kept(host, own, *other, request.against);
  result.names = names_of_rules(own, *other, {"as played", "changed"});

  const LongWork work(host);
  WhatIfOptions options = request.options;
  options.progress = [&](std::size_t done) {
    work.show([&] { return fmt::format("{} of {} seeds", with_commas(done), with_commas(options.seeds)); });
  };
  try {
    result.found = what_if(result.as_played, scenario, other, options);
  } catch (const InputError& error) {
    throw InputError(Origin::in(request.log), "cannot be played again: " + error.problems().front().message);
  }
  return result;
}

DiffRulesResult answer(Host& host, const DiffRulesRequest& request,
                       const std::function<void(const DiffRulesResult&)>& so_far) {
  const SharedRules first = open_rules(host, *open_game(host, request.game), request.rules);
  const SharedRules second = open_second_rules(host, *first, request.against);
  if (!second) throw UsageError("diff needs a second rule set: give --against or --against-set");
  const auto search_for = [&](const RuleChange& change) {
    const LongWork work(host);
    SmallestPositionOptions options = request.options;
    options.progress = [&](std::size_t tried) {
      work.show([&] { return fmt::format("{}: {} tried", change.path, counted(tried, "game")); });
    };
    return find_smallest_position(first, second, change, options);
  };

  DiffRulesResult result{{names_of_rules(*first, *second, {first->name(), "changed"}), {first, second}},
                         changes_between(*first, *second, TableDetail::tables)};
  if (so_far) so_far(result);
  for (const RuleChange& change : result.changes) {
    result.revisions.push_back({change, search_for(change)});
    if (so_far) so_far(result);
  }
  return result;
}

}  // namespace rollcall
