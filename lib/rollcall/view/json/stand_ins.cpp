#include "rollcall/view/json/stand_ins.h"

namespace rollcall {

Node stand_ins_data(const StandIns& stand_ins) {
  Node::List turning;
  for (const TurningValue& value : stand_ins.turning) {
    turning.emplace_back(
        Node::Table{{"path", value.path}, {"value", value.now}, {"other", value.other}, {"effect", value.effect}});
  }
  return Node::Table{{"tried", stand_ins.tried},
                     {"turns_on", std::move(turning)},
                     {"not_varied", Node::List(stand_ins.without_values.begin(), stand_ins.without_values.end())}};
}

}  // namespace rollcall
