#include "rollcall/view/page/markup.h"

#include <fmt/format.h>
#include <sodium.h>

namespace rollcall::page {
namespace {

std::string_view class_attribute(Tone tone) {
  switch (tone) {
    case Tone::faint: return " class='faint'";
    case Tone::good: return " class='sound'";
    case Tone::warning: return " class='warning'";
    case Tone::bad: return " class='bad'";
    default: return "";
  }
}

}  // namespace

std::string element(std::string_view tag, std::string_view text, Tone tone) {
  return fmt::format("<{0}{1}>{2}</{0}>", tag, class_attribute(tone), svg::escaped(text));
}

std::string table(std::string_view class_name, const std::vector<std::vector<Toned>>& rows) {
  std::string markup = fmt::format("<table class='{}'>", class_name);
  for (const std::vector<Toned>& row : rows) {
    markup += "<tr>";
    for (const auto& [text, tone] : row) markup += element(tone == Tone::strong ? "th" : "td", text, tone);
    markup += "</tr>\n";
  }
  return markup + "</table>\n";
}

std::string base64(std::string_view bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
  sodium_bin2base64(text.data(), text.size(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                    sodium_base64_VARIANT_ORIGINAL);
  text.pop_back();
  return text;
}

std::string from_base64(std::string_view text) {
  std::string bytes(text.size(), '\0');
  std::size_t size = 0;
  if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(), text.size(), nullptr,
                        &size, nullptr, sodium_base64_VARIANT_ORIGINAL) != 0)
    throw InputError("these bytes are not in base64");
  bytes.resize(size);
  return bytes;
}

}  // namespace rollcall::page
