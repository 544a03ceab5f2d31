#include "rollcall/view/page.h"

#include <sodium.h>

#include <algorithm>
#include <array>
#include <map>

#include "rollcall/core/text.h"
#include "rollcall/log/fold.h"
#include "rollcall/study/log_diff.h"
#include "rollcall/view/account.h"
#include "rollcall/view/json.h"
#include "rollcall/view/log_data.h"
#include "rollcall/view/page_reel.h"
#include "rollcall/view/verification.h"

namespace rollcall {
namespace page {
namespace {

using svg::escaped;

constexpr std::string_view shell_html =
#include "embedded/shell.html.inc"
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
#include "embedded/reel.js.inc"
    ,
#include "embedded/camera.js.inc"
    ,
#include "embedded/board.js.inc"
    ,
#include "embedded/account.js.inc"
    ,
#include "embedded/timeline.js.inc"
    ,
#include "embedded/main.js.inc"
);

/// Puts markup in place of each `{{name}}`. What it puts in is not searched again.
std::string filled(std::string_view form, const std::map<std::string_view, std::string>& values) {
  std::string html;
  for (std::size_t open = form.find("{{"); open != std::string_view::npos; open = form.find("{{")) {
    const std::size_t close = form.find("}}", open);
    html.append(form.substr(0, open)).append(values.at(form.substr(open + 2, close - open - 2)));
    form.remove_prefix(close + 2);
  }
  return html.append(form);
}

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

std::string base64(std::span<const unsigned char> bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
  sodium_bin2base64(text.data(), text.size(), bytes.data(), bytes.size(), sodium_base64_VARIANT_ORIGINAL);
  text.pop_back();
  return text;
}

std::span<const unsigned char> bytes_of(std::string_view text) {
  return {reinterpret_cast<const unsigned char*>(text.data()), text.size()};
}

/// How a content security policy names the one script or style sheet that may run.
std::string policy_hash(std::string_view source) {
  std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
  crypto_hash_sha256(hash.data(), bytes_of(source).data(), source.size());
  return "sha256-" + base64(hash);
}

/// JSON that cannot end, or confuse, the element that holds it.
std::string inert_json(const Node& data) {
  std::string inert;
  for (const char c : to_json(data)) c == '<' ? inert.append("\\u003c") : inert.append(1, c);
  return inert;
}

/// Where two games part, and the events of each that the other does not share.
struct Contrast {
  std::array<std::set<Seq>, 2> differing;
  std::optional<Divergence> first;
  std::string summary;
};

Contrast contrast_of(const Exhibit& first, const Exhibit& second) {
  const LogDiff diff = diff_logs(first.log, second.log, {first.setup.get(), second.setup.get()});
  if (diff.same()) return {.summary = "The same things happen in both games."};
  Contrast contrast{.first = diff.divergences.front()};
  for (const Divergence& divergence : diff.divergences) {
    for (const Divergence::Row& row : divergence.rows) {
      for (std::size_t game = 0; game < row.beats.size(); ++game) {
        if (row.differs && row.beats[game]) contrast.differing[game].insert(row.beats[game]->seq);
      }
    }
  }
  const auto fates = static_cast<std::uint64_t>(std::ranges::count_if(diff.fates, &Fate::status_differs));
  contrast.summary = fmt::format("The games first part at {}{}. {} in another state.", contrast.first->when,
                                 contrast.first->rule.empty() ? "" : " [" + contrast.first->rule + "]",
                                 fates == 0 ? "No unit ends" : counted(fates, "unit ends", "units end"));
  return contrast;
}

std::size_t stop_of_parting(std::span<const Stop> stops, const Divergence& parting) {
  const auto reached = [&](const Stop& stop) {
    return (parting.begins[0] != Seq{} && stop.seqs[0] >= parting.begins[0]) ||
           (parting.begins[1] != Seq{} && stop.seqs[1] >= parting.begins[1]);
  };
  const auto found = std::ranges::find_if(stops, reached);
  return found == stops.end() ? 0 : static_cast<std::size_t>(found - stops.begin());
}

Node data_of(std::span<const Exhibit> exhibits, std::span<Reel> reels, const Contrast& contrast, Texts& texts) {
  const std::vector<Stop> stops = stops_of(exhibits, reels);
  Node data = Node::Table{{"parting", contrast.first ? Node(stop_of_parting(stops, *contrast.first)) : Node()}};
  for (const Stop& stop : stops) {
    Node& entry = data["stops"].push(Node::List{Node(index(stop.ends))});
    for (const Seq seq : stop.seqs) entry.push(to_node(seq));
  }
  for (Reel& reel : reels) data["games"].push(std::move(reel.data));
  data["texts"] = texts.take();
  return data;
}

std::string label_of(const Exhibit& exhibit, std::size_t number) {
  return exhibit.evidence ? exhibit.evidence->name : number == 0 ? "First game" : "Second game";
}

std::string game_section(const Exhibit& exhibit, const Reel& reel, std::size_t number) {
  const Header& header = exhibit.log.header;
  return filled(game_html, {{"label", escaped(label_of(exhibit, number))},
                            {"rules", escaped(rules_line(header, exhibit.setup.get()))},
                            {"moment", escaped(moment_line(header, final_position(exhibit.log),
                                                           static_cast<Seq>(exhibit.log.events.size())))},
                            {"size", fmt::format("{}", reel.size)},
                            {"typeface", std::string(svg::typeface)},
                            {"picture", reel.final_picture}});
}

std::string key_items(std::span<const Reel> reels) {
  std::string items;
  std::set<std::string_view> listed_already;
  for (const Reel& reel : reels) {
    for (const auto& [icon, meaning] : reel.key) {
      if (!listed_already.insert(meaning).second) continue;
      items += fmt::format("<li><svg viewBox='-52 -52 104 104' aria-hidden='true'>{}</svg>{}</li>\n", icon,
                           escaped(meaning));
    }
  }
  return items;
}

std::string findings_list(const Evidence& evidence, const Header& header) {
  std::string rows;
  for (const Finding& finding : findings_of(evidence.verified, header.edition)) {
    const std::string_view tone = finding.tone == Tone::bad       ? "bad"
                                  : finding.tone == Tone::warning ? "warning"
                                                                  : "sound";
    rows += fmt::format("<dt>{}</dt><dd class='{}'>{}</dd>", escaped(finding.topic), tone, escaped(finding.text));
    for (const std::string& detail : finding.details) rows += fmt::format("<dd>{}</dd>", escaped(detail));
  }
  return fmt::format("<dl class='findings'>{}</dl>\n", rows);
}

std::string evidence_section(const Exhibit& exhibit, std::size_t number) {
  const std::string heading = fmt::format("<h3>{}: {}</h3>\n", escaped(label_of(exhibit, number)),
                                          exhibit.passed ? "verified" : "FAILED verification");
  if (!exhibit.evidence) {
    return fmt::format(
        "<p>This is what {} could know. The log holds both sides' secrets, so it is not in this page, and events have "
        "this view's own numbers. Whoever keeps the log can check it.</p>\n<p>The log {} <code>rollcall verify</code> "
        "when this page was made.</p>\n",
        escaped(exhibit.log.header.frame.sides[exhibit.log.header.seen_by.value()]),
        exhibit.passed ? "passed" : "<strong class='bad'>FAILED</strong>");
  }
  const Evidence& evidence = *exhibit.evidence;
  return heading + findings_list(evidence, exhibit.log.header) +
         fmt::format(
             "<p><a class='save' download='{0}' href='data:application/octet-stream;base64,{1}'>Save {0}</a></p>\n",
             escaped(evidence.name), base64(bytes_of(evidence.bytes)));
}

std::string seal_of(std::span<const Exhibit> exhibits) {
  if (!std::ranges::all_of(exhibits, &Exhibit::passed))
    return "<a class='seal bad' href='#evidence'>✗ FAILED verification</a>";
  const Exhibit& first = exhibits.front();
  if (!first.evidence) return "<a class='seal' href='#evidence'>One side's view</a>";
  const std::string digest =
      exhibits.size() == 1 ? fmt::format(" <code>{}</code>", to_string(first.evidence->verified.digest).substr(0, 16))
                           : "";
  return fmt::format("<a class='seal sound' href='#evidence'>✓ Verified{}</a>", digest);
}

}  // namespace
}  // namespace page

std::string page_of(std::span<const Exhibit> exhibits, const PageProgress& progress) {
  using namespace page;
  const bool pair = exhibits.size() == 2;
  const Contrast contrast = pair ? contrast_of(exhibits[0], exhibits[1]) : Contrast{};
  Texts texts;
  std::vector<Reel> reels;
  std::string games;
  std::string evidence;
  for (std::size_t number = 0; number < exhibits.size(); ++number) {
    reels.push_back(reel_of(exhibits[number], contrast.differing.at(number), texts, progress));
    games += game_section(exhibits[number], reels.back(), number);
    evidence += evidence_section(exhibits[number], number);
  }
  const Header& header = exhibits.front().log.header;
  const std::string rules = rules_line(header, exhibits.front().setup.get());
  const std::string script = bundled_script();
  return filled(shell_html, {{"title", escaped(header.frame.title.empty() ? "A game of " + rules : header.frame.title)},
                             {"subtitle", escaped(pair ? contrast.summary : rules)},
                             {"layout", pair ? "pair" : "single"},
                             {"seal", seal_of(exhibits)},
                             {"definitions", std::string(svg::definitions())},
                             {"games", games},
                             {"key", key_items(reels)},
                             {"evidence", evidence},
                             {"data", inert_json(data_of(exhibits, reels, contrast, texts))},
                             {"style", std::string(page_css)},
                             {"style-hash", policy_hash(page_css)},
                             {"script", script},
                             {"script-hash", policy_hash(script)}});
}

}  // namespace rollcall
