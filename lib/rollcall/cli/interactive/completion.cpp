#include "rollcall/cli/interactive/completion.h"

#include <algorithm>
#include <set>

#include "rollcall/core/text.h"

namespace rollcall::cli {

Completion complete(std::string_view typed, std::span<const std::string> lines) {
  const std::size_t word_begins = typed.rfind(' ') + 1;
  const std::string wanted = lower_case(typed);
  std::set<std::string> words;  // each with the space after it, if more follows
  for (const std::string& line : lines) {
    if (!lower_case(line).starts_with(wanted)) continue;
    const std::size_t space = line.find(' ', typed.size());
    words.insert(line.substr(word_begins, space == std::string::npos ? space : space + 1 - word_begins));
  }
  if (words.empty()) return {};

  const std::string& first = *words.begin();
  std::string shared(first.begin(), std::ranges::mismatch(first, *words.rbegin()).in1);
  // Two names may share half a character.
  while (!is_plain_text(shared)) shared.pop_back();
  const std::size_t letters_typed = typed.size() - word_begins;
  if (shared.size() > letters_typed || words.size() == 1) return {.addition = shared.substr(letters_typed)};
  Completion completion;
  for (const std::string& word : words) completion.choices.emplace_back(trim(word));
  completion.choices.erase(std::ranges::unique(completion.choices).begin(), completion.choices.end());
  return completion;
}

}  // namespace rollcall::cli
