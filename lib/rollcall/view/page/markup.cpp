#include "rollcall/view/page/markup.h"

#include <fmt/format.h>
#include <sodium.h>

#include <array>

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

std::string filled(std::string_view form, const std::map<std::string_view, std::string>& values) {
  std::string html;
  for (std::size_t open = form.find("{{"); open != std::string_view::npos; open = form.find("{{")) {
    const std::size_t close = form.find("}}", open);
    html.append(form.substr(0, open)).append(values.at(form.substr(open + 2, close - open - 2)));
    form.remove_prefix(close + 2);
  }
  return html.append(form);
}

std::string policy_hash(std::string_view source) {
  std::array<char, crypto_hash_sha256_BYTES> hash{};
  crypto_hash_sha256(reinterpret_cast<unsigned char*>(hash.data()),
                     reinterpret_cast<const unsigned char*>(source.data()), source.size());
  return "sha256-" + base64({hash.data(), hash.size()});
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
