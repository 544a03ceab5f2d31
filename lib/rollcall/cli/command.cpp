#include "rollcall/cli/command.h"

#include "rollcall/core/text.h"

namespace rollcall::cli {

std::optional<std::string> Arguments::text(const Flag& flag) const {
  const auto found = values_.find(flag.name);
  if (found == values_.end() || found->second.empty()) return std::nullopt;
  return found->second.back();
}

std::vector<std::string> Arguments::all(const Flag& flag) const {
  const auto found = values_.find(flag.name);
  return found != values_.end() ? found->second : std::vector<std::string>{};
}

std::optional<std::int64_t> Arguments::number(const Flag& flag, std::int64_t least, std::int64_t most) const {
  const auto given = text(flag);
  if (!given) return std::nullopt;
  const auto number = parse_integer(*given);
  if (number && *number >= least && *number <= most) return number;
  throw UsageError(fmt::format("--{} takes a whole number from {} to {}, not \"{}\"", flag.name, least,
                               with_commas(static_cast<std::uint64_t>(most)), *given));
}

bool Context::json() const { return arguments.has(flag::json); }

bool Context::quiet() const { return arguments.has(flag::quiet); }

Exit Context::refuse(const Refusal& refusal) const {
  out.flush();
  err.line("{}", refusal.message());
  return Exit::finding;
}

}  // namespace rollcall::cli
