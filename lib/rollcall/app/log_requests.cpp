#include "rollcall/app/requests.h"
#include "rollcall/audit/cautions.h"
#include "rollcall/core/text.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/input/toml.h"
#include "rollcall/log/fold.h"
#include "rollcall/log/side_view.h"
#include "rollcall/session/commands/diff.h"
#include "rollcall/session/commands/explain.h"
#include "rollcall/session/commands/export.h"
#include "rollcall/session/commands/luck.h"
#include "rollcall/session/commands/verify.h"
#include "rollcall/session/open_log.h"
#include "rollcall/view/json/blocks.h"
#include "rollcall/view/page/page.h"
#include "rollcall/view/text/explain.h"
#include "rollcall/view/text/game_diff.h"
#include "rollcall/view/text/luck.h"
#include "rollcall/view/text/verify.h"

namespace rollcall::app {
namespace {

/// Each rule set that differs in one way: another edition, or one switch with another of its options.
void add_other_rules(const RuleSet& rules, Node& reply) {
  const Rulebook& book = rules.book();
  for (const Edition& edition : book.editions) {
    if (!differences(rules, *edition_rules(book, edition.name)).empty())
      reply["editions"].push(Node::List{edition.name, edition.about});
  }
  for (const Setting& setting : book.settings) {
    const RuleValue* value = setting.is_switch() ? rules.find(setting.path) : nullptr;
    for (const Option& option : value != nullptr ? std::span(setting.options) : std::span<const Option>()) {
      if (option.name != value->text)
        reply["switches"].push(Node::List{fmt::format("{} = {}", setting.path, option.name), option.meaning});
    }
  }
}

ReportResult games_to_show(AppHost& host, const Fields& request) {
  return rollcall::answer(
      host, ReportRequest{request.texts("logs"), request.text_if_given("side"), request.texts("invariants")});
}

PageProgress drawing_progress(const LongWork& work) {
  return [&work](Seq seq) { work.show([&] { return counted(index(seq), "event") + " drawn"; }); };
}

}  // namespace

Node answer_log(AppHost& host, const Fields& request) {
  const auto [log, setup] = open_log(host, request.text("log"));
  const Header& header = log.header;
  const Position last = final_position(log);
  const CommonFields fields(header.vocabulary);
  const bool has_secrets =
      holds_secrets_from(Side::first, last, fields) || holds_secrets_from(Side::second, last, fields);
  Node reply = Node::Table{{"title", header.frame.title},
                           {"game", header.game},
                           {"sides", texts_node(header.frame.sides.items)},
                           {"isOver", is_over(last)},
                           {"hasSecrets", has_secrets && !is_over(last)},
                           {"editions", Node::list()},
                           {"switches", Node::list()}};
  reply["lua"] = Node::list();
  for (const auto& [name, text] : lua_in(header))
    reply["lua"].push(Node::List{name == "game" ? header.game : name, text});
  if (!setup) return reply;
  add_other_rules(setup->rule_set(), reply);
  reply["rules"] = to_toml(to_house_rule(setup->rule_set()));
  return reply;
}

Node answer_verify(AppHost& host, const Fields& request) {
  const VerifyRequest verify{.log = request.text("log"),
                             .asked_for{.invariants = request.texts("invariants")},
                             .earlier = request.text_if_given("earlier"),
                             .sender = request.text_if_given("sender")};
  const VerifyResult result = rollcall::answer(host, verify);
  BlockPrinter printer;
  print_verify(verify, result, printer, request.flag("keepsSecrets") ? Particulars::kept_back : Particulars::shown);
  return Node::Table{
      {"ok", result.ok()}, {"cautions", result.verified.cautions.count()}, {"report", printer.take_blocks()}};
}

Node answer_replay(AppHost& host, const Fields& request) {
  const ReportResult shown = games_to_show(host, request);
  const LongWork work(host);
  Replay replay = replay_of(shown.games, Replay::Evidence::left_out, drawing_progress(work));
  Node reply = Node::Table{{"layout", replay.layout}, {"markup", std::move(replay.markup)}};
  reply["data"] = std::move(replay.data);
  return reply;
}

Node answer_page(AppHost& host, const Fields& request) {
  const ReportResult shown = games_to_show(host, request);
  const LongWork work(host);
  return Node::Table{{"text", page_of(shown.games, drawing_progress(work))}};
}

Node answer_explain(AppHost& host, const Fields& request) {
  ExplainRequest explain{.log = request.text("log"), .side = request.text_if_given("side")};
  if (const auto unit = request.text_if_given("unit")) {
    explain.subject = *unit;
  } else {
    explain.subject = static_cast<Seq>(request.count("at"));
  }
  BlockPrinter printer;
  print_explanation(rollcall::answer(host, explain), printer);
  return Node::Table{{"report", printer.take_blocks()}};
}

Node answer_luck(AppHost& host, const Fields& request) {
  const std::string& file = request.text("log");
  LuckRequest luck{LuckRequest::DiceFile{file}, static_cast<int>(request.number_if_given("sides").value_or(0))};
  if (looks_like_log(file, host.files())) luck.rolls = LuckRequest::Logs{{file}};
  BlockPrinter printer;
  print_luck(rollcall::answer(host, luck), false, printer);
  return Node::Table{{"report", printer.take_blocks()}};
}

Node answer_what_if(AppHost& host, const Fields& request) {
  const WhatIfRequest what_if{request.text("log"), {request.text_if_given("rules"), request.texts("set")}};
  const WhatIfResult result = rollcall::answer(host, what_if);
  BlockPrinter printer;
  print_what_if({result.names, {&result.as_played, &result.found.log}}, result.found, what_if.options, printer);
  return Node::Table{
      {"names", texts_node(result.names)}, {"report", printer.take_blocks()}, {"log", log_file(result.found.log)}};
}

Node answer_export(AppHost& host, const Fields& request) {
  return Node::Table{{"text", rollcall::answer(host, ExportRequest{request.text("log")}).toml}};
}

}  // namespace rollcall::app
