#include "rollcall/app/board_data.h"
#include "rollcall/app/choices_data.h"
#include "rollcall/app/form_data.h"
#include "rollcall/app/requests.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/tree_edits.h"
#include "rollcall/log/wording.h"
#include "rollcall/session/commands/judge.h"
#include "rollcall/session/disputed_game.h"
#include "rollcall/session/editing/scenario_draft.h"
#include "rollcall/session/labels.h"
#include "rollcall/study/dispute/explain.h"
#include "rollcall/view/json/blocks.h"
#include "rollcall/view/text/judge.h"

namespace rollcall::app {
namespace {

/// Gives the id of a piece that it has put down.
Node make_edit(ScenarioDraft& draft, const Fields& edit) {
  const std::string& what = edit.text("do");
  if (what == "putDown") return draft.put_down(edit.text("counter"), edit.text("side"), edit.text("place"));
  if (what == "set") {
    draft.set(edit.texts("path"), edit["value"]);
  } else if (what == "useRules") {
    draft.use_rules(edit.text("rules"));
  } else if (what == "addTypes") {
    draft.add_types(edit["types"]);
  } else if (what == "changePiece") {
    draft.change_piece(edit.text("piece"), edit.text("key"), edit["value"]);
  } else if (what == "movePiece") {
    draft.move_piece(edit.text("piece"), edit.text("place"));
  } else if (what == "removePiece") {
    draft.remove_piece(edit.text("piece"));
  } else if (what == "paint") {
    draft.paint(edit.text("brush"), edit.texts("places"));
  } else if (what == "erase") {
    draft.erase_terrain(edit.text("place"));
  } else if (what == "addLines") {
    draft.orders().insert(edit["before"].is_null() ? draft.orders().size() : edit.count("before"), edit.texts("lines"));
  } else if (what == "keepLines") {
    draft.orders().keep_first(edit.count("count"));
  } else if (what == "removeLine") {
    draft.orders().remove(edit.count("line"));
  } else if (what == "setFaces") {
    draft.orders().set_faces(edit.count("line"), edit.text("faces"));
  } else {
    throw Bug("there is no edit " + what);
  }
  return {};
}

Node line_data(const DisputedGame::WrittenLine& line) {
  Node data = Node::Table{{"number", line.number},
                          {"inFile", line.in_file},
                          {"is", name_of(line.is)},
                          {"text", line.text},
                          {"faces", Node::list()}};
  for (const ThrownFace& face : line.faces) data["faces"].push(face.value ? std::to_string(*face.value) : "?");
  if (line.fault) data["fault"] = Node::Table{{"reason", line.fault->reason}, {"rule", line.fault->rule}};
  if (line.missing) data["missing"] = Node::Table{{"what", line.missing->what}, {"sides", line.missing->sides}};
  return data;
}

/// In the roster's order; empty for a piece of which nothing is claimed.
Node claims_data(const Scenario& scenario) {
  const Node* claims = value_at(scenario.tree, "claimed.status");
  Node::List data;
  for (const Piece& piece : scenario.setup->frame().pieces) {
    const Node* claim = claims != nullptr ? member_of(*claims, piece.name) : nullptr;
    data.emplace_back(claim != nullptr ? as_text(*claim).value_or("") : "");
  }
  return data;
}

/// When the scenario starts, and the phases in which it could.
Node starts_data(const Scenario& scenario) {
  const Setup& setup = *scenario.setup;
  const Calendar& calendar = setup.frame().calendar;
  Node data = Node::Table{{"turn", scenario.opening.clock.turn}};
  for (const Side side : both_sides) {
    for (const PhaseId phase : calendar.sequence) {
      const std::string name = fmt::format("{} {}", setup.frame().sides[side], setup.game().vocabulary()[phase]);
      if (side == scenario.opening.clock.side && phase == scenario.opening.clock.phase) data["phase"] = name;
      data["phases"].push(name);
    }
  }
  return data;
}

}  // namespace

Node answer_dispute(AppHost& host, const Fields& request) {
  const std::string& file = request.text("scenario");
  Node reply;
  for (const Node& edit : request.items("edits")) {
    ScenarioDraft draft(host, file);
    reply["putDown"] = make_edit(draft, Fields(edit));
    host.put_file(file, *(reply["text"] = draft.text()).get<std::string>());
  }

  const Scenario scenario = open_scenario(host, {file});
  const Setup& setup = *scenario.setup;
  const Rulebook& book = setup.game().book();
  DisputedGame game = disputed_game(scenario);
  reply["title"] = setup.frame().title;
  reply["game"] = Node::Table{{"name", book.name}, {"title", book.title}};
  reply["rules"] = short_name_of(setup.rule_set());
  for (const Edition& edition : book.editions) reply["editions"].push(edition.name);
  for (const std::string_view status : setup.game().statuses().names()) reply["statuses"].push(status);
  reply["start"] = starts_data(scenario);
  reply["form"] = form_data(scenario);
  reply["claims"] = claims_data(scenario);
  reply["lines"] = Node::list();
  for (const DisputedGame::WrittenLine& line : game.lines) reply["lines"].push(line_data(line));
  reply["now"] = is_over(game.position) ? Node() : Wording(game.log.header).of(game.position.clock);
  reply["hasOpenRolls"] = game.has_open_rolls;
  reply["hasRollsToCome"] = game.has_rolls_to_come;
  reply["board"] = board_data(std::move(game.log), scenario.setup);
  return reply;
}

Node answer_dispute_choices(AppHost& host, const Fields& request) {
  const Scenario scenario = open_scenario(host, {request.text("scenario")});
  const Setup& setup = *scenario.setup;
  const PartOfOrder part = part_of_order(request, setup.frame());
  const OrderChoices choices = order_choices(setup, disputed_game(scenario).position, part, Looking::ahead);
  const auto odds_of = [&](const Order& order) {
    return odds_of_attack(setup, choices.moments[choices.moment], Event{.what = Given{.order = order}});
  };
  return choices_data(setup, part, choices, {odds_of, &setup.frame()});
}

Node answer_judge(AppHost& host, const Fields& request) {
  const JudgeResult result = rollcall::answer(host, JudgeRequest{{request.text("scenario")}});
  BlockPrinter printer;
  print_judgement(result.scenario, result.judgement, printer);
  const std::optional<Log> log = result.legal_game();
  return Node::Table{{"report", printer.take_blocks()},
                     {"verdict", verdict_of(result.judgement)},
                     {"findsAnything", result.judgement.finds_anything()},
                     {"log", log ? log_file(*log) : Node()}};
}

}  // namespace rollcall::app
