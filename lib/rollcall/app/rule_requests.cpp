
#include "rollcall/app/requests.h"
#include "rollcall/app/rules_data.h"
#include "rollcall/input/text_file.h"
#include "rollcall/input/toml.h"
#include "rollcall/input/toml_comments.h"
#include "rollcall/input/tree_edits.h"
#include "rollcall/session/commands/diff.h"
#include "rollcall/session/open_rules.h"
#include "rollcall/view/json/blocks.h"
#include "rollcall/view/page/changes_page.h"
#include "rollcall/view/page/player_aid.h"
#include "rollcall/view/text/rules_diff.h"

namespace rollcall::app {

Node answer_rules(AppHost& host, const Fields& request) {
  const std::string& file = request.text("rules");
  const Source source = read_text_file(file, host.files());
  Node tree = parse_toml(source);
  for (const Node& edit : request.items("edits")) set_value(tree, Fields(edit).texts("path"), Fields(edit)["value"]);
  const std::string text = request.items("edits").empty() ? source.text : to_toml_with_comments(tree, source);
  host.put_file(file, text);

  Node reply = rules_form_data(rollcall::answer(host, RulesRequest{.game = request.text("game"), .rules{file}}));
  reply["text"] = text;
  reply["tree"] = std::move(tree);
  return reply;
}

Node answer_changes(AppHost& host, const Fields& request) {
  const DiffRulesResult result = rollcall::answer(
      host, DiffRulesRequest{request.text("game"), {request.text("against")}, {request.text("rules")}});
  BlockPrinter printer;
  print_revisions_heading(result.sets, result.changes, printer);
  Node reply = Node::Table{{"report", printer.take_blocks()}, {"findings", Node::list()}};
  for (const Revision& revision : result.revisions) {
    print_revision(result.sets, revision, printer);
    Node& finding =
        reply["findings"].push(Node::Table{{"name", revision.change.path}, {"report", printer.take_blocks()}});
    if (revision.search.position_found) finding["scenario"] = revision_file(result.sets, revision);
  }
  reply["files"].push(file_to_offer("The page for playtesters", "changes.html", changes_page(result)));
  return reply;
}

Node answer_aid(AppHost& host, const Fields& request) {
  return Node::Table{
      {"text", player_aid(*open_rules(host, *open_game(host, request.text("game")), {request.text("rules")}))}};
}

}  // namespace rollcall::app
