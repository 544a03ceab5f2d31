#include "rollcall/app/request.h"

#include <algorithm>

#include "rollcall/dice/keyed.h"
#include "rollcall/input/spelling.h"
#include "rollcall/log/writer.h"
#include "rollcall/view/page/markup.h"

namespace rollcall::app {
namespace {

template <class T>
const T& as_sent(const Node& node, std::string_view key) {
  if (const T* value = node.get<T>()) return *value;
  throw Bug(fmt::format("a request has no proper \"{}\"", key));
}

}  // namespace

const Node& Fields::operator[](std::string_view key) const {
  const Node* member = table_->find(key);
  return member != nullptr ? *member : missing_;
}

const std::string& Fields::text(std::string_view key) const { return as_sent<std::string>((*this)[key], key); }

std::optional<std::string> Fields::text_if_given(std::string_view key) const {
  return (*this)[key].is_null() ? std::nullopt : std::optional(text(key));
}

std::optional<std::int64_t> Fields::number_if_given(std::string_view key) const {
  return (*this)[key].is_null() ? std::nullopt : std::optional(as_sent<std::int64_t>((*this)[key], key));
}

std::size_t Fields::count(std::string_view key) const {
  return static_cast<std::size_t>(std::clamp<std::int64_t>(as_sent<std::int64_t>((*this)[key], key), 0, INT32_MAX));
}

std::span<const Node> Fields::items(std::string_view key) const {
  return (*this)[key].is_null() ? std::span<const Node>() : as_sent<Node::List>((*this)[key], key);
}

std::vector<std::string> Fields::texts(std::string_view key) const {
  std::vector<std::string> all;
  for (const Node& item : items(key)) all.push_back(as_sent<std::string>(item, key));
  return all;
}

std::optional<Seed> Fields::seed() const {
  const std::string typed = text_if_given("seed").value_or("");
  const std::optional<Seed> seed = parse_seed(typed);
  if (!seed && !typed.empty())
    throw InputError(fmt::format("a seed is a whole number, 0 or more, not {}", in_quotes(typed)));
  return seed;
}

void AppHost::note(std::string_view text) {
  if (std::ranges::count(notes_, text) == 0) notes_.emplace_back(text);
}

void AppHost::show_progress(const std::function<std::string()>& text) {
  constexpr std::chrono::milliseconds pause(100);
  const auto now = std::chrono::steady_clock::now();
  if (now < progress_due_) return;
  progress_due_ = now + pause;
  progress_(text());
}

std::vector<Varying> varyings_in(const Fields& request, std::string_view key) {
  std::vector<Varying> all;
  for (const std::string& text : request.texts(key)) all.push_back(parse_varying(text, {}));
  return all;
}

Node texts_node(std::span<const std::string> texts) { return Node::List(texts.begin(), texts.end()); }

Node file_to_offer(std::string_view what, std::string_view name, std::string text) {
  return Node::Table{{"what", what}, {"name", name}, {"text", std::move(text)}};
}

Node log_file(const Log& log) { return Node::Table{{"bytes", page::base64(to_bytes(log))}}; }

}  // namespace rollcall::app
