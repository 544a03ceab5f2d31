#pragma once

#include <gmock/gmock.h>

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "rollcall/app/answer.h"
#include "rollcall/input/scalar.h"
#include "rollcall/view/json/json.h"
#include "rollcall/view/page/markup.h"
#include "support/support.h"

namespace rollcall::app_tests {

using support::at;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

inline std::string text_at(const Node& root, std::string_view path) { return as_text(at(root, path)).value(); }
inline const Node::List& list_at(const Node& root, std::string_view path) { return *at(root, path).get<Node::List>(); }

/// One member of each item of a list.
inline std::vector<std::string> texts_at(const Node& root, std::string_view path, std::string_view key) {
  std::vector<std::string> texts;
  for (const Node& item : list_at(root, path)) texts.push_back(text_at(item, key));
  return texts;
}

/// Asks as the script does, and keeps the files that it would.
class Asker {
 public:
  void put(const std::string& name, std::string_view bytes) {
    files_[name] = Node::Table{{"bytes", page::base64(bytes)}};
  }
  void put_content(const std::string& name, const Node& content) { files_[name] = content; }

  /// `more` is the inside of a JSON object.
  Node try_to_ask(std::string_view kind, std::string_view more) const {
    return try_with(kind, from_json(fmt::format("{{{}}}", more)));
  }
  Node try_with(std::string_view kind, Node request) const {
    request["kind"] = kind;
    request["files"] = files_;
    return from_json(app::answer(support::games(), to_json(request), [](std::string_view /*progress*/) {}));
  }
  /// These throw if it is refused.
  Node ask(std::string_view kind, std::string_view more) const { return sound(try_to_ask(kind, more)); }
  Node ask_with(std::string_view kind, Node request) const { return sound(try_with(kind, std::move(request))); }

  std::string problem_with(std::string_view kind, std::string_view more) const {
    const Node problem = at(try_to_ask(kind, more), "problems/0");
    return fmt::format("{}:{}: {}", text_at(problem, "file"), text_at(problem, "line"), text_at(problem, "message"));
  }

 private:
  static Node sound(Node reply) {
    if (reply.find("notes") == nullptr) throw std::runtime_error(to_json(reply));
    return reply;
  }

  Node files_ = Node::table();
};

/// A scenario `s.toml` that is being edited.
class Dispute : public Asker {
 public:
  explicit Dispute(std::string text) : text_(std::move(text)) { put("s.toml", text_); }

  const std::string& text() const { return text_; }
  Node shown() const { return ask("dispute", R"("scenario": "s.toml")"); }
  Node choices(std::string_view part) const {
    return ask("disputeChoices", fmt::format(R"("scenario": "s.toml", {})", part));
  }

  Node edit(std::string_view edit) { return edit_with(from_json(fmt::format("{{{}}}", edit))); }
  Node edit_with(const Node& edit) {
    Node reply = ask_with("dispute", Node::Table{{"scenario", "s.toml"}, {"edits", Node::List(1, edit)}});
    text_ = text_at(reply, "text");
    put("s.toml", text_);
    return reply;
  }

 private:
  std::string text_;
};

inline std::string source_text(std::string_view path) { return support::read_bytes(support::source_path(path)); }

/// An empty map. Muskets is a game in Lua.
inline Dispute blank_dispute(const std::string& game) {
  const std::string muskets = source_text("lua/games/muskets.lua");
  Asker asker;
  asker.put("muskets.lua", muskets);
  Dispute dispute(text_at(asker.ask_with("new", Node::Table{{"game", game}}), "blank"));
  dispute.put("muskets.lua", muskets);
  return dispute;
}

}  // namespace rollcall::app_tests
