#include "rollcall/input/text_file.h"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/core/unicode.h"
#include "rollcall/input/spelling.h"

namespace rollcall {
namespace {

using namespace std::string_view_literals;

/// As much of some bytes as is valid in an encoding, in UTF-8.
struct Converted {
  std::string text;
  bool whole = false;
};

Converted convert_from(const char* encoding, std::string_view bytes) {
  iconv_t opened = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    throw InputError(fmt::format("this system cannot convert {} text; save the file as UTF-8", encoding));
  }
  const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
  std::string text(bytes.size() * 3, '\0');
  char* in = const_cast<char*>(bytes.data());  // iconv only reads it
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv(converter.get(), &in, &in_left, &out, &out_left);
  text.resize(text.size() - out_left);
  return {std::move(text), in_left == 0};
}

/// The encoding that a byte-order mark names, or that the zero bytes of mostly Latin text betray. Null for neither.
const char* declared_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe\0\0"sv)) return "UTF-32LE";
  if (bytes.starts_with("\0\0\xfe\xff"sv)) return "UTF-32BE";
  if (bytes.starts_with("\xff\xfe")) return "UTF-16LE";
  if (bytes.starts_with("\xfe\xff")) return "UTF-16BE";
  if (bytes.starts_with("\xef\xbb\xbf")) return "UTF-8";
  if (bytes.size() % 2 != 0 || bytes.find('\0') == std::string_view::npos) return nullptr;
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < bytes.size(); ++i) zeros.at(i % 2) += bytes[i] == '\0' ? 1 : 0;
  const auto [fewer, more] = std::ranges::minmax(zeros);
  if (more < bytes.size() / 16 || fewer * 4 > more) return nullptr;
  return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

void refuse_documents(std::string_view bytes, const Origin& origin) {
  constexpr std::array documents{
      std::pair("PK\x03\x04"sv, "a spreadsheet, word-processor or zip file"sv),
      std::pair("\xd0\xcf\x11\xe0"sv, "an Excel or Word file"sv),
      std::pair("{\\rtf"sv, "rich text (RTF)"sv),
      std::pair("%PDF-"sv, "a PDF file"sv),
      std::pair("!VCSK"sv, "a VASSAL file"sv),
  };
  for (const auto& [start, what] : documents) {
    if (!bytes.starts_with(start)) continue;
    throw InputError(origin,
                     fmt::format("this is {}; save or paste its contents as plain text, or a table as CSV", what));
  }
}

Origin where_it_ends(const Converted& converted, const Origin& origin) {
  return origin.at(1 + static_cast<int>(std::ranges::count(converted.text, '\n')));
}

bool is_all_ascii(std::string_view bytes) {
  return std::ranges::all_of(bytes, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

std::string as_utf8(std::string_view bytes, const Origin& origin) {
  if (const char* encoding = declared_encoding(bytes)) {
    Converted converted = convert_from(encoding, bytes);
    if (converted.whole) return std::move(converted.text);
    throw InputError(where_it_ends(converted, origin), fmt::format("this {} text is damaged or cut short", encoding));
  }
  if (is_all_ascii(bytes) || bytes.find('\0') != std::string_view::npos) return std::string(bytes);
  Converted utf8 = convert_from("UTF-8", bytes);
  if (utf8.whole) return std::move(utf8.text);
  // Windows-1252 is all but never valid UTF-8 as well, so reading the rest that way would garble what came before.
  if (!is_all_ascii(utf8.text)) {
    throw InputError(where_it_ends(utf8, origin), "the file mixes UTF-8 with another encoding; save it all as UTF-8");
  }
  Converted western = convert_from("WINDOWS-1252", bytes);
  if (western.whole) return std::move(western.text);
  throw InputError(where_it_ends(western, origin), "this is neither UTF-8, UTF-16 nor Windows-1252; save it as UTF-8");
}

std::string with_plain_line_ends(std::string_view text) {
  if (text.ends_with('\x1a')) text.remove_suffix(1);  // DOS's end of file
  std::string plain;
  plain.reserve(text.size());
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '\r') {
      plain += text[i] == '\f' || text[i] == '\v' ? ' ' : text[i];
      continue;
    }
    plain += '\n';
    // Converting to CRLF twice leaves two CRs before the LF.
    if (text.substr(i).starts_with("\r\r\n")) ++i;
    if (text.substr(i).starts_with("\r\n")) ++i;
  }
  return plain;
}

/// Chat programs and forums keep a file's layout between two lines of ```, which get copied with it.
std::string without_fence(std::string text) {
  const std::string_view inside = trim(text);
  if (!inside.starts_with("```") || !inside.ends_with("\n```")) return text;
  const auto start = static_cast<std::size_t>(inside.data() - text.data());
  const std::size_t opening = inside.find('\n');
  if (!std::ranges::all_of(trim(inside.substr(3, opening - 3)), is_ascii_letter)) return text;
  text.erase(start + inside.size() - 3);
  text.erase(start, opening);
  return text;
}

}  // namespace

Source decode_text(std::string_view bytes, std::string name) {
  const Origin file = Origin::in(std::move(name));
  if (bytes.size() > limits::text_file_bytes) {
    throw InputError(file, fmt::format("the file is over the limit of {} MiB", limits::text_file_bytes >> 20));
  }
  refuse_documents(bytes, file);
  const std::string text = as_utf8(bytes, file);
  if (text.find('\0') != std::string::npos) throw InputError(file, "this is not a text file");
  return {without_fence(composed(plain_characters(with_plain_line_ends(text)))), file.at(1)};
}

Source read_text_file(const std::filesystem::path& path, const Files& files) {
  return decode_text(files.first_bytes(path, limits::text_file_bytes + 1), path.string());
}

}  // namespace rollcall
