#include "rollcall/view/text/cautions.h"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "rollcall/core/text.h"

namespace rollcall {
namespace {

constexpr std::size_t kinds_of_caution = names_of(Caution::Kind{}).size();

std::string so_many(std::uint64_t count, Caution::Kind kind) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, kinds_of_caution> nouns{{
      {"change of the rules", "changes of the rules"},
      {"overridden factor", "overridden factors"},
      {"change of seed", "changes of seed"},
      {"thrown roll", "thrown rolls"},
      {"vouched order", "vouched orders"},
      {"order given for the other side", "orders given for the other side"},
      {"pass made for the other side", "passes made for the other side"},
      {"script", "scripts"},
  }};
  const auto [one, many] = nouns.at(index(kind));
  return counted(count, one, many);
}

}  // namespace

std::string moment_of(Seq seq) { return seq == Seq{} ? "the set-up" : fmt::format("event {}", index(seq)); }

std::string summary_of(const Cautions& cautions) {
  std::vector<std::string> parts;
  for (std::size_t number = 0; number < kinds_of_caution; ++number) {
    const auto kind = static_cast<Caution::Kind>(number);
    if (cautions.count(kind) > 0) parts.push_back(so_many(cautions.count(kind), kind));
  }
  return fmt::format("{}: {}", counted(cautions.count(), "caution"), listed(parts));
}

std::vector<std::string> lines_of(const Cautions& cautions, std::size_t most_of_a_kind) {
  std::vector<std::string> lines;
  std::array<std::size_t, kinds_of_caution> shown{};
  for (const auto& [kind, seq, what] : cautions.kept()) {
    if (shown.at(index(kind)) == most_of_a_kind) continue;
    ++shown.at(index(kind));
    lines.push_back(fmt::format("{}: {} [{}]", moment_of(seq), what, name_of(kind)));
  }
  for (std::size_t number = 0; number < kinds_of_caution; ++number) {
    const auto kind = static_cast<Caution::Kind>(number);
    if (const std::uint64_t rest = cautions.count(kind) - shown.at(number); rest > 0)
      lines.push_back(fmt::format("and later, {}", so_many(rest, kind)));
  }
  return lines;
}

}  // namespace rollcall
