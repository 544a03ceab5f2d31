#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "rollcall/engine/refusal.h"
#include "rollcall/log/header.h"

namespace rollcall {

/// The value that an item came from, as `path = text`; empty if none.
std::string source_of(const Item& item, const Header& header);
/// The same, without the value.
std::string path_cited_by(const Item& item, const Header& header);
/// A changed value makes its whole rule a house rule, but the rule's other values keep their own standing.
Standing standing_of(const Item& item, const Header& header);

/// Gathers the rules that some events rest on, and what a reader should be warned of.
class RuleCitations {
 public:
  explicit RuleCitations(const Header& header) : header_(&header) {}

  void add(const Event& event);
  void add(const Refusal& refusal);

  /// As they were first cited.
  const std::vector<RuleId>& rules() const { return rules_; }
  /// A sentence for each kind of thing that is not the publisher's word.
  std::vector<std::string> warnings() const;

 private:
  void cite(RuleId rule, Standing standing, const Item& item);

  const Header* header_;
  std::vector<RuleId> rules_;
  std::map<Standing, std::set<std::string>> weak_;
  std::map<Authority, std::vector<std::string>> unchecked_;
};

}  // namespace rollcall
