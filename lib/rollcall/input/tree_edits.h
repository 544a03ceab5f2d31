#pragma once

#include <span>
#include <string>
#include <string_view>

#include "rollcall/core/node.h"

/// Changes to what was read from a user's file. Keys match as they do in reading, however he spelt them.
namespace rollcall {

/// Null if the table has no such member.
const Node* member_of(const Node& table, std::string_view key);
Node* member_of(Node& table, std::string_view key);
/// The same, for a dotted path.
const Node* value_at(const Node& table, std::string_view dotted);

/// The steps of a dotted path.
std::vector<std::string> steps_of(std::string_view dotted);

/// A step in a list is an item's place, from 0, or `+` for a new last item. A null value removes what is there, with
/// any table or list that this leaves empty. Throws `InputError` if the path leads through a plain value.
void set_value(Node& tree, std::span<const std::string> path, Node value);

}  // namespace rollcall
