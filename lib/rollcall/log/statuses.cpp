#include "rollcall/log/statuses.h"

#include <utility>

namespace rollcall {

Statuses::Statuses() : in_play_(index(Status::destroyed)) {
  for (const std::string_view name : names_of(Status{})) names_.emplace_back(name);
}

Statuses::Statuses(std::vector<std::string> names, std::size_t in_play) : names_(std::move(names)), in_play_(in_play) {}

std::vector<Status> Statuses::all() const {
  std::vector<Status> statuses;
  for (std::size_t number = 0; number < size(); ++number) statuses.push_back(static_cast<Status>(number));
  return statuses;
}

Harm Statuses::harm(Status status) const {
  if (out_of_play(status)) return Harm::loss;
  return status == Status::ok ? Harm::none : Harm::setback;
}

}  // namespace rollcall
