#include "rollcall/view/json/verify.h"

#include "rollcall/log/wording.h"
#include "rollcall/view/json/claim_warnings.h"
#include "rollcall/view/json/log.h"

namespace rollcall {
namespace {

Node parting_data(const Parting& parting) { return Node::Table{{"seq", to_node(parting.seq)}, {"what", parting.what}}; }

Node copied_data(const CopiedRules& copied) {
  Node::Table values;
  for (const RuleValue& value : copied.values) values.push_back({value.path, value.text});
  const auto& [title, confirmed] = copied.rulebook;
  return Node::Table{
      {"title", title}, {"values", std::move(values)}, {"confirms", Node::List(confirmed.begin(), confirmed.end())}};
}

Node provenance_data(const Provenance::Record& record) {
  Node dice = Node::Table{{"seeded", record.seeded_dice}, {"thrown", record.thrown_dice}, {"runs", Node::list()}};
  for (const Provenance::DiceRun& run : record.runs) {
    dice["runs"].push(Node::Table{{"first", to_node(run.first)},
                                  {"last", to_node(run.last)},
                                  {"dice", run.dice},
                                  {"seed", run.seed ? Node(static_cast<std::uint64_t>(*run.seed)) : Node()}});
  }
  return dice;
}

Node extension_data(const Extension& extension, const Header& header) {
  Node data = Node::Table{{"ok", !extension.altered}, {"events", extension.earlier_events}, {"orders", Node::list()}};
  if (extension.altered) data["altered"] = parting_data(*extension.altered);
  for (const Extension::Since& since : extension.orders) {
    data["orders"].push(Node::Table{{"seq", to_node(since.seq)},
                                    {"turn", since.clock.turn},
                                    {"by", since.giver(header.frame)},
                                    {"order", since.order}});
  }
  data["passes"] = Node::list();
  const Wording wording(header);
  for (const auto& [first, from, to, count] : extension.passes) {
    data["passes"].push(
        Node::Table{{"seq", to_node(first)}, {"from", wording.of(from)}, {"to", wording.of(to)}, {"count", count}});
  }
  return data;
}

}  // namespace

Node cautions_data(const Cautions& cautions) {
  Node list = Node::list();
  for (const auto& [kind, seq, what] : cautions.kept())
    list.push(Node::Table{{"kind", name_of(kind)}, {"seq", to_node(seq)}, {"what", what}});
  return list;
}

Node verification_data(const Verification& verified) {
  Node data = Node::Table{{"ok", verified.ok()},
                          {"digest", verified.damage ? Node() : Node(to_string(verified.digest))},
                          {"events", verified.events},
                          {"violations", Node::list()},
                          {"cautions", cautions_data(verified.cautions)},
                          {"whole", !verified.damage},
                          {"rerun", !verified.not_rerun && !verified.parting},
                          {"invariants", Node::table()},
                          {"changed_rules", Node::list()},
                          {"dice", provenance_data(verified.provenance)},
                          {"vouched", Node::list()}};
  for (const Violation& violation : verified.violations) {
    data["violations"].push(
        Node::Table{{"invariant", violation.invariant}, {"seq", to_node(violation.seq)}, {"what", violation.what}});
  }
  for (const auto& checked : verified.invariants) {
    data["invariants"][checked.invariant] = Node::Table{{"premises", checked.premises}, {"breaches", checked.breaches}};
  }
  for (const auto& [path, theirs, ours] : verified.changed_rules) {
    data["changed_rules"].push(Node::Table{
        {"path", path}, {"edition", theirs ? Node(*theirs) : Node()}, {"log", ours ? Node(*ours) : Node()}});
  }
  for (const auto& vouched : verified.provenance.vouched) {
    data["vouched"].push(
        Node::Table{{"seq", to_node(vouched.seq)}, {"by", name_of(vouched.authority)}, {"order", vouched.order}});
  }
  if (!verified.copied.empty()) data["rulebook"] = copied_data(verified.copied);
  if (verified.damage) data["damage"] = *verified.damage;
  if (verified.not_rerun) data["not_rerun"] = *verified.not_rerun;
  if (verified.parting) data["parting"] = parting_data(*verified.parting);
  if (verified.other_revision) data["other_revision"] = *verified.other_revision;
  return data;
}

Node verify_data(const VerifyRequest& request, const VerifyResult& result) {
  Node data = verification_data(result.verified);
  if (result.digest_matches) data["digest_matches"] = *result.digest_matches;
  if (const auto& extension = result.verified.extension)
    data["extends"] = extension_data(*extension, result.header.value());
  if (!result.claim_warnings.empty()) data["claims"] = claim_warnings_data(result.claim_warnings);
  data["ok"] = result.ok();
  data["file"] = request.log;
  return data;
}

Node verify_error_data(std::string_view file, const InputError& error) {
  return Node::Table{
      {"ok", false},           {"digest", {}}, {"events", 0}, {"violations", Node::list()}, {"cautions", Node::list()},
      {"error", error.what()}, {"file", file}};
}

Node scripts_data(std::string_view file, std::span<const LoggedLua> scripts) {
  Node listed = Node::list();
  for (const auto& [name, text] : scripts) listed.push(Node::Table{{"name", name}, {"text", text}});
  return Node::Table{{"file", file}, {"scripts", std::move(listed)}};
}

}  // namespace rollcall
