#include "rollcall/view/text/judge.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/view/text/account.h"
#include "rollcall/view/text/citations.h"
#include "rollcall/view/text/odds.h"
#include "rollcall/view/text/stand_ins.h"

namespace rollcall {
namespace {

std::string any_of_these(const Alternatives& alternatives, std::string_view conjunction = "or") {
  std::vector<std::string> quoted;
  for (const std::string& alternative : alternatives) quoted.push_back("`" + alternative + "`");
  return listed(quoted, conjunction);
}

std::string_view consequence_of(const Fault& fault, bool has_dice) {
  switch (fault.kind) {
    case Fault::Kind::scenario: return "The scenario itself breaks a rule. The orders are judged as if it did not.";
    case Fault::Kind::order:
      return has_dice ? "The order is illegal, and is skipped with its dice." : "The order is illegal, and is skipped.";
    case Fault::Kind::surplus: return "The spare dice are ignored; the rest is valid.";
    case Fault::Kind::missing:
    case Fault::Kind::forgotten: break;
  }
  return "Nothing is rolled in its place, so its result is unknown.";
}

std::string count_of_faults(const OrderReview& review) {
  const auto count = [&](std::initializer_list<Fault::Kind> kinds) {
    return static_cast<std::uint64_t>(std::ranges::count_if(
        review.faults, [&](const Fault& fault) { return std::ranges::count(kinds, fault.kind) > 0; }));
  };
  std::vector<std::string> parts;
  if (count({Fault::Kind::scenario}) > 0) parts.emplace_back("the scenario is illegal");
  if (const auto orders = count({Fault::Kind::order}); orders > 0)
    parts.push_back(counted(orders, "order is", "orders are") + " illegal");
  if (const auto open = count({Fault::Kind::missing, Fault::Kind::forgotten}); open > 0)
    parts.push_back(counted(open, "roll is", "rolls are") + " missing or forgotten");
  if (count({Fault::Kind::surplus}) > 0) parts.emplace_back("more dice were thrown than the rules ask for");
  return parts.empty() ? "every order is legal, and no die is missing or spare" : listed(parts);
}

class JudgementPrinter {
 public:
  JudgementPrinter(const Scenario& scenario, const Judgement& judgement, Printer& out)
      : scenario_(scenario),
        setup_(*scenario.setup),
        header_(header_of(setup_, scenario.opening)),
        judgement_(judgement),
        review_(judgement.review),
        out_(out) {}

  void print() {
    print_heading(header_, &setup_, out_);
    verdict();
    stand_ins();
    slips();
    if (!review_.faults.empty()) section("Faults");
    for (std::size_t number = 0; number < review_.faults.size(); ++number)
      fault(review_.faults[number], judgement_.cures[number]);
    units();
    readings();
    warnings();
    legal_game();
  }

 private:
  void section(std::string_view title) {
    out_.line();
    out_.line(Tone::strong, "{}", title);
  }
  const std::string& name(Entity piece) const { return header_.frame.pieces[piece].name; }
  const Statuses& statuses() const { return setup_.game().statuses(); }
  const StatusOdds& status_odds_of(const std::vector<StatusOdds>& all, Entity piece) const {
    return all[header_.frame.pieces.place_of(header_.frame.pieces[piece])];
  }
  bool has_changed(const StatusOdds& status_odds) const {
    return status_odds.certain() != setup_.game().common_fields().status(scenario_.opening, status_odds.piece);
  }
  std::string fate(const StatusOdds& status_odds) const {
    return fmt::format("{} is {}{}", name(status_odds.piece),
                       status_odds.certain() ? "" : "open: ", in_words(status_odds));
  }

  void verdict() {
    const bool wrong = std::ranges::any_of(judgement_.claims, &ClaimedStatus::wrong);
    out_.line();
    out_.paragraph(verdict_of(judgement_), 0, wrong || !review_.faults.empty() ? Tone::bad : Tone::good);
    if (review_.status_odds.empty()) claims_against_samples();
    for (const StatusOdds& status_odds : review_.status_odds) {
      const ClaimedStatus* claim = judgement_.claim_on(status_odds.piece);
      if (claim == nullptr && (!judgement_.claims.empty() || !has_changed(status_odds))) continue;
      out_.paragraph(fate(status_odds) + (claim != nullptr ? against_claim(*claim, status_odds) : "") + ".", 2);
    }
    if (!review_.still_to_come.empty())
      out_.paragraph(fmt::format("That is not all: {}.", review_.still_to_come), 2, Tone::warning);
  }

  std::string against_claim(const ClaimedStatus& claim, const StatusOdds& status_odds) const {
    const std::string_view status = statuses()[claim.status];
    if (!claim.wrong)
      return status_odds.certain() ? ", as claimed" : fmt::format("; {}, as claimed, is possible but unproved", status);
    std::string text = fmt::format(", not {} as claimed", status);
    if (claim.lapse) {
      text += fmt::format(". It was {}, but that ended in {}, which line {} played", status,
                          Wording(header_).of(claim.lapse->clock), claim.lapse->line.line);
    }
    if (!claim.right_under.empty()) text += ". The players would be right under " + any_of_these(claim.right_under);
    if (!claim.right_alone_under.empty()) {
      text += fmt::format(". It is {} under {}, but another unit's claimed status is wrong there", status,
                          any_of_these(claim.right_alone_under));
    }
    return text;
  }

  void claims_against_samples() {
    for (const ClaimedStatus& claim : judgement_.claims) {
      const Roster& pieces = header_.frame.pieces;
      const bool seen = review_.sampled[pieces.place_of(pieces[claim.piece])].contains(claim.status);
      out_.paragraph(
          seen ? fmt::format("{} may be {}, as claimed; that is unproved.", name(claim.piece), statuses()[claim.status])
               : fmt::format("{} is not {} in any of {} ways in which the open dice were tried; that is no proof.",
                             name(claim.piece), statuses()[claim.status], ways_sampled),
          2);
    }
  }

  void stand_ins() {
    if (judgement_.stand_ins) return print_stand_ins(*judgement_.stand_ins, out_);
    out_.line();
    out_.paragraph("Too many dice are open to find which stand-ins this depends on.");
  }

  void slips() {
    if (!judgement_.mended.slips.empty()) section("Slips in the typing");
    for (const Slip& slip : judgement_.mended.slips) {
      out_.line(Tone::warning, "  {}", slip.origin.locate(slip.typed));
      out_.paragraph(slip.advice + ":", 4);
      out_.line(Tone::strong, "      {}", slip.mend);
    }
    if (!judgement_.mended.slips.empty())
      out_.paragraph("The ruling is for the corrected text. If the table really played as typed, each slip is a fault.",
                     2);
  }

  void fault(const Fault& fault, const Alternatives& cures) {
    const std::vector<Line>& lines = judgement_.mended.script.lines;
    const Line* line = fault.place >= 1 && fault.place <= lines.size() ? &lines[fault.place - 1] : nullptr;
    const std::string where = fault.refusal.origin.locate(line != nullptr ? to_string(*line, setup_) : "");
    out_.line(Tone::warning, "  {}", trim(where));
    out_.paragraph(fmt::format("{} [{}]", fault.refusal.reason, fault.refusal.rule), 4);
    if (const auto rule = header_.vocabulary.rule(fault.refusal.rule)) {
      const RuleInfo& info = header_.vocabulary[*rule];
      const Standing of_detail = header_.rulebook.standing(info.id, fault.refusal.detail);
      const std::string detail = of_detail > info.standing ? fmt::format("; this detail, {}", name_of(of_detail)) : "";
      out_.paragraph(fmt::format("The rule ({}{}): {}", name_of(info.standing), detail, info.sentence), 4);
    }
    out_.paragraph(consequence_of(fault, line != nullptr && !line->faces.empty()), 4);
    if (!cures.empty()) {
      const bool other_dice = std::ranges::all_of(
          cures, [&](const std::string& cure) { return std::ranges::count(judgement_.with_other_dice, cure) > 0; });
      out_.paragraph(fmt::format("It would be {} under {}{}.", fault.kind == Fault::Kind::order ? "legal" : "right",
                                 any_of_these(cures), other_dice ? ", but not with these dice" : ""),
                     4);
    } else if (fault.kind != Fault::Kind::forgotten && !review_.status_odds.empty()) {
      out_.paragraph("No other reading, switch or edition was found to make it right.", 4);
    }
  }

  void units() {
    std::vector<std::vector<Toned>> rows{{{},
                                          {"by the rules"},
                                          {judgement_.claims.empty() ? "" : "claimed"},
                                          {judgement_.before_dice.empty() ? "" : "its chances before the dice"}}};
    std::vector<std::string> untouched;
    for (const StatusOdds& status_odds : review_.status_odds) {
      const ClaimedStatus* claim = judgement_.claim_on(status_odds.piece);
      const StatusOdds* before =
          judgement_.before_dice.empty() ? nullptr : &status_odds_of(judgement_.before_dice, status_odds.piece);
      if (claim == nullptr && !has_changed(status_odds) && (before == nullptr || before->certain())) {
        untouched.push_back(name(status_odds.piece));
        continue;
      }
      const auto status = status_odds.certain();
      rows.push_back(
          {{name(status_odds.piece)},
           {in_words(status_odds), tone_of(status ? statuses().harm(*status) : Harm::none)},
           {claim == nullptr ? "" : fmt::format("{}{}", statuses()[claim->status], claim->wrong ? " (wrong)" : "")},
           {before == nullptr ? "" : in_words(*before) + (before->certain() ? " for certain" : "")}});
    }
    if (review_.status_odds.empty()) return;
    section("Units");
    if (rows.size() > 1) out_.table(rows, 2, true);
    if (!untouched.empty()) out_.paragraph(fmt::format("Unchanged: {}.", listed(untouched)), 2);
  }

  void readings() {
    if (judgement_.readings_tried.empty() && judgement_.readings_untried.empty()) return;
    section("Other readings");
    const std::string every = judgement_.readings_untried.empty() ? "every reading" : "every reading tried";
    if (judgement_.other_readings.empty()) {
      out_.paragraph(fmt::format("The ruling is the same under {} ({}, one at a time).", every,
                                 counted(judgement_.readings_tried.size(), "other")),
                     2);
    } else {
      for (const StatusOdds& status_odds : review_.status_odds) survival(status_odds, every);
    }
    for (const OtherReading& other_reading : judgement_.other_readings) {
      std::vector<std::string> changes;
      for (const StatusOdds& status_odds : other_reading.status_odds) changes.push_back(fate(status_odds));
      if (other_reading.clears_faults) changes.emplace_back("a fault above disappears");
      for (const Fault& fault : other_reading.new_faults)
        changes.push_back(
            fmt::format("at line {}, {} [{}]", fault.refusal.origin.line, fault.refusal.reason, fault.refusal.rule));
      out_.paragraph(fmt::format("Under `{}`: {}.", other_reading.reading, joined(changes, "; ")), 2);
    }
    if (!judgement_.readings_untried.empty()) {
      out_.paragraph(fmt::format("These dice cannot settle it under {}.", any_of_these(judgement_.readings_untried)),
                     2);
    }
  }

  void survival(const StatusOdds& status_odds, std::string_view every) {
    Alternatives against;
    for (const OtherReading& other_reading : judgement_.other_readings) {
      if (std::ranges::count(other_reading.status_odds, status_odds.piece, &StatusOdds::piece) > 0)
        against.push_back(other_reading.reading);
    }
    if (against.empty() && judgement_.claim_on(status_odds.piece) == nullptr && !has_changed(status_odds)) return;
    const std::string holds =
        status_odds.certain() ? fate(status_odds) : name(status_odds.piece) + " has the same odds";
    out_.paragraph(
        fmt::format("{} under {}{}.", holds, every, against.empty() ? "" : " but " + any_of_these(against, "and")), 2);
  }

  void warnings() {
    const std::vector<std::string> cautions = cautions_on(header_, judgement_);
    if (review_.warnings.empty() && cautions.empty()) return;
    section("Warnings");
    for (const Problem& warning : review_.warnings)
      out_.paragraph(warning.origin.locate(warning.message), 2, Tone::warning);
    for (const std::string& caution : cautions) out_.paragraph(caution, 2, Tone::warning);
  }

  void legal_game() {
    if (std::ranges::none_of(review_.events, [](const Event& event) { return event.get<Ruling>() != nullptr; })) return;
    section(review_.open_from ? fmt::format("The legal game, up to the open roll at line {}", review_.open_from->line)
                              : "The legal game");
    Narrator(header_, &setup_, out_).hear(review_.events);
  }

  const Scenario& scenario_;
  const Setup& setup_;
  Header header_;
  const Judgement& judgement_;
  const OrderReview& review_;
  Printer& out_;
};

}  // namespace

std::string verdict_of(const Judgement& judgement) {
  const bool wrong = std::ranges::any_of(judgement.claims, &ClaimedStatus::wrong);
  const std::string_view result = judgement.review.still_to_come.empty()
                                      ? "the table's result is not valid; "
                                      : "the table's result is not reached by the orders so far; ";
  const std::size_t slips = judgement.mended.slips.size();
  const std::string mended = slips == 0 ? "" : fmt::format(", with {} in the typing corrected", counted(slips, "slip"));
  return fmt::format("Ruling{}: {}{}.", mended, wrong ? result : "", count_of_faults(judgement.review));
}

std::vector<std::string> cautions_on(const Header& header, const Judgement& judgement) {
  RuleCitations grounds(header);
  for (const std::vector<Event>* events : {&judgement.review.events, &judgement.open_play}) {
    for (const Event& event : *events) {
      // Bookkeeping that befalls nobody is no ground for a verdict.
      if (const auto* ruling = event.get<Ruling>(); ruling == nullptr || ruling->subject) grounds.add(event);
    }
  }
  for (const Fault& fault : judgement.review.faults) grounds.add(fault.refusal);
  return grounds.warnings();
}

void print_judgement(const Scenario& scenario, const Judgement& judgement, Printer& out) {
  JudgementPrinter(scenario, judgement, out).print();
}

}  // namespace rollcall
