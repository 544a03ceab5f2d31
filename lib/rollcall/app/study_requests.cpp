#include <chrono>

#include "rollcall/app/requests.h"
#include "rollcall/input/text_file.h"
#include "rollcall/session/commands/check.h"
#include "rollcall/session/commands/prove.h"
#include "rollcall/session/commands/table.h"
#include "rollcall/study/odds/order_odds.h"
#include "rollcall/view/json/blocks.h"
#include "rollcall/view/json/odds_table.h"
#include "rollcall/view/svg/heat_map.h"
#include "rollcall/view/text/check.h"
#include "rollcall/view/text/odds_table.h"
#include "rollcall/view/text/prove.h"

namespace rollcall::app {
namespace {

UserInvariants questions_in(const AppHost& host, const Fields& request) {
  UserInvariants asked_for{.invariants = request.texts("invariants")};
  for (const std::string& never : request.texts("nevers")) asked_for.nevers.emplace_back(never);
  for (const std::string& file : request.texts("claims"))
    asked_for.scripts.emplace_back(read_text_file(file, host.files()), odds_of_order);
  return asked_for;
}

Node finding_for(const Counterexample& found, std::optional<std::string_view> source, const UserInvariants& asked_for) {
  const std::string& invariant = found.violation.invariant;
  BlockPrinter printer;
  if (invariant.starts_with("never ")) printer.line(Tone::strong, "Yes, that can happen.");
  print_counterexample(found, source, printer);
  Node finding = Node::Table{{"name", invariant},
                             {"report", printer.take_blocks()},
                             {"logs", Node::List(1, log_file(found.game.log()))},
                             {"at", index(found.violation.seq)}};
  if (!asked_for.is_own(invariant)) finding["invariant"] = invariant;
  return finding;
}

BattleBounds battle_bounds_in(const Fields& sent) {
  BattleBounds bounds{.kinds = sent.texts("kinds"),
                      .factors = varyings_in(sent, "factors"),
                      .map{static_cast<int>(sent.count("across")), static_cast<int>(sent.count("down"))}};
  for (const Node& list : sent.items("lists"))
    bounds.most_pieces[Fields(list).text("key")] = static_cast<int>(Fields(list).count("most"));
  return bounds;
}

}  // namespace

Node answer_check(AppHost& host, const Fields& request) {
  const CheckRequest check{.subject = request.text("subject"),
                           .rules{request.text("rules")},
                           .asked_for = questions_in(host, request),
                           .seed = request.seed().value_or(Seed{}),
                           .games = request.count("games")};
  const CheckResult result = unless_refused(rollcall::answer(host, check));
  Node::List findings;
  for (const Counterexample& found : result.found)
    findings.push_back(finding_for(found, fmt::format("game {}", result.found_in[findings.size()]), result.asked_for));
  BlockPrinter printer;
  print_check_summary(check, result, false, printer);
  return Node::Table{{"report", printer.take_blocks()}, {"findings", std::move(findings)}};
}

Node answer_prove(AppHost& host, const Fields& request) {
  ProveRequest proof{.subject = request.text("subject"),
                     .rules{request.text_if_given("rules")},
                     .asked_for = questions_in(host, request),
                     .turns = static_cast<int>(request.count("turns")),
                     .varied = varyings_in(request, "varied"),
                     .time = std::chrono::seconds(request.count("seconds"))};
  if (!request["battles"].is_null()) proof.battles = battle_bounds_in(Fields(request["battles"]));
  if (!request["grid"].is_null()) proof.grid = Length::inches(static_cast<int>(request.count("grid")));
  const ProveResult result = unless_refused(rollcall::answer(host, proof));
  Node::List findings;
  for (const Counterexample& found : result.proof.found)
    findings.push_back(finding_for(found, std::nullopt, result.asked_for));
  BlockPrinter printer;
  print_proof_summary(result, printer);
  return Node::Table{{"report", printer.take_blocks()}, {"findings", std::move(findings)}};
}

Node answer_table(AppHost& host, const Fields& request) {
  const TableResult result = rollcall::answer(host, TableRequest{.source{request.text("scenario")},
                                                                 .varied = varyings_in(request, "varied"),
                                                                 .of = request.text("of"),
                                                                 .against{request.text_if_given("against")},
                                                                 .rises = request.texts("rises"),
                                                                 .falls = request.texts("falls")});
  BlockPrinter printer;
  print_table(result, printer);
  return Node::Table{{"report", printer.take_blocks()},
                     {"findings", Node::list()},
                     {"files", Node::List{file_to_offer("The heat map", "table.svg", svg::heat_map(result)),
                                          file_to_offer("The spreadsheet", "table.csv", table_csv(result))}}};
}

}  // namespace rollcall::app
