#include "rollcall/view/text/luck.h"

#include <algorithm>
#include <cmath>

#include "rollcall/core/text.h"
#include "rollcall/view/text/odds.h"

namespace rollcall {
namespace {

std::string p_in_words(double p) {
  if (p < 1e-300) return "under 1e-300";
  return p < 0.001 ? fmt::format("{:.3e}", p) : fmt::format("{:.4f}", p);
}

std::string undetectable_bias(const Fairness& fairness) {
  if (!fairness.detectable) return "Not even a die that always showed one face could be reliably detected.";
  return fmt::format(
      "A loaded die could easily go undetected, unless it shows one face about {:.{}f}% of the time or more (a fair "
      "one: {:.1f}%).",
      100 * *fairness.detectable, fairness.rolls < 1000 ? 0 : 1, 100.0 / static_cast<double>(fairness.counts.size()));
}

std::string verdict_on(const Fairness& fairness) {
  if (fairness.verdict == Fairness::Verdict::too_few) {
    return fmt::format("too few rolls for a verdict; the test needs {}. {}",
                       Fairness::least_expected * fairness.counts.size(), undetectable_bias(fairness));
  }
  if (fairness.verdict == Fairness::Verdict::no_sign) return "no sign of bias. " + undetectable_bias(fairness);
  const auto most = std::ranges::max_element(fairness.counts);
  return fmt::format(
      "suspect: fair dice are seldom this uneven. Face {} came up most, {:.1f}% of the time against a fair {:.1f}%.",
      most - fairness.counts.begin() + 1, 100.0 * static_cast<double>(*most) / static_cast<double>(fairness.rolls),
      100.0 / static_cast<double>(fairness.counts.size()));
}

std::string verdict_on(const DieTests& die) {
  if (die.verdict() == die.overall.verdict) return verdict_on(die.overall);
  return fmt::format(
      "suspect: the counts show no bias, but fair dice seldom come in this order. A face repeats far too {}. Either "
      "the dice are not fair, or the faces are not listed as they fell.",
      static_cast<double>(die.order->runs.count) < die.order->expected ? "often" : "seldom");
}

std::string runs_in_words(const RunsTest& test, int sides) {
  const Runs& runs = test.runs;
  std::string words = "The test for runs has too few faces in a known order.";
  if (runs.rolls > 1) {
    const std::string verdict =
        test.verdict == Fairness::Verdict::suspect ? "suspect"
        : test.verdict == Fairness::Verdict::no_sign
            ? "nothing odd"
            : fmt::format("no verdict on under {} rolls", Fairness::least_expected * static_cast<std::uint64_t>(sides));
    words = fmt::format("Runs of one face: {} against {:.1f} expected, the longest {}; exact binomial p {}: {}.",
                        with_commas(runs.count), test.expected, with_commas(runs.longest), p_in_words(test.p), verdict);
  }
  if (runs.left_out == 0) return words;
  return fmt::format("{} It leaves out {} that may have been sorted.", words, counted(runs.left_out, "face"));
}

void print_die(const DieTests& die, Printer& out) {
  const int sides = die.sides;
  const Fairness& overall = die.overall;
  std::vector<std::pair<std::string, Fairness>> tests{{"all", overall}};
  tests.insert(tests.end(), die.by_side.begin(), die.by_side.end());
  tests.insert(tests.end(), die.by_player.begin(), die.by_player.end());
  out.paragraph(fmt::format("d{}, {}: {}", sides, counted(overall.rolls, "roll"), verdict_on(die)), 0,
                die.verdict() == Fairness::Verdict::suspect ? Tone::bad : Tone::plain);
  std::vector<std::vector<Toned>> rows{{{"face", Tone::faint}}};
  for (int face = 1; face <= sides; ++face) rows.back().push_back({std::to_string(face), Tone::faint});
  for (const char* heading : {"rolls", "chi-square", "p"}) rows.back().push_back({heading, Tone::faint});
  for (const auto& [whose, fairness] : tests) {
    std::vector<Toned>& row = rows.emplace_back(1, Toned{whose});
    for (const std::uint64_t count : fairness.counts) row.push_back({std::to_string(count)});
    row.push_back({std::to_string(fairness.rolls)});
    row.push_back({fmt::format("{:.4f}", fairness.test.statistic)});
    row.push_back({p_in_words(fairness.test.p) + (fairness.verdict == Fairness::Verdict::too_few ? " (rough)" : "")});
  }
  out.table(rows, 2);
  for (const auto& [whose, fairness] : std::span(tests).subspan(1)) {
    if (fairness.rolls != overall.rolls) out.paragraph(fmt::format("{}: {}", whose, verdict_on(fairness)), 2);
  }
  if (die.order) out.paragraph(runs_in_words(*die.order, sides), 2);
}

void print_results(const Luck& luck, Printer& out) {
  if (luck.results.empty()) return;
  std::vector<std::vector<Toned>> rows{
      {{}, {"roll", Tone::faint}, {"result", Tone::faint}, {"dice", Tone::faint}, {"expected", Tone::faint}}};
  const Luck::Result* last = nullptr;
  for (const auto& [result, tally] : luck.results) {
    const bool same_side = last != nullptr && last->side == result.side;
    rows.push_back({{same_side ? "" : result.side},
                    {same_side && last->purpose == result.purpose ? "" : result.purpose},
                    {result.outcome},
                    {with_commas(tally.happened)},
                    {fmt::format("{:.2f}", tally.expected)}});
    last = &result;
  }
  out.say("\nResults against expectation\n", Tone::strong);
  out.table(rows, 2);
}

void print_gains(const Luck& luck, bool name_files, Printer& out) {
  if (!luck.losses.empty() || luck.unweighed > 0) out.say("\nWho gained\n", Tone::strong);
  for (const auto& [side, lost] : luck.losses) {
    const double beyond = static_cast<double>(lost.happened) - lost.expected;
    out.paragraph(
        fmt::format("{} lost {} to the dice, against {:.2f} expected: {:.2f} {}.", side, counted(lost.happened, "unit"),
                    lost.expected, std::abs(beyond), beyond > 0 ? "more" : "fewer"),
        2);
  }
  if (luck.unweighed > 0)
    out.paragraph(fmt::format("That leaves out {} too large to work out exactly.", counted(luck.unweighed, "attack")),
                  2);
  if (!luck.swings.empty()) out.say("\nThe rolls that mattered most\n", Tone::strong);
  std::vector<std::vector<Toned>> rows;
  for (const Swing& swing : luck.swings) {
    rows.push_back(
        {{fmt::format("{:.2f} to {}", swing.units, swing.gainer)},
         {fmt::format("{}event {}, {}, rolled {}: {} {}, with a chance of loss of {}",
                      name_files ? swing.file + ", " : "", index(swing.seq), swing.what, joined(swing.faces, ", "),
                      swing.piece, swing.destroyed ? "was lost" : "survived", readable(swing.chance_of_loss))}});
  }
  out.table(rows, 2, true);
}

}  // namespace

void print_luck(const Luck& luck, bool name_files, Printer& out) {
  if (luck.dice.empty()) return out.line("No dice were rolled.");
  for (const DieTests& die : luck.test()) {
    if (die.sides != luck.dice.begin()->first) out.line();
    print_die(die, out);
  }
  if (luck.tests() > 1 || luck.seeded > 0) out.line();
  if (const std::size_t tests = luck.tests(); tests > 1) {
    out.paragraph(
        fmt::format("These are {} tests, so a die is called suspect only if its p is under 0.05 / {}.", tests, tests));
  }
  if (luck.seeded > 0)
    out.paragraph(fmt::format("{} came from a seed, and {} from a table.", counted(luck.seeded, "face"),
                              with_commas(luck.thrown)));
  print_results(luck, out);
  print_gains(luck, name_files, out);
}

}  // namespace rollcall
