#include "rollcall/input/vassal_log.h"

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>
#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/input/chat_log.h"
#include "rollcall/input/spelling.h"

namespace rollcall {
namespace {

constexpr std::string_view zip_mark = "PK\x03\x04";
constexpr std::string_view scrambled_mark = "!VCSK";

InputError damaged_file(const Origin& file, std::string_view how) {
  return {file, fmt::format("this file is damaged or cut short: {}", how)};
}

InputError too_large(const Origin& file, std::string_view how) {
  return {file, fmt::format("the file {} over the limit of {} MiB", how, most_vassal_bytes >> 20)};
}

using Zip = std::unique_ptr<zip_t, decltype(&zip_discard)>;

Zip open_zip(std::string_view bytes, const Origin& file) {
  zip_error_t error;
  zip_error_init(&error);
  const std::unique_ptr<zip_error_t, decltype(&zip_error_fini)> finish(&error, zip_error_fini);
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error);
  Zip zip(source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr, zip_discard);
  if (zip) return zip;  // It now owns the source.
  zip_source_free(source);
  throw damaged_file(file, zip_error_strerror(&error));
}

std::string saved_game_in(std::string_view bytes, const Origin& file) {
  const Zip zip = open_zip(bytes, file);
  const zip_int64_t place = zip_name_locate(zip.get(), "savedGame", 0);
  if (place < 0) {
    throw InputError(file,
                     "this is a spreadsheet, word-processor or zip file, and no log of VASSAL's; save or paste its "
                     "contents as plain text, or a table as CSV");
  }
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry(
      zip_fopen_index(zip.get(), static_cast<zip_uint64_t>(place), 0), zip_fclose);
  if (!entry) throw InputError(file, fmt::format("this file cannot be unpacked: {}", zip_strerror(zip.get())));
  // In pieces, since the size that a zip declares may be a lie.
  std::string text;
  std::array<char, 16'384> piece{};
  for (zip_int64_t size = 0; (size = zip_fread(entry.get(), piece.data(), piece.size())) != 0;) {
    if (size < 0) throw damaged_file(file, zip_file_strerror(entry.get()));
    if (text.size() + static_cast<std::size_t>(size) > most_vassal_bytes) throw too_large(file, "unpacks to a size");
    text.append(piece.data(), static_cast<std::size_t>(size));
  }
  return text;
}

/// Two hex digits of a key, and then two for each byte XOR that key.
std::string unscrambled(std::string_view digits, const Origin& file) {
  if (digits.empty() || digits.size() % 2 != 0) throw damaged_file(file, "its game ends within a byte");
  const auto byte_at = [&](std::size_t place) {
    unsigned char byte = 0;
    const char* const end = digits.data() + place + 2;
    if (std::from_chars(end - 2, end, byte, 16).ptr != end) throw damaged_file(file, "its game is not in hex digits");
    return byte;
  };
  const unsigned char key = byte_at(0);
  std::string text;
  text.reserve(digits.size() / 2);
  for (std::size_t place = 2; place < digits.size(); place += 2) text += static_cast<char>(byte_at(place) ^ key);
  return text;
}

/// Takes the next command from a text of them, without the wrappings of all those that hold it.
///
/// A command within another has one more backslash before each ESC that parts its own, and may be in quotes. So
/// every ESC parts two commands at some depth, and one pass finds them all, however deep they lie.
std::string_view take_command(std::string_view& commands) {
  constexpr std::string_view step = "LOG\t";
  std::string_view command = commands.substr(0, commands.find('\x1b'));
  commands.remove_prefix(std::min(command.size() + 1, commands.size()));
  command = command.substr(0, command.find_last_not_of("\\'") + 1);
  while (command.starts_with('\'') || command.starts_with(step))
    command.remove_prefix(command.starts_with(step) ? step.size() : 1);
  return command;
}

std::string as_plain_message(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace_if(spaced, [](char c) { return c == '\t' || c == '\r'; }, ' ');
  return plain_punctuation(plain_characters(printable(spaced)));
}

}  // namespace

bool is_packed_like_vassal(std::string_view bytes) {
  return bytes.starts_with(zip_mark) || bytes.starts_with(scrambled_mark);
}

std::string unpack_vassal_file(std::string_view bytes, const Origin& file) {
  if (bytes.size() > most_vassal_bytes) throw too_large(file, "is");
  std::string text = bytes.starts_with(zip_mark) ? saved_game_in(bytes, file) : std::string(bytes);
  if (!text.starts_with(scrambled_mark)) return text;
  return unscrambled(trim(std::string_view(text).substr(scrambled_mark.size())), file);
}

WrittenRolls parse_vassal_commands(std::string_view commands, const Origin& file, int sides, Problems& problems,
                                   Remarks& remarks) {
  constexpr std::string_view chat_mark = "CHAT";
  RollCollector collector(sides, problems, remarks);
  ChatLogReader chat(collector);
  std::size_t chat_bytes = 0;
  int messages = 0;
  int open_undos = 0;  // The replay of an undo can itself be undone.
  while (!commands.empty()) {
    const std::string_view command = take_command(commands);
    if (command == "UNDO\ttrue") ++open_undos;
    if (command == "UNDO\tfalse") open_undos = std::max(open_undos - 1, 0);
    if (!command.starts_with(chat_mark)) continue;
    chat_bytes += command.size();
    if (chat_bytes > limits::text_file_bytes)
      throw InputError(file, fmt::format("its chat is over the limit of {} MiB", limits::text_file_bytes >> 20));
    collector.here = file.at(++messages);
    chat.logged_message(as_plain_message(command.substr(chat_mark.size())), open_undos > 0);
  }
  if (open_undos > 0) throw damaged_file(file, "an undo begins and never ends");
  chat.finish();
  return std::move(collector).finish();
}

}  // namespace rollcall
