#pragma once

#include <string>
#include <variant>
#include <vector>

#include "rollcall/session/host.h"
#include "rollcall/study/odds/luck.h"

namespace rollcall {

struct LuckRequest {
  struct Logs {
    std::vector<std::string> files;  ///< ours or VASSAL's
  };
  struct DiceFile {
    std::string file;
  };

  std::variant<Logs, DiceFile, FaceCounts> rolls;
  int sides = 0;  ///< Test only this die, and take it for the rolls that name none; 0 for all.
};

Luck answer(Host& host, const LuckRequest& request);

}  // namespace rollcall
