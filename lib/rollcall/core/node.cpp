#include "rollcall/core/node.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace rollcall {

Node::Node() = default;
Node::Node(bool flag) : data_(flag) {}
Node::Node(int number) : data_(std::int64_t{number}) {}
Node::Node(long number) : data_(std::int64_t{number}) {}
Node::Node(long long number) : data_(std::int64_t{number}) {}
Node::Node(unsigned number) : data_(std::int64_t{number}) {}
Node::Node(unsigned long number) : Node(static_cast<unsigned long long>(number)) {}
Node::Node(unsigned long long number)
    : data_(std::in_range<std::int64_t>(number) ? Data(static_cast<std::int64_t>(number))
                                                : Data(Decimal{std::to_string(number)})) {}
Node::Node(Decimal number) : data_(std::move(number)) {}
Node::Node(std::string text) : data_(std::move(text)) {}
Node::Node(std::string_view text) : data_(std::string(text)) {}
Node::Node(const char* text) : data_(std::string(text)) {}
Node::Node(List items) : data_(std::move(items)) {}
Node::Node(Table members) : data_(std::move(members)) {}
Node::Node(Hex hex) : data_(to_string(hex)) {}
Node::Node(Length length)
    : data_(length.hundredths % 100 == 0 ? Data(std::int64_t{length.hundredths / 100})
                                         : Data(Decimal{to_string(length)})) {}
Node::Node(Point point) : data_(point == no_point ? Data() : Data(List{Length{point.x}, Length{point.y}})) {}
Node::Node(const Node& other) = default;
Node::Node(Node&& other) noexcept = default;
Node& Node::operator=(const Node& other) = default;
Node& Node::operator=(Node&& other) noexcept = default;
Node::~Node() = default;

Node Node::list() { return List{}; }
Node Node::table() { return Table{}; }

Node Node::real(double number) { return std::isfinite(number) ? Node(Decimal{fmt::to_string(number)}) : Node(); }

const Node* Node::find(std::string_view key) const {
  const auto* members = get<Table>();
  if (members == nullptr) return nullptr;
  const auto found = std::ranges::find(*members, key, &Member::key);
  return found == members->end() ? nullptr : &found->value;
}

Node* Node::find(std::string_view key) { return const_cast<Node*>(std::as_const(*this).find(key)); }

Node& Node::operator[](std::string_view key) {
  if (Node* member = find(key)) return *member;
  if (is_null()) data_ = Table{};
  auto& members = std::get<Table>(data_);
  // Tables are built a key at a time, and moving a member is slow.
  constexpr std::size_t usual_members = 8;
  members.reserve(usual_members);
  return members.emplace_back(Member{std::string(key), {}}).value;
}

void Node::erase(std::string_view key) {
  if (auto* members = get<Table>()) std::erase_if(*members, [&](const Member& member) { return member.key == key; });
}

Node& Node::push(Node item) {
  if (is_null()) data_ = List{};
  return std::get<List>(data_).emplace_back(std::move(item));
}

bool Node::operator==(const Node& other) const { return data_ == other.data_; }

}  // namespace rollcall
