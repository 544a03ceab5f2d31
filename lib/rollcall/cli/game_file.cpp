#include "rollcall/cli/game_file.h"

#include "rollcall/core/text.h"

namespace rollcall::cli {

void GameFile::commit(OutputFile& draft) {
  const std::string wanted = path();
  draft.commit(destination_);
  if (path() == wanted) return;
  moved_ = true;
  context_->out.send();
  context_->err.paragraph(
      fmt::format("Something else has written {0} meanwhile, and that file is kept. This game is saved in {1} instead; "
                  "`rollcall diff {2} {3}` shows how they differ.",
                  wanted, path(), shell_word(wanted), shell_word(path())));
}

Digest GameFile::save(const Log& log) {
  OutputFile draft(destination_.path);
  LogWriter writer(log.header, [&](std::string_view bytes) { draft.write(bytes); });
  writer.hear(log.events);
  const Digest digest = writer.seal();
  commit(draft);
  return digest;
}

}  // namespace rollcall::cli
