#pragma once

#include <string>
#include <unordered_map>
#include <utility>

#include "rollcall/core/node.h"

namespace rollcall::page {

/// Every text and drawing of a page, once; the rest of its data gives their numbers.
class Texts {
 public:
  int number_of(const std::string& text) {
    const auto [entry, added] = numbers_.try_emplace(text, static_cast<int>(all_.size()));
    if (added) all_.emplace_back(text);
    return entry->second;
  }
  Node take() { return std::move(all_); }

 private:
  std::unordered_map<std::string, int> numbers_;
  Node::List all_;
};

}  // namespace rollcall::page
