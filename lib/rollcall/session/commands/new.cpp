#include "rollcall/session/commands/new.h"

namespace rollcall {

NewResult answer(Host& host, const NewRequest& request) {
  const Rulebook& book = game_named(host.games(), request.game).book();
  return {book.name, book.starter};
}

}  // namespace rollcall
