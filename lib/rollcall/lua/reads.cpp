#include "rollcall/lua/reads.h"

#include <algorithm>
#include <iterator>

#include "rollcall/core/limits.h"

namespace rollcall {

// Past a bound the last in order goes, and not the latest, so that threads cannot change what is kept.
void ValuesRead::add_text(std::string_view text) {
  if (texts.contains(text)) return;
  texts.emplace(text);
  if (texts.size() <= most_texts) return;
  texts.erase(std::prev(texts.end()));
  more_texts = true;
}

void ValuesRead::add_number(double number) {
  const auto [least, greatest] = numbers.value_or(std::pair(number, number));
  numbers = {std::min(least, number), std::max(greatest, number)};
}

void ValuesRead::add(const ValuesRead& other) {
  for (const std::string& text : other.texts) add_text(text);
  if (other.numbers) {
    add_number(other.numbers->first);
    add_number(other.numbers->second);
  }
  for (const auto flag : {&ValuesRead::more_texts, &ValuesRead::was_true, &ValuesRead::was_false,
                          &ValuesRead::was_table, &ValuesRead::was_nil}) {
    this->*flag = this->*flag || other.*flag;
  }
  topics.insert(other.topics.begin(), other.topics.end());
}

void ClaimReads::add(Where where, const std::function<void(ValuesRead&)>& note) {
  if (where.key.size() > limits::name_bytes) return;
  note(keys_[std::move(where)]);
  if (keys_.size() > most_keys) keys_.erase(std::prev(keys_.end()));
}

void ClaimReads::add(const ClaimReads& other) {
  for (const auto& entry : other.keys_) add(entry.first, [&](ValuesRead& values) { values.add(entry.second); });
  met_premise = met_premise || other.met_premise;
  broken = broken || other.broken;
}

}  // namespace rollcall
