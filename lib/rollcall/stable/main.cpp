#include "rollcall/main.h"

#include "rollcall/cli/run.h"
#include "rollcall/stable/bridge.h"

namespace rollcall::v1 {

Games built_in_games(const Games& and_these) {
  Games games = bridge::guarded(bridge::games);
  games.insert(games.end(), and_these.begin(), and_these.end());
  return games;
}

int main(int argc, const char* const* argv) { return cli::run(bridge::games(), argc, argv); }

int main(int argc, const char* const* argv, const Games& games) { return cli::run(games, argc, argv); }

}  // namespace rollcall::v1
