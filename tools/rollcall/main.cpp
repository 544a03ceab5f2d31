#include "rollcall/cli/run.h"
#include "rollcall/games/games.h"

int main(int argc, char** argv) { return rollcall::cli::run(rollcall::all_games(), argc, argv); }
