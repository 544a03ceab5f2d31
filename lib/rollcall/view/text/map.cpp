#include "rollcall/view/text/map.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/engine/summaries.h"
#include "rollcall/view/text/board_sheet.h"
#include "rollcall/view/text/unit_labels.h"

namespace rollcall {
namespace {

using Spot = Sheet::Spot;

/// A unit as the map shows it: its label, with the glyph of its status if it is harmed.
struct UnitTag {
  std::string text;
  Side side{};
};

/// The units that share a hex, or that are too close on a table to be written apart.
using Crowd = std::vector<UnitTag>;

/// What is written for a crowd: `T1`, `T1,C2`, or `T1&` if there are more than fit.
struct CrowdText {
  std::vector<Toned> parts;
  bool has_all = true;

  int width() const {
    std::size_t width = 0;
    for (const Toned& part : parts) width += part.text.size();
    return static_cast<int>(width);
  }
};

CrowdText first_of_crowd(const Crowd& crowd, std::size_t count) {
  CrowdText text{.has_all = count == crowd.size()};
  for (const UnitTag& unit : std::span(crowd).first(count)) {
    if (!text.parts.empty()) text.parts.push_back({",", Tone::faint});
    text.parts.push_back({unit.text, tone_of(unit.side)});
  }
  if (!text.has_all) text.parts.push_back({"&", Tone::strong});
  return text;
}

/// As many as fit, and always the first. If the crowd has both sides, the second is of the other side.
CrowdText crowd_text(Crowd crowd, int room) {
  const auto enemy = std::ranges::find(crowd, other(crowd.front().side), &UnitTag::side);
  if (enemy != crowd.end()) std::rotate(crowd.begin() + 1, enemy, enemy + 1);
  std::size_t count = 1;
  while (count < crowd.size() && first_of_crowd(crowd, count + 1).width() <= room) ++count;
  return first_of_crowd(crowd, count);
}

class PositionPrinter {
 public:
  PositionPrinter(const Header& header, const Legend& legend, const Scene& scene, Printer& out)
      : frame_(header.frame),
        statuses_(CommonFields(header.vocabulary).statuses()),
        legend_(legend),
        scene_(scene),
        labels_(unit_labels(header)),
        out_(out) {}

  void print() {
    if (!scene_.conditions.empty()) out_.line("Conditions: {}", joined(scene_.conditions, ", "));
    if (has_board()) out_.line();
    if (const auto* map = std::get_if<Scene::HexMap>(&scene_.board)) print(HexSheet(*map, glyphs_taken()));
    if (const auto* table = std::get_if<Scene::Tabletop>(&scene_.board)) print(TableSheet(*table, glyphs_taken()));
    list_counters();
    list_markers();
  }

 private:
  bool has_board() const { return !std::holds_alternative<std::monostate>(scene_.board); }
  const std::string& label_of(const Piece& piece) const { return labels_[frame_.pieces.place_of(piece)]; }

  std::string glyphs_taken() const {
    std::string taken;
    for (const Status status : statuses_.all()) taken += legend_[status].glyph;
    for (const Scene::Mark mark : legend_.marks()) taken += legend_[mark].glyph;
    return taken;
  }

  /// The glyphs of the marks at each spot, in the order of the marks.
  template <class Board>
  std::map<Spot, std::string> marks_on(Board& board) const {
    Sheet& sheet = board.sheet();
    std::set<std::pair<Scene::Mark, Spot>> marked;
    for (const Scene::Marker& marker : scene_.markers) {
      for (const std::optional<Place>& place : marker.places) {
        if (const auto spot = place ? board.spot_of(*place) : std::nullopt) marked.emplace(marker.mark, *spot);
      }
    }
    std::map<Spot, std::string> glyphs;
    for (const auto& [mark, spot] : marked) {
      glyphs[spot] += legend_[mark].glyph;
      sheet.explain({&legend_[mark].glyph, 1}, legend_[mark].name);
    }
    return glyphs;
  }

  /// Passengers and losses are left to the list.
  template <class Board>
  std::map<Spot, Crowd> units_on(Board& board) const {
    Sheet& sheet = board.sheet();
    std::map<Spot, Crowd> crowds;
    std::set<Side> sides;
    std::set<Status> statuses;
    for (const Scene::Counter& counter : scene_.counters) {
      const auto spot = counter.at ? board.spot_of(*counter.at) : std::nullopt;
      if (!spot || counter.carrier || legend_[counter.status].out_of_play) continue;
      const Piece& piece = frame_.pieces[counter.entity];
      UnitTag& tag = crowds[*spot].emplace_back(UnitTag{label_of(piece), piece.side});
      sides.insert(piece.side);
      if (counter.status == Status::ok) continue;
      tag.text += legend_[counter.status].glyph;
      statuses.insert(counter.status);
    }
    for (const Side side : sides) sheet.explain(side == Side::first ? "CAPITALS" : "small letters", frame_.sides[side]);
    for (const Status status : statuses) sheet.explain({&legend_[status].glyph, 1}, legend_[status].name);
    return crowds;
  }

  static void write_crowd(const Crowd& crowd, const CrowdText& text, Spot start, Sheet& sheet) {
    std::string written;
    for (const Toned& part : text.parts) {
      sheet.write({start.x + static_cast<int>(written.size()), start.y}, part.text, part.tone);
      written += part.text;
    }
    if (text.has_all) return;
    sheet.explain("&", "and more, as follows");
    std::vector<std::string> all;
    for (const UnitTag& unit : crowd) all.push_back(unit.text);
    sheet.note(written, joined(all, " "));
  }

  /// A hex with units has their labels, between its terrain, and then its marks: `"T1"x`.
  static void write_hex(Spot middle, const Crowd& crowd, const Toned& terrain, std::string_view marks, Sheet& sheet) {
    const std::string first = terrain.text.substr(0, 1);
    const std::string second = terrain.text.size() > 1 ? terrain.text.substr(1, 1) : first;
    const auto after = static_cast<int>(marks.empty() ? second.size() : 1 + marks.size());
    const CrowdText text = crowd_text(crowd, room_at_a_place - after);
    const int left = middle.x - (room_at_a_place / 2);
    const int right = left + room_at_a_place;
    const int start = std::max(std::min(middle.x + 1 - (text.width() / 2), right - after - text.width()), left);
    const int end = start + text.width();
    sheet.write({left, middle.y}, std::string(room_at_a_place, ' '));
    if (start > left) sheet.write({start - 1, middle.y}, first, terrain.tone);
    write_crowd(crowd, text, {start, middle.y}, sheet);
    if (end + after > right) return;
    sheet.write({end, middle.y}, second, terrain.tone);
    sheet.write({end + 1, middle.y}, marks, Tone::warning);
  }

  void print(HexSheet board) {
    Sheet& sheet = board.sheet();
    constexpr std::size_t marks_in_a_hex = 2;
    std::map<Spot, std::string> marks = marks_on(board);
    for (auto& [middle, in_hex] : marks) {
      in_hex.resize(std::min(in_hex.size(), marks_in_a_hex));
      sheet.write({middle.x + 2, middle.y}, in_hex, Tone::warning);
    }
    for (const auto& [middle, crowd] : units_on(board))
      write_hex(middle, crowd, board.terrain_at(middle), marks[middle], sheet);
    sheet.print(out_);
  }

  /// Each crowd's text begins at its first unit. It takes in those that even its shortest text would touch.
  static void write_line_of_table(int y, const std::map<int, Crowd>& units, Sheet& sheet) {
    for (auto next = units.begin(); next != units.end();) {
      auto [x, crowd] = *next++;
      for (; next != units.end() && next->first <= x + first_of_crowd(crowd, 1).width(); ++next)
        crowd.insert(crowd.end(), next->second.begin(), next->second.end());
      const int room = next == units.end() ? room_at_a_place : std::min(room_at_a_place, next->first - x - 1);
      write_crowd(crowd, crowd_text(crowd, room), {x, y}, sheet);
    }
  }

  void print(TableSheet board) {
    Sheet& sheet = board.sheet();
    for (const auto& [spot, glyphs] : marks_on(board)) sheet.write(spot, glyphs.substr(0, 1), Tone::warning);

    std::map<int, std::map<int, Crowd>> lines;
    for (auto& [spot, crowd] : units_on(board)) lines[spot.y][spot.x] = std::move(crowd);
    for (const auto& [y, units] : lines) write_line_of_table(y, units, sheet);
    sheet.print(out_);
  }

  void list_counters() const {
    std::vector<std::vector<Toned>> rows;
    for (const Side side : both_sides) {
      for (const Scene::Counter& counter : scene_.counters) {
        const Piece& piece = frame_.pieces[counter.entity];
        if (piece.side != side) continue;
        std::string where = counter.at ? to_string(*counter.at) : "";
        if (const Piece* carrier = frame_.pieces.find(counter.carrier)) where = "in " + carrier->name;
        rows.push_back({{frame_.sides[side], tone_of(side)},
                        {has_board() ? label_of(piece) : "", tone_of(side)},
                        {piece.name},
                        {counter.type},
                        {counter.factors, Tone::faint},
                        {where},
                        {statuses_[counter.status], tone_of(statuses_.harm(counter.status))},
                        {joined(counter.notes, ", ")}});
      }
    }
    if (!rows.empty()) out_.line();
    out_.table(rows);
  }

  void list_markers() const {
    std::vector<std::vector<Toned>> rows;
    for (const Scene::Marker& marker : scene_.markers) {
      std::vector<std::string> facts{joined(place_names(marker), " ")};
      if (!marker.label.empty()) facts.push_back(marker.label);
      if (marker.turns_left > 0)
        facts.push_back(counted(static_cast<std::uint64_t>(marker.turns_left), "turn") + " left");
      rows.push_back({{legend_[marker.mark].name},
                      marker.side ? Toned{frame_.sides[*marker.side], tone_of(*marker.side)} : Toned{},
                      {joined(facts, ", ")}});
    }
    if (!rows.empty()) out_.line();
    out_.table(rows, 0, true);
  }

  const Frame& frame_;
  Statuses statuses_;
  const Legend& legend_;
  const Scene& scene_;
  std::vector<std::string> labels_;
  Printer& out_;
};

}  // namespace

void print_scene(const Header& header, const Legend& legend, const Scene& scene, Printer& out) {
  PositionPrinter(header, legend, scene, out).print();
}

void print_position(const Header& header, const Setup* setup, const Position& position, Printer& out) {
  print_scene(header, legend_of(header, setup), scene_of(header, setup, position), out);
}

}  // namespace rollcall
