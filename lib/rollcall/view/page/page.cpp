#include "rollcall/view/page/page.h"

#include <array>
#include <map>
#include <optional>
#include <set>

#include "rollcall/core/text.h"
#include "rollcall/log/fold.h"
#include "rollcall/view/json/json.h"
#include "rollcall/view/json/log.h"
#include "rollcall/view/page/differences.h"
#include "rollcall/view/page/evidence.h"
#include "rollcall/view/page/markup.h"
#include "rollcall/view/page/stops.h"
#include "rollcall/view/text/account.h"

namespace rollcall {
namespace page {
namespace {

using svg::escaped;

constexpr std::string_view shell_html =
#include "embedded/shell.html.inc"
    ;
constexpr std::string_view replay_html =
#include "embedded/replay.html.inc"
    ;
constexpr std::string_view evidence_html =
#include "embedded/evidence.html.inc"
    ;
constexpr std::string_view game_html =
#include "embedded/game.html.inc"
    ;
/// In the order of the cascade.
// clang-format off
constexpr std::string_view page_css =
#include "embedded/page.css.inc"
#include "embedded/board.css.inc"
#include "embedded/account.css.inc"
#include "embedded/timeline.css.inc"
#include "embedded/footer.css.inc"
#include "embedded/layouts.css.inc"
    ;
// clang-format on
/// Each after those that it imports.
constexpr auto modules = names(
#include "embedded/dom.js.inc"
    ,
#include "embedded/playback.js.inc"
    ,
#include "embedded/camera.js.inc"
    ,
#include "embedded/board.js.inc"
    ,
#include "embedded/account.js.inc"
    ,
#include "embedded/marks.js.inc"
    ,
#include "embedded/timeline.js.inc"
    ,
#include "embedded/replay.js.inc"
    ,
#include "embedded/main.js.inc"
);

/// The modules as one, since a page that is one file cannot import.
std::string bundled_script() {
  std::string script;
  for (const std::string_view source : modules) {
    for (std::string_view line : split(source, '\n')) {
      if (line.starts_with("import ")) continue;
      if (line.starts_with("export ")) line.remove_prefix(std::string_view("export ").size());
      script.append(line).push_back('\n');
    }
  }
  return script;
}

/// JSON that cannot end, or confuse, the element that holds it.
std::string inert_json(const Node& data) {
  std::string inert;
  for (const char c : to_json(data)) c == '<' ? inert.append("\\u003c") : inert.append(1, c);
  return inert;
}

Node data_of(std::span<const PageGame> games_shown, std::span<PageData> games_data,
             const std::optional<Differences>& differences, Texts& texts) {
  Node data = Node::Table{{"parting", differences ? differences->first_moment() : Node()}};
  for (const Stop& stop : differences ? stops_of(games_shown, games_data, differences->pairings())
                                      : stops_of(games_shown.front(), games_data.front())) {
    Node& entry = data["stops"].push(Node::List{Node(index(stop.ends))});
    for (const Seq seq : stop.seqs) entry.push(to_node(seq));
  }
  for (std::size_t number = 0; number < games_data.size(); ++number) {
    Node& game = data["games"].push(std::move(games_data[number].data));
    game["counterparts"] = differences ? differences->counterparts(number) : Node::list();
    game["refusals"] = number == 1 ? differences.value().refusals() : Node::List();
  }
  data["texts"] = texts.take();
  return data;
}

std::string game_section(const PageGame& game_shown, const PageData& page_data, bool pair) {
  const Header& header = game_shown.log.header;
  return filled(game_html,
                {{"label", escaped(game_shown.label)},
                 {"account", pair ? escaped(game_shown.label) + ": the account" : "The account of the battle"},
                 {"rules", escaped(rules_line(header, game_shown.setup.get()))},
                 {"moment", escaped(moment_line(header, final_position(game_shown.log),
                                                static_cast<Seq>(game_shown.log.events.size())))},
                 {"size", fmt::format("{}", page_data.layout.size())},
                 {"typeface", std::string(svg::typeface)},
                 {"picture", page_data.ground + page_data.final_sprites}});
}

std::string key_items(std::span<const PageData> games_data) {
  std::string items;
  std::set<std::pair<std::string_view, std::string_view>> listed_already;
  for (const PageData& page_data : games_data) {
    for (const auto& [icon, meaning] : page_data.key) {
      if (!listed_already.emplace(icon, meaning).second) continue;
      items += fmt::format("<li><svg viewBox='-52 -52 104 104' aria-hidden='true'>{}</svg>{}</li>\n", icon,
                           escaped(meaning));
    }
  }
  return items;
}

}  // namespace
}  // namespace page

Replay replay_of(std::span<const PageGame> games_shown, Replay::Evidence evidence, const PageProgress& progress) {
  using namespace page;
  const bool pair = games_shown.size() == 2;
  std::optional<Differences> differences;
  if (pair) differences.emplace(games_shown[0], games_shown[1]);
  Texts texts;
  std::vector<PageData> games_data;
  std::string games;
  for (std::size_t number = 0; number < games_shown.size(); ++number) {
    games_data.push_back(page_data_of(games_shown[number], differences ? differences->marked(number) : std::set<Seq>(),
                                      texts, progress));
    games += game_section(games_shown[number], games_data.back(), pair);
  }
  const bool with_evidence = evidence == Replay::Evidence::shown;
  std::string leads = with_evidence ? warnings_of(games_shown) : "";
  if (differences)
    leads += fmt::format("<a class='lead' href='#differences'>{}</a>", element("span", differences->summary()));
  const Header& header = games_shown.front().log.header;
  const std::string rules = rules_line(header, games_shown.front().setup.get());
  const std::string& title = header.frame.title;
  const std::string untitled = pair ? "Two games" : rules;
  Replay replay{title.empty() ? untitled : title, pair ? "pair" : "single"};
  replay.markup =
      filled(replay_html,
             {{"title", escaped(replay.title)},
              {"subtitle", pair || title.empty() ? "" : escaped(rules)},
              {"leads", leads},
              {"differences", differences ? differences->section() : ""},
              {"badge", with_evidence ? badge_of(games_shown) : ""},
              {"games", games},
              {"key", key_items(games_data)},
              {"evidence", with_evidence ? filled(evidence_html, {{"evidence", evidence_of(games_shown)}}) : ""}});
  replay.data = data_of(games_shown, games_data, differences, texts);
  return replay;
}

std::string page_of(std::span<const PageGame> games_shown, const PageProgress& progress) {
  using namespace page;
  Replay replay = replay_of(games_shown, Replay::Evidence::shown, progress);
  const std::string script = bundled_script();
  return filled(shell_html, {{"title", escaped(replay.title)},
                             {"layout", std::string(replay.layout)},
                             {"definitions", svg::definitions()},
                             {"replay", std::move(replay.markup)},
                             {"data", inert_json(replay.data)},
                             {"style", std::string(page_css)},
                             {"style-hash", policy_hash(page_css)},
                             {"script", script},
                             {"script-hash", policy_hash(script)}});
}

}  // namespace rollcall
