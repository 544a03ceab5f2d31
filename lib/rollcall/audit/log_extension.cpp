#include "rollcall/audit/log_extension.h"

#include <fmt/format.h>

#include <algorithm>

#include "rollcall/audit/setup_values.h"
#include "rollcall/core/text.h"
#include "rollcall/log/wording.h"

namespace rollcall {
namespace {

/// Every cell of the opening position.
std::vector<RuleValue> opening_cells(const Header& header) {
  const Wording wording(header);
  std::vector<RuleValue> cells;
  for (std::size_t number = 0; number < header.opening.kinds(); ++number) {
    const auto kind = static_cast<Kind>(number);
    const KindInfo& info = header.vocabulary[kind];
    for (std::size_t row = 0; row < header.opening.rows(kind); ++row) {
      const Entity entity{kind, static_cast<std::uint16_t>(row)};
      const Piece* piece = header.frame.pieces.find(entity);
      const std::string name = piece != nullptr ? piece->name : fmt::format("{}.{}", info.name, row + 1);
      for (std::size_t column = 0; column < info.fields.size(); ++column) {
        const auto field = static_cast<FieldId>(column);
        cells.push_back(
            {name + '.' + info.fields[column].name, wording.of(kind, field, header.opening.cell(entity, field))});
      }
    }
  }
  return cells;
}

std::string what_changed(std::span<const RuleDifference> changes) {
  constexpr std::size_t most_named = 5;
  std::vector<std::string> parts;
  for (const auto& [path, was, is] : changes.first(std::min(changes.size(), most_named)))
    parts.push_back(fmt::format("{} was {}, and is now {}", path, was.value_or("not given"), is.value_or("not given")));
  if (changes.size() > most_named)
    parts.push_back(fmt::format("and {} more", with_commas(changes.size() - most_named)));
  return joined(parts, "; ");
}

/// Empty if nothing does.
std::string what_differs(const Header& was, const Header& is) {
  if (was.game != is.game) return fmt::format("the game was {}, and is now {}", was.game, is.game);
  if (was.game_source != is.game_source) return "the Lua of the game is not as it was";
  if (was.edition != is.edition) return fmt::format("the edition was {}, and is now {}", was.edition, is.edition);
  if (const auto changes = differences(was.rule_values, is.rule_values); !changes.empty())
    return "the rule " + what_changed(changes);
  if (was.rulebook != is.rulebook || was.rule_values != is.rule_values)
    return "what is said to be copied from a rulebook is not as it was";
  if (const auto changes = differences(setup_values(was), setup_values(is)); !changes.empty())
    return what_changed(changes);
  if (was.frame != is.frame || was.setup != is.setup) return "the scenario lists its parts in another order";
  if (was.opening.clock != is.opening.clock) return "the game opens in another phase than it did";
  // Cell by cell, since a game may have gained a kind of marker meanwhile.
  const auto changes = differences(opening_cells(was), opening_cells(is));
  return changes.empty() ? "" : "the opening position is not as it was: " + what_changed(changes);
}

}  // namespace

ExtensionChecker::ExtensionChecker(LogReader& earlier, const Header& later) : earlier_(&earlier), later_(&later) {
  const std::string difference = what_differs(earlier.header(), later);
  if (!difference.empty()) extension_.altered = {Seq{}, difference};
}

const Event* ExtensionChecker::next_earlier() try {
  if (waiting_.empty()) waiting_ = earlier_->next();
  if (waiting_.empty()) return nullptr;
  const Event* event = &waiting_.front();
  waiting_ = waiting_.subspan(1);
  return event;
} catch (const DamagedLog& damage) {
  throw InputError(damage.problems());
}

void ExtensionChecker::hear(std::span<const Event> events) {
  const Wording wording(*later_);
  for (const Event& event : events) {
    const Event* was = extension_.altered ? nullptr : next_earlier();
    if (was != nullptr && *was == event) continue;
    if (was != nullptr) {
      const std::string before = Wording(earlier_->header()).of(*was);
      const std::string now = wording.of(event);
      extension_.altered = {event.seq, before == now
                                           ? fmt::format("`{}` has another seed, cause or source than it had", now)
                                           : fmt::format("it was `{}`, and is now `{}`", before, now)};
    }
    past_earlier_ = true;
    if (const auto* given = event.get<Given>()) note(event.seq, *given);
  }
}

void ExtensionChecker::note(Seq seq, const Given& given) {
  std::vector<Extension::Since>& orders = extension_.orders;
  ++(given.order.is_pass() ? extension_.pass_count : extension_.order_count);
  if (extension_.order_count > most_listed) return;
  if (!given.order.is_pass()) return orders.push_back({seq, given.clock, given.by, Wording(*later_).of(given.order)});
  std::vector<Extension::Passes>& passes = extension_.passes;
  if (passes.empty() || (!orders.empty() && orders.back().seq > passes.back().first))
    passes.push_back({seq, given.clock});
  passes.back().to = given.clock;
  ++passes.back().count;
}

Extension ExtensionChecker::finish() {
  if (const Event* lost = next_earlier(); lost != nullptr && !extension_.altered) {
    extension_.altered = {lost->seq, fmt::format("it was `{}`, and is gone", Wording(earlier_->header()).of(*lost))};
  }
  while (next_earlier() != nullptr) {
  }
  extension_.earlier_events = earlier_->events();
  return extension_;
}

}  // namespace rollcall
