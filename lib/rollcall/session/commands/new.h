#pragma once

#include <string>
#include <string_view>

#include "rollcall/session/host.h"

namespace rollcall {

struct NewRequest {
  std::string game;
};

struct NewResult {
  std::string_view game;
  std::string_view scenario;  ///< as TOML, with comments
};

NewResult answer(Host& host, const NewRequest& request);

}  // namespace rollcall
