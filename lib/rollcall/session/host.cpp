#include "rollcall/session/host.h"

namespace rollcall {

void Host::note_remarks(std::span<const Problem> remarks) {
  for (const Problem& remark : remarks) note(remark.origin.locate(remark.message));
}

SharedGame open_game(const Host& host, const std::string& name) {
  return open_game(host.games(), name, std::filesystem::path(), host.files());
}

bool names_a_file(const Host& host, const std::string& word) {
  if (find_game(host.games(), word) != nullptr || is_lua_file(word)) return false;
  return word.find_first_of("./") != std::string::npos || host.files().exists(word);
}

}  // namespace rollcall
