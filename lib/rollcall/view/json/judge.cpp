#include "rollcall/view/json/judge.h"

#include "rollcall/view/json/odds.h"
#include "rollcall/view/json/stand_ins.h"
#include "rollcall/view/text/judge.h"

namespace rollcall {
namespace {

Node texts_data(const std::vector<std::string>& texts) { return Node::List(texts.begin(), texts.end()); }

Node fault_data(const Fault& fault) {
  const Refusal& refusal = fault.refusal;
  return Node::Table{{"line", refusal.origin.line},
                     {"rule", refusal.rule},
                     {"kind", name_of(fault.kind)},
                     {"file", refusal.origin.file ? Node(*refusal.origin.file) : Node()},
                     {"reason", refusal.reason}};
}

Node fate_data(const StatusOdds& status_odds) {
  if (const auto status = status_odds.certain()) return Node::Table{{"status", (*status_odds.statuses)[*status]}};
  return Node::Table{{"status", Node()}, {"odds", odds_data(status_odds)}};
}

Node judged_units_data(const Setup& setup, const Judgement& judgement) {
  const Frame& frame = setup.frame();
  Node::Table units;
  for (const Piece& piece : frame.pieces) {
    const std::size_t place = frame.pieces.place_of(piece);
    const std::vector<StatusOdds>& all = judgement.review.status_odds;
    Node unit = all.empty() ? Node::Table{{"status", Node()}} : fate_data(all[place]);
    if (const ClaimedStatus* claim = judgement.claim_on(piece.entity)) {
      unit["claimed"] = setup.game().statuses()[claim->status];
      if (claim->wrong) unit["right_under"] = texts_data(claim->right_under);
      if (claim->lapse) unit["wore_off_at_line"] = claim->lapse->line.line;
    }
    if (!judgement.before_dice.empty()) unit["before_dice"] = odds_data(judgement.before_dice[place]);
    units.push_back({piece.name, std::move(unit)});
  }
  return units;
}

Node other_reading_data(const Frame& frame, const OtherReading& other_reading) {
  Node data = Node::Table{{"reading", other_reading.reading},
                          {"units", Node::table()},
                          {"new_faults", Node::list()},
                          {"clears_faults", other_reading.clears_faults}};
  for (const StatusOdds& status_odds : other_reading.status_odds)
    data["units"][frame.pieces[status_odds.piece].name] = fate_data(status_odds);
  for (const Fault& fault : other_reading.new_faults) data["new_faults"].push(fault_data(fault));
  return data;
}

}  // namespace

Node judgement_data(const Scenario& scenario, const Judgement& judgement) {
  const Frame& frame = scenario.setup->frame();
  const OrderReview& review = judgement.review;
  Node data = Node::Table{{"faults", Node::list()},
                          {"slips", Node::list()},
                          {"units", judged_units_data(*scenario.setup, judgement)},
                          {"disagrees", Node::list()},
                          {"dissents", Node::list()},
                          {"readings_tried", texts_data(judgement.readings_tried)},
                          {"readings_untried", texts_data(judgement.readings_untried)},
                          {"warnings", Node::list()}};
  for (std::size_t number = 0; number < review.faults.size(); ++number) {
    Node fault = fault_data(review.faults[number]);
    fault["right_under"] = texts_data(judgement.cures[number]);
    data["faults"].push(std::move(fault));
  }
  for (const Slip& slip : judgement.mended.slips)
    data["slips"].push(Node::Table{{"line", slip.origin.line}, {"mend", slip.mend}, {"advice", slip.advice}});
  if (judgement.stand_ins) data["stand_ins"] = stand_ins_data(*judgement.stand_ins);
  for (const ClaimedStatus& claim : judgement.claims) {
    if (claim.wrong) data["disagrees"].push(frame.pieces[claim.piece].name);
  }
  if (!review.still_to_come.empty()) data["still_to_come"] = review.still_to_come;
  for (const OtherReading& other_reading : judgement.other_readings)
    data["dissents"].push(other_reading_data(frame, other_reading));
  for (const Problem& warning : review.warnings) data["warnings"].push(warning.origin.locate(warning.message));
  for (std::string& caution : cautions_on(header_of(*scenario.setup, scenario.opening), judgement))
    data["warnings"].push(std::move(caution));
  return data;
}

}  // namespace rollcall
