#include "rollcall/view/text/prove.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/session/labels.h"
#include "rollcall/view/text/check.h"
#include "rollcall/view/text/claim_warnings.h"

namespace rollcall {
namespace {

std::string values_in_words(const Varying& varying) {
  return fmt::format("{} = {}", varying.key, listed(varying.values, "or"));
}

std::string plural_of_list(const std::string& key) {
  if (key == "aircraft") return key;
  return key.ends_with('y') ? key.substr(0, key.size() - 1) + "ies" : key + 's';
}

std::string choice_in_words(const AllBattles::Choice& choice) {
  std::string words =
      fmt::format("Up to {} in all, of either side: {}",
                  counted(static_cast<std::uint64_t>(choice.most), choice.key, plural_of_list(choice.key)),
                  listed(choice.kinds, "or"));
  for (const Varying& factor : choice.factors) words += fmt::format("; {}", values_in_words(factor));
  return words + '.';
}

std::string inches_in_words(Length length) {
  return fmt::format("{} inch{}", length, length == Length::inches(1) ? "" : "es");
}

void add_battles(const ProveResult::Bounds& bounds, std::vector<std::string>& sentences) {
  std::ranges::transform(bounds.choices, std::back_inserter(sentences), choice_in_words);
  sentences.emplace_back("All other factors are those of rollcall's own counters.");
  const auto [across, down] = bounds.map;
  if (bounds.board == AllBattles::Board::hexes)
    sentences.push_back(fmt::format("Every legal placing on {} by {} clear hexes.", across, down));
  if (bounds.board == AllBattles::Board::table)
    sentences.push_back(fmt::format("Every legal placing on a bare table of {} by {} inches, on a grid of {}.", across,
                                    down, inches_in_words(bounds.grid_of_setups)));
}

void add_what_is_left_out(const Proof& proof, std::vector<std::string>& sentences) {
  const OrdersLeftOut& orders = proof.left_out;
  if (orders.grid)
    sentences.push_back(fmt::format("Orders name only points on a grid of {}.", inches_in_words(*orders.grid)));
  if (orders.has_paths)
    sentences.emplace_back("No move that names several places; a path is tried only as several moves.");
  if (!orders.sampled_verbs.empty())
    sentences.push_back(fmt::format("Only a sample of the orders to {}.",
                                    listed(std::vector(orders.sampled_verbs.begin(), orders.sampled_verbs.end()))));
  if (orders.has_large_groups)
    sentences.push_back(
        fmt::format("Where a side has over {} units, a group is tried only if it can act without its last member.",
                    EveryOrder::most_in_all_groups));
  if (proof.has_sampled_faces)
    sentences.emplace_back(
        "Large pools of dice give every result, but only with their lowest faces and their highest.");
  sentences.emplace_back("No umpire's orders, and none on the players' word unless the rules need it.");
}

std::string depth_in_words(const Proof& proof) {
  if (!proof.size.depth) return "it is sure of nothing yet";
  if (proof.size.depth == 0) return "it holds in every game in which the players only pass";
  return fmt::format("it holds in every game of up to {}",
                     counted(static_cast<std::uint64_t>(*proof.size.depth), "order"));
}

std::string why_unfinished(const ProveResult& result, const Printer& out) {
  const bool is_full = result.proof.end == Proof::End::no_room;
  const std::string_view reason = is_full              ? "The memory was full"
                                  : result.interrupted ? "It was interrupted"
                                                       : "The time ran out";
  const std::string_view more = is_full ? " or more --memory" : " or more --time";
  return fmt::format("{}. Give smaller bounds{}.", reason, out.is_command_line() && !result.interrupted ? more : "");
}

std::string names_in_words(const ProveResult& result, std::span<const std::string> invariants) {
  return result.asked_for.empty() ? "what these rules promise" : listed(invariants);
}

/// For the invariants that are not broken.
void print_proof_verdict(const ProveResult& result, Printer& out) {
  const Proof& proof = result.proof;
  std::vector<std::string> unbroken;
  std::vector<std::string> untested;
  for (const auto& [invariant, premises] : proof.subjects) {
    if (std::ranges::any_of(proof.found, [&name = invariant](const Counterexample& found) {
          return found.violation.invariant == name;
        }))
      continue;
    unbroken.push_back(invariant);
    if (premises == 0) untested.push_back(invariant);
  }
  if (unbroken.empty() || proof.end == Proof::End::all_found)
    return out.line(Tone::bad, "Broken, within these bounds:");
  if (proof.end != Proof::End::no_more_positions) {
    out.paragraph(fmt::format("Unfinished: {}. So far, {}.", names_in_words(result, unbroken), depth_in_words(proof)),
                  0, Tone::warning);
    return out.paragraph(why_unfinished(result, out) + " The bounds were:");
  }
  out.paragraph(
      fmt::format("Proved: {}, within these bounds{}", names_in_words(result, unbroken), untested.empty() ? ":" : "."),
      0, Tone::good);
  if (!untested.empty())
    out.paragraph(fmt::format("But {} had nothing to judge within them. The bounds:", listed(untested)), 0,
                  Tone::warning);
}

}  // namespace

std::vector<std::string> bounds_in_words(const ProveResult& result) {
  const ProveResult::Bounds& bounds = result.bounds;
  std::vector<std::string> sentences{
      fmt::format("{}, rules {}.", result.rules->book().title, short_name_of(*result.rules))};
  bounds.scenario ? sentences.push_back(fmt::format("From the opening position of {}.", *bounds.scenario))
                  : add_battles(bounds, sentences);
  for (const Varying& varying : bounds.varied) sentences.push_back(fmt::format("With {}.", values_in_words(varying)));
  sentences.push_back(fmt::format("{}, with every legal order and every fall of the dice, but for what follows.",
                                  counted(static_cast<std::uint64_t>(bounds.turns), "turn")));
  add_what_is_left_out(result.proof, sentences);
  return sentences;
}

void print_proof(const ProveResult& result, Printer& out) {
  for (const Counterexample& found : result.proof.found) print_counterexample(found, std::nullopt, out);
  print_proof_summary(result, out);
}

void print_proof_summary(const ProveResult& result, Printer& out) {
  const Proof& proof = result.proof;
  print_proof_verdict(result, out);
  for (const std::string& sentence : bounds_in_words(result)) out.paragraph(sentence, 2);
  out.paragraph(fmt::format("{}, {}, {}.", counted(proof.size.openings, "set-up"),
                            counted(proof.size.positions, "position"), counted(proof.size.steps, "step")),
                0, Tone::faint);
  if (!proof.unprovable.empty())
    out.paragraph(fmt::format("Left out, since they do not say what they remember: {}.", listed(proof.unprovable)), 0,
                  Tone::warning);
  for (const ClaimWarnings& warnings : result.claim_warnings) print_claim_warnings(warnings, out);
}

}  // namespace rollcall
