#pragma once

#include <string>

#include "rollcall/session/host.h"

namespace rollcall {

struct NewRequest {
  std::string game;
};

struct NewResult {
  std::string game;
  std::string scenario;  ///< as TOML, with comments
};

struct NewGameRequest {
  std::string name;
};

struct NewGameResult {
  std::string game;
  std::string lua;  ///< with comments
};

NewResult answer(Host& host, const NewRequest& request);
NewGameResult answer(Host& host, const NewGameRequest& request);

}  // namespace rollcall
