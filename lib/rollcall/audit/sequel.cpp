#include "rollcall/audit/sequel.h"

#include "rollcall/log/wording.h"

namespace rollcall {
namespace {

std::string what_differs(const Header& was, const Header& is) {
  if (was.game != is.game) return "the game";
  if (const auto changed = differences(was.rule_values, is.rule_values); !changed.empty())
    return "the rule " + changed.front().path;
  if (was.frame != is.frame || was.setup != is.setup) return "the set-up";
  return was.opening != is.opening ? "the opening position" : "";
}

}  // namespace

Sequel::Sequel(LogReader& earlier, const Header& later) : earlier_(&earlier), later_(&later) {
  const std::string difference = what_differs(earlier.header(), later);
  if (!difference.empty()) extension_.altered = {Seq{}, difference + " is not as it was"};
}

const Event* Sequel::next_earlier() try {
  if (waiting_.empty()) waiting_ = earlier_->next();
  if (waiting_.empty()) return nullptr;
  const Event* event = &waiting_.front();
  waiting_ = waiting_.subspan(1);
  return event;
} catch (const DamagedLog& damage) {
  throw InputError(damage.problems());
}

void Sequel::hear(std::span<const Event> events) {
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
    const auto* given = event.get<Given>();
    if (given != nullptr && !given->order.is_pass() && ++extension_.order_count <= most_listed) {
      extension_.orders.push_back({event.seq, given->clock, given->by, wording.of(given->order)});
    }
  }
}

Extension Sequel::finish() {
  if (const Event* lost = next_earlier(); lost != nullptr && !extension_.altered) {
    extension_.altered = {lost->seq, fmt::format("it was `{}`, and is gone", Wording(earlier_->header()).of(*lost))};
  }
  while (next_earlier() != nullptr) {
  }
  extension_.earlier_events = earlier_->events();
  return extension_;
}

}  // namespace rollcall
