#include <rollcall/play.h>
#include <rollcall/verify.h>

#include <iostream>
#include <set>

namespace rc = rollcall::v1;

int main(int argc, char** argv) try {
  if (argc != 2) return 2;
  const rc::Played played = rc::play(argv[1], {.seed = 7, .output = "losses.replay"});
  if (played.refusal) std::cerr << played.refusal->text << '\n';

  rc::Reader reader("losses.replay");
  std::cout << reader.header().title << '\n';
  std::set<std::string> lost;
  std::string rule;
  while (const auto event = reader.next()) {
    if (event->kind == "ruling") rule = event->rule;
    if (event->kind != "change") continue;
    for (const auto& [id, unit] : rc::position(reader).units) {
      if (unit.status != "destroyed" || !lost.insert(id).second) continue;
      std::cout << id << " is lost in turn " << event->turn << " [" << rule << "]\n";
    }
  }
  return rc::verify("losses.replay").ok ? 0 : 1;
} catch (const rc::Error& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
