#include "rollcall/view/json/json.h"

#include <nlohmann/json.hpp>

#include "rollcall/core/overloaded.h"

namespace rollcall {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(const Node& node) {
  const auto of_list = [](const Node::List& items) {
    Json list = Json::array();
    for (const Node& item : items) list.push_back(json_of(item));
    return list;
  };
  const auto of_table = [](const Node::Table& members) {
    Json table = Json::object();
    for (const Node::Member& member : members) table[member.key] = json_of(member.value);
    return table;
  };
  const auto of_decimal = [](const Decimal& number) {
    Json parsed = Json::parse(number.digits, nullptr, false);
    return parsed.is_number() ? parsed : Json(number.digits);
  };
  return std::visit(Overloaded{of_list, of_table, of_decimal, [](std::monostate) { return Json(); },
                               [](const auto& plain) { return Json(plain); }},
                    node.data());
}

}  // namespace

std::string to_json(const Node& node) { return json_of(node).dump(-1, ' ', true, Json::error_handler_t::replace); }

}  // namespace rollcall
