#pragma once

#include <memory>
#include <vector>

namespace rollcall {

/// A game that rollcall can referee. Passing one on is stable; writing one takes `rollcall::unstable`.
class Game;

}  // namespace rollcall

/// The command line. Stable, on the terms in `read.h`.
namespace rollcall::v1 {

using Games = std::vector<std::shared_ptr<const Game>>;

/// The games that come with rollcall, followed by these.
Games built_in_games(const Games& and_these = {});

/// All of the `rollcall` program: runs the command, with the process's own streams, and gives the exit status. It
/// throws nothing. As befits a `main`, it has the process ignore SIGPIPE and SIGXFSZ, and parts C++'s streams from C's.
int main(int argc, const char* const* argv);
/// The same with these games, and no others.
int main(int argc, const char* const* argv, const Games& games);

}  // namespace rollcall::v1
