#include "support/support.h"

#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <fstream>
#include <sstream>

#include "musket/musket.h"
#include "rollcall/cli/run.h"
#include "rollcall/core/text.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/games/games.h"
#include "rollcall/input/toml.h"
#include "rollcall/log/writer.h"
#include "rollcall/study/search/generate.h"
#include "rollcall/view/json/json.h"
#include "volley/volley.h"

namespace rollcall::support {
namespace {

/// Gives events the numbers of their places, and has causes follow. An event with no number is new.
void renumber(Log& log, std::size_t old_size) {
  std::vector<Seq> now(old_size + 1);
  for (std::size_t place = 0; place < log.events.size(); ++place) {
    Event& event = log.events[place];
    if (event.seq != Seq{}) now[index(event.seq)] = static_cast<Seq>(place + 1);
    event.seq = static_cast<Seq>(place + 1);
    event.cause = now.at(index(event.cause));
  }
}

}  // namespace

const Games& games() {
  static const Games all = [] {
    Games list = all_games();
    list.push_back(volley::game());
    list.push_back(musket::game());
    return list;
  }();
  return all;
}

std::filesystem::path source_path(std::string_view relative) {
  return std::filesystem::path(ROLLCALL_SOURCE_DIR) / relative;
}

std::string read_bytes(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

std::vector<std::string> source_files(std::string_view folder, std::string_view extension) {
  std::vector<std::string> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path(folder))) {
    if (entry.is_regular_file() && entry.path().extension() == extension)
      files.push_back(entry.path().lexically_relative(ROLLCALL_SOURCE_DIR).string());
  }
  std::ranges::sort(files);
  return files;
}

std::string test_name(std::string text) {
  std::ranges::replace_if(text, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  return text;
}

SharedRules with_every_sample(SharedRules rules) {
  for (const Node& sample : house_rule_samples(rules->book())) rules = with_values(*rules, sample, std::nullopt);
  return rules;
}

Scenario scenario_from(std::string_view toml, const RuleOptions& options) {
  return read_scenario(parse_toml(decode_text(toml, "scenario.toml")), games(), options);
}

Log log_of(std::string_view toml, Players players) {
  const Scenario scenario = scenario_from(toml);
  if (!players.seed && !scenario.seed) players.seed = Seed{};
  Played played = play_scenario(scenario, players);
  if (played.refusal) throw std::runtime_error(played.refusal->message());
  return std::move(played.log);
}

Players both_sides_played_by(Bot bot, std::uint64_t seed) { return {Seed{seed}, {{bot, bot}}}; }

Event& first_ruling(Log& log, std::string_view rule) {
  return first_event<Ruling>(log, [&](const Ruling& ruling) { return log.header.vocabulary[ruling.rule].id == rule; });
}

void erase_event(Log& log, Seq seq) {
  const std::size_t size = log.events.size();
  std::vector<bool> gone(size + 1);
  for (const Event& event : log.events) gone[index(event.seq)] = event.seq == seq || gone[index(event.cause)];
  std::erase_if(log.events, [&](const Event& event) { return gone[index(event.seq)]; });
  renumber(log, size);
}

Seq insert_event(Log& log, Seq after, Event event) {
  event.seq = {};
  log.events.insert(log.events.begin() + static_cast<std::ptrdiff_t>(after), std::move(event));
  renumber(log, log.events.size() - 1);
  return next(after);
}

Verification verify_log(const Log& log, std::vector<std::string> invariants) {
  LogReader reader = LogReader::of_bytes(to_bytes(log));
  return verify(reader, games(), {std::move(invariants)});
}

std::vector<Seq> breaches(const Verification& verified, std::string_view invariant) {
  std::vector<Seq> events;
  for (const Violation& violation : verified.violations) {
    if (violation.invariant == invariant) events.push_back(violation.seq);
  }
  return events;
}

Ran run(const std::vector<std::string>& words, const std::string& input) {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const int status = cli::run(games(), words, {in, out, err});
  return {status, out.str(), err.str()};
}

Node parse_json(std::string_view text) { return from_json(text); }

const Node& at(const Node& root, std::string_view path) {
  const Node* node = &root;
  for (const std::string_view step : split(path, '/')) {
    const auto* items = node->get<Node::List>();
    node = items != nullptr ? &items->at(static_cast<std::size_t>(parse_integer(step).value())) : node->find(step);
    if (node == nullptr) throw std::runtime_error(fmt::format("there is no {} in {}", path, to_json(root)));
  }
  return *node;
}

Scratch::Scratch() {
  std::string pattern = (std::filesystem::temp_directory_path() / "rollcall-test-XXXXXX").string();
  if (::mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
  folder_ = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(std::string_view name, std::string_view bytes) const {
  std::ofstream(folder_ / name, std::ios::binary) << bytes;
  return path(name);
}

}  // namespace rollcall::support

void rollcall::PrintTo(const Node& node, std::ostream* out) { *out << to_json(node); }
