#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "rollcall/input/chat_rolls.h"
#include "rollcall/input/written_rolls.h"

namespace rollcall {

/// Whether a line has a roll or a player's message as one of the known programs prints it.
bool is_from_a_chat(std::string_view line);

/// Reads the rolls in a chat, a line at a time. A line that may hold a roll and is not wholly understood gets a
/// remark or a complaint.
class ChatLogReader {
 public:
  explicit ChatLogReader(RollCollector& collector) : collector_(&collector) {}

  /// A line that somebody pasted, or typed among those.
  void pasted_line(std::string_view line);
  /// A message in VASSAL's own log, which marks those that repeat an undone one.
  void logged_message(std::string_view message, bool undone);
  /// Marks the rolls that only the whole chat shows to be sorted.
  void finish();

 private:
  void read_line(std::string_view line);
  bool is_undo(std::string_view line, const ChatRoll& roll) const;
  void remark_on_undo(std::string_view line);
  void players_message(std::string_view line);
  void unknown_text(std::string_view text);
  void text_before(const ChatRoll& roll);
  void remark_on_doubtful_roll();
  void take(ChatRoll roll, std::string_view line);
  std::optional<WrittenRoll> read_group(const ChatRoll::Group& group, std::string_view line);
  void check_total(std::int64_t total, std::int64_t by_faces, std::string_view line);

  RollCollector* collector_;
  std::string player_;      ///< of a set of rolls, or whom Avrae is answering
  std::string request_;     ///< of a set of rolls
  bool is_logged_ = false;  ///< The chat is from VASSAL's own log.
  bool after_roll_ = false;
  bool after_request_ = false;      ///< The last report had a request and no faces.
  std::optional<Origin> doubtful_;  ///< a roll that only its total, on the next line, would show to be a program's
  std::optional<std::int64_t> awaited_total_;
  std::set<std::string, std::less<>> reports_;  ///< VASSAL's lines so far, which an undo repeats
  std::vector<std::size_t> button_rolls_;       ///< the places of VASSAL's rolls of several dice
};

}  // namespace rollcall
