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

// NOLINTNEXTLINE(misc-no-recursion): as deep as the text, which is our own script's
Node node_of(Json&& json) {
  if (json.is_string()) return std::move(json.get_ref<std::string&>());
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_number_integer()) return json.get<std::int64_t>();
  if (json.is_number()) return Decimal{json.dump()};
  if (json.is_null()) return {};
  Node node = json.is_array() ? Node::list() : Node::table();
  for (auto member = json.begin(); member != json.end(); ++member)
    (json.is_array() ? node.push({}) : node[member.key()]) = node_of(std::move(*member));
  return node;
}

}  // namespace

Node from_json(std::string_view text) try { return node_of(Json::parse(text)); } catch (const Json::exception& error) {
  throw InputError(error.what());
}

std::string to_json(const Node& node) { return json_of(node).dump(-1, ' ', true, Json::error_handler_t::replace); }

}  // namespace rollcall
