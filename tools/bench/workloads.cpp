#include "workloads.h"

#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/core/output_file.h"
#include "rollcall/dice/keyed.h"
#include "rollcall/log/writer.h"

namespace rollcall::finder {
namespace {

constexpr int copies = 10;
constexpr int copies_across = 4;
constexpr int copies_down = 3;

int number_or(const Node* node, int fallback) {
  return node != nullptr ? static_cast<int>(*node->get<std::int64_t>()) : fallback;
}

/// Moves each hex and point in a tree, and gives each piece a name of its copy's own.
void shift(Node& node, int copy, int width, int depth) {
  const int x = copy % copies_across * width;
  const int y = copy / copies_across * depth;
  if (auto* members = node.get<Node::Table>()) {
    for (auto& [key, value] : *members) {
      if (key == "id" || key == "in") *value.get<std::string>() += fmt::format("/{}", copy);
      if (key == "at" || key == "from" || key == "to") shift(value, copy, width, depth);
    }
  } else if (const auto* text = node.get<std::string>()) {
    const Hex hex = parse_hex(*text).value();
    node = Hex(hex.column + x, hex.row + y);
  } else if (const auto* point = node.get<Node::List>()) {
    node = Node::List{number_or(&point->front(), 0) + x, number_or(&point->back(), 0) + y};
  }
}

void copy_lists(Node& table, int width, int depth) {
  for (auto& [key, value] : *table.get<Node::Table>()) {
    if (value.get<Node::List>() == nullptr || key == "sides") continue;
    const Node::List originals = *std::exchange(value, Node::list()).get<Node::List>();
    for (int copy = 0; copy < copies; ++copy) {
      for (const Node& item : originals) shift(value.push(item), copy, width, depth);
    }
  }
}

}  // namespace

Workload::Workload(const Node& tree, Bot bot, const Games& games)
    : scenario(read_scenario(tree, games)),
      log(play_scenario(scenario, {seed, {{bot, bot}}}).log),
      bytes(to_bytes(log)) {
  for (const Event& event : log.events) {
    if (const auto* given = event.get<Given>()) counted_orders += orders.emplace_back(given->order).is_pass() ? 0 : 1;
  }
}

Node with_turns(Node scenario, int turns) {
  scenario["turns"] = turns;
  scenario.erase("objectives");
  return scenario;
}

Node ten_times_over(const Node& scenario) {
  Node big = scenario;
  big.erase("budget");
  const bool hexes = big.find("map") != nullptr;
  Node& board = big[hexes ? "map" : "table"];
  const char* const across = hexes ? "columns" : "width";
  const char* const down = hexes ? "rows" : "depth";
  // An even width keeps the stagger of the columns.
  const int width = (number_or(board.find(across), 72) + 1) / 2 * 2;
  const int depth = number_or(board.find(down), 48);
  board[across] = width * copies_across;
  board[down] = depth * copies_down;
  copy_lists(board, width, depth);
  copy_lists(big, width, depth);
  return big;
}

void write_long_log(const Node& scenario, const Games& games, const std::filesystem::path& path, std::size_t bytes) {
  const Scenario endless = read_scenario(with_turns(ten_times_over(scenario), limits::turns), games);
  const Setup& setup = *endless.setup;
  OutputFile file(path);
  std::size_t written = 0;
  LogWriter writer(header_of(setup, endless.opening), [&](std::string_view more) {
    file.write(more);
    written += more.size();
  });
  Temper temper = Temper::usual(setup);
  for (std::size_t verb = 0; verb < temper.weights.size(); ++verb) {
    temper.weights[verb] = setup.game().vocabulary()[setup.game().book().verbs[verb].word] == "move" ? 1 : 0;
  }
  temper.patience *= 10;
  Bots bots(setup, {{Bot::random, Bot::random}}, seed);
  bots.set_temper(temper);
  SeededDice dice(seed);
  Match match(setup, endless.opening, dice, &writer);
  match.record_seed(seed);
  match.begin();
  while (written < bytes) {
    if (match.over()) throw Bug("the game ended before its log was long enough");
    bots.play_next(match);
    match.commit();
  }
  writer.seal();
  file.commit();
}

}  // namespace rollcall::finder
