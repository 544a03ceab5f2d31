#include "rollcall/study/search/counterexample.h"

#include <algorithm>
#include <utility>

#include "rollcall/engine/rerun.h"
#include "rollcall/input/toml.h"
#include "rollcall/log/episodes.h"
#include "rollcall/study/search/deciding_factors.h"

namespace rollcall {
namespace {

/// The claim of this name, which a game is known to have, as one to be checked.
Claim claim_named(const InvariantSelection& claims, const std::string& name) {
  Claim named = *std::ranges::find(claims.all(), name, &Claim::name);
  named.claimed = true;
  return named;
}

std::optional<Violation> first_breach(const Case& game, const UserInvariants& asked_for, const std::string& invariant) {
  const InvariantSelection claims = asked_for.invariants_on(*game.setup);
  const Claim claim = claim_named(claims, invariant);
  InvariantChecker checker(std::span(&claim, 1), game.opening);
  checker.hear(game.events);
  if (checker.violations().empty()) return std::nullopt;
  return *std::ranges::min_element(checker.violations(), {}, &Violation::seq);
}

bool rules_claim(const Setup& setup, const std::string& invariant) {
  const InvariantSelection claims(setup);
  return std::ranges::any_of(claims.all(),
                             [&](const Claim& claim) { return claim.claimed && claim.name == invariant; });
}

Symptom symptom_of(const std::string& invariant, const UserInvariants& asked_for, const Case& failing) {
  // Under rules that do not claim it, the invariant would break for another reason.
  return [&, claimed = rules_claim(*failing.setup, invariant)](const Case& game) -> std::optional<Seq> {
    if (claimed && !rules_claim(*game.setup, invariant)) return std::nullopt;
    const auto breach = first_breach(game, asked_for, invariant);
    return breach ? std::optional(breach->seq) : std::nullopt;
  };
}

/// Between cases of a size, the one that is quicker to read.
auto length_of_text(const Case& game) {
  return std::pair(CaseSize(game), to_toml(write_scenario(*game.setup, game.opening)).size() + game.events.size());
}

/// Of the games shrunk roughly, so many of the smallest are shrunk in full.
constexpr std::size_t games_polished = 2;

struct ShrinkCandidate {
  Case game;
  std::size_t source = 0;
};

/// Those that still break the invariant when played again, shrunk, and the smallest first.
std::vector<ShrinkCandidate> shrunk(std::span<const ShrinkCandidate> contenders, const std::string& invariant,
                                    const UserInvariants& asked_for, const ShrinkOptions& options) {
  std::vector<ShrinkCandidate> smaller(contenders.size());
  run_in_parallel(contenders.size(), {options.workers.jobs}, [&](std::size_t number) {
    const Symptom symptom = symptom_of(invariant, asked_for, contenders[number].game);
    smaller[number] = {shrink(contenders[number].game, symptom, options).value_or(Case{}), contenders[number].source};
  });
  std::erase_if(smaller, [](const ShrinkCandidate& contender) { return !contender.game.setup; });
  std::ranges::stable_sort(smaller, {},
                           [](const ShrinkCandidate& contender) { return length_of_text(contender.game); });
  return smaller;
}

}  // namespace

std::vector<Violation> first_breaches(const Case& game, const UserInvariants& asked_for) {
  const InvariantSelection claims = asked_for.invariants_on(*game.setup);
  InvariantChecker checker(claims.all(), game.opening);
  std::optional<Rerun> rerun(std::in_place, *game.setup, game.opening, nullptr);
  for_each_order(game.events, [&](std::span<const Event> events) {
    if (rerun && rerun->follow(events)) {
      rerun.reset();
      checker.distrust();
    }
    checker.hear(events);
  });
  std::vector<Violation> first;
  for (const Violation& violation : checker.violations()) {
    if (std::ranges::count(first, violation.invariant, &Violation::invariant) == 0) first.push_back(violation);
  }
  return first;
}

Counterexample as_counterexample(const Case& game, const std::string& invariant, const UserInvariants& asked_for,
                                 const Workers& workers) {
  const std::optional<Violation> breach = first_breach(game, asked_for, invariant);
  if (!breach) throw Bug("a game does not break the invariant that it was made to break");
  return {
      .game = game,
      .violation = *breach,
      .sentence = claim_named(asked_for.invariants_on(*game.setup), invariant).sentence,
      .claimed = rules_claim(*game.setup, invariant),
      .size_at_first = CaseSize(game),
      .factors = workers.stopped() ? Node::table() : deciding_factors(game, symptom_of(invariant, asked_for, game))};
}

std::optional<Counterexample> smallest_counterexample(std::span<const Case> failing, const std::string& invariant,
                                                      const UserInvariants& asked_for, ShrinkOptions options) {
  // A user asks how a thing can come about, and is not answered by a scenario in which it already has.
  options.may_begin_after = !asked_for.is_own(invariant);
  std::vector<ShrinkCandidate> contenders;
  for (std::size_t number = 0; number < failing.size(); ++number) contenders.push_back({failing[number], number});
  for (const bool rough : {true, false}) {
    options.rough = rough;
    contenders = shrunk(contenders, invariant, asked_for, options);
    contenders.resize(std::min(contenders.size(), games_polished));
  }
  if (contenders.empty()) return std::nullopt;

  const auto& [game, source] = contenders.front();
  Counterexample smallest = as_counterexample(game, invariant, asked_for, options.workers);
  smallest.size_at_first = CaseSize(failing[source]);
  smallest.source = source;
  return smallest;
}

std::string from_this_position(const Setup& setup, const Position& position) {
  return "from this position:\n\n" + to_toml(with_lua_files_named(write_scenario(setup, position), setup.rule_set()));
}

}  // namespace rollcall
