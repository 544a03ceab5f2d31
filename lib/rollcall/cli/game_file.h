#pragma once

#include <optional>
#include <string>

#include "rollcall/cli/command.h"
#include "rollcall/core/output_file.h"
#include "rollcall/log/writer.h"

namespace rollcall::cli {

/// The file that a game in play is saved to. If another command writes it meanwhile, neither game is lost.
class GameFile {
 public:
  /// Make it before the file is read, so that any later change is noticed.
  GameFile(const Context& context, std::filesystem::path path) : context_(&context), destination_(std::move(path)) {}

  std::string path() const { return destination_.path.string(); }
  /// Whether the game had to go to another file than was asked for.
  bool moved() const { return moved_; }

  void commit(OutputFile& draft);
  Digest save(const Log& log);

 private:
  const Context* context_;
  Destination destination_;
  bool moved_ = false;
};

}  // namespace rollcall::cli
