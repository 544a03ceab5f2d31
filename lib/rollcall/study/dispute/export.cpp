#include "rollcall/study/dispute/export.h"

#include <algorithm>
#include <limits>
#include <string>
#include <utility>

#include "rollcall/log/episodes.h"

namespace rollcall {
namespace {

bool is_written(const ThrownFace& face) { return face.value.has_value(); }

/// Writes a log down, an order at a time.
class ScenarioWriter {
 public:
  ScenarioWriter(Clock start, Pinning pinning) : now_(start), pinning_(pinning) {}

  void take(std::span<const Event> events) {
    const auto* given = events.front().get<Given>();
    if (given == nullptr) {
      take_opening(events);
    } else {
      take_order(*given, events);
    }
  }

  Script finish() && {
    if (passed_) head({});
    return std::move(script_);
  }

 private:
  void take_opening(std::span<const Event> events) {
    follow_clock(events);
    if (faces_in(events).empty()) return;
    for (const Event& event : events) {
      const auto* roll = event.get<Roll>();
      if (roll == nullptr) continue;
      if (roll->asked.subject) script_.lines.push_back({Line::SetAside{roll->asked.subject}});
      write_faces(*roll, roll->asked.subject ? script_.lines.back().faces : script_.dice);
    }
  }

  void take_order(const Given& given, std::span<const Event> events) {
    const bool reseeds = given.seed && pinning_ == Pinning::thrown_faces;
    const bool only_passes = given.order.is_pass() && !ends_game(events);
    // A first heading also keeps a `seed` line from leading the orders, where it would serve the `start` phase.
    if ((passed_ || !headed_) && (reseeds || !only_passes)) head({});
    if (reseeds) script_.lines.push_back({Line::Reseed{*given.seed}});
    follow_clock(events);
    ThrownFaces faces = faces_in(events);
    if (!only_passes) {
      script_.lines.push_back({given.order, std::move(faces)});
    } else if (faces.empty()) {
      passed_ = true;
    } else {
      head(std::move(faces));
    }
  }

  void head(ThrownFaces faces) {
    script_.lines.push_back({Line::Heading{now_}, std::move(faces)});
    headed_ = true;
    passed_ = false;
  }

  void follow_clock(std::span<const Event> events) {
    for (const Event& event : events) {
      if (const auto* phase = event.get<Phase>()) now_ = phase->clock;
    }
  }

  static bool ends_game(std::span<const Event> events) {
    return std::ranges::any_of(events, [](const Event& event) {
      const auto* change = event.get<Change>();
      return change != nullptr && change->sets(ending::over);
    });
  }

  /// Up to the last that is written: the seed rolls the rest unasked.
  ThrownFaces faces_in(std::span<const Event> events) const {
    ThrownFaces faces;
    for (const Event& event : events) {
      if (const auto* roll = event.get<Roll>()) write_faces(*roll, faces);
    }
    faces.erase(std::find_if(faces.rbegin(), faces.rend(), is_written).base(), faces.end());
    return faces;
  }

  void write_faces(const Roll& roll, ThrownFaces& faces) const {
    for (const Face& face : roll.faces) {
      faces.push_back({face.thrown || pinning_ == Pinning::all_faces ? std::optional<int>(face.value) : std::nullopt});
    }
  }

  Script script_;
  Clock now_;
  Pinning pinning_;
  bool headed_ = false;
  bool passed_ = false;  ///< since the last line
};

/// TOML's whole numbers have only 63 bits.
Node seed_in_toml(Seed seed) {
  const auto number = static_cast<std::uint64_t>(seed);
  return std::cmp_greater(number, std::numeric_limits<std::int64_t>::max()) ? Node(std::to_string(number))
                                                                            : Node(number);
}

}  // namespace

Script script_of(const Log& log, Pinning pinning) {
  ScenarioWriter writer(log.header.opening.clock, pinning);
  for_each_order(log.events, [&](std::span<const Event> events) { writer.take(events); });
  return std::move(writer).finish();
}

std::optional<Seed> first_seed(const Log& log) {
  const Phase* opening = log.events.empty() ? nullptr : log.events.front().get<Phase>();
  return opening != nullptr ? opening->seed : std::nullopt;
}

Node export_scenario(const Log& log, const Setup& setup, Pinning pinning) {
  Node scenario = write_scenario(setup, log.header.opening);
  const Script script = script_of(log, pinning);
  const std::optional<Seed> seed = first_seed(log);
  if (seed && pinning == Pinning::thrown_faces) scenario["seed"] = seed_in_toml(*seed);
  // Else `play` would draw one.
  if (!seed && pinning == Pinning::thrown_faces && !script.has_thrown_dice()) scenario["seed"] = "none";
  for (const ThrownFace& face : script.dice) scenario["dice"].push(face.value ? Node(*face.value) : Node("?"));
  std::string orders;
  for (const Line& line : script.lines) orders += to_string(line, setup) + '\n';
  if (!orders.empty()) scenario["orders"] = std::move(orders);
  return scenario;
}

}  // namespace rollcall
