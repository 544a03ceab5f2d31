#include "rollcall/games/games.h"

#include "rollcall/games/fistful_of_tows/game.h"
#include "rollcall/games/test_of_arms/game.h"

namespace rollcall {

Games all_games() { return {test_of_arms::game(), fistful_of_tows::game()}; }

}  // namespace rollcall
