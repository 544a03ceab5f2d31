// What JavaScript calls. `imports.js` and `interface.js` are the other end.
#include <cstddef>
#include <string>
#include <string_view>

#include "rollcall/app/answer.h"
#include "rollcall/games/games.h"

extern "C" {

/// Both are JavaScript's, and copy the text before they return.
void rollcall_tell_progress(const char* text, std::size_t size);
void rollcall_tell_reply(const char* text, std::size_t size);

void rollcall_answer(const char* request, std::size_t size) {
  static const rollcall::Games games = rollcall::all_games();
  const auto progress = [](std::string_view text) { rollcall_tell_progress(text.data(), text.size()); };
  const std::string reply = rollcall::app::answer(games, {request, size}, progress);
  rollcall_tell_reply(reply.data(), reply.size());
}

}  // extern "C"
