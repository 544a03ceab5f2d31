#include "rollcall/view/json/claim_warnings.h"

namespace rollcall {
namespace {

Node read_data(const ClaimWarnings::Read& read) {
  const ValuesRead& values = read.values;
  Node all = Node::List(values.texts.begin(), values.texts.end());
  if (values.was_true) all.push(true);
  if (values.was_false) all.push(false);
  if (values.was_nil) all.push({});
  Node data = Node::Table{{"line", read.line}, {"key", read.key}, {"values", all}, {"more", values.more_texts}};
  if (values.numbers) data["range"] = Node::List{Node::real(values.numbers->first), Node::real(values.numbers->second)};
  return data;
}

}  // namespace

Node claim_warnings_data(std::span<const ClaimWarnings> reviews) {
  Node data = Node::table();
  for (const ClaimWarnings& review : reviews) {
    Node& claim = data[review.name] = Node::Table{{"read", Node::list()}, {"warnings", Node::list()}};
    for (const ClaimWarnings::Read& read : review.reads) claim["read"].push(read_data(read));
    for (const Problem& warning : review.warnings)
      claim["warnings"].push(Node::Table{{"line", warning.origin.line}, {"what", warning.message}});
  }
  return data;
}

}  // namespace rollcall
