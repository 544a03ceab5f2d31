#include "rollcall/view/json/test.h"

namespace rollcall {

Node tested_data(const TestedFile& file) {
  Node failures = Node::list();
  for (const Problem& failure : file.tested.failures) failures.push(failure.origin.locate(failure.message));
  return Node::Table{
      {"file", file.file}, {"ok", file.holds()}, {"expectations", file.tested.expectations}, {"failures", failures}};
}

}  // namespace rollcall
