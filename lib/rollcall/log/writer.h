#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "rollcall/log/digest.h"
#include "rollcall/log/header.h"

namespace rollcall {

/// Writes a log as its events come. The bytes depend on the header and the events alone.
class LogWriter final : public Listener {
 public:
  using Sink = std::function<void(std::string_view bytes)>;

  LogWriter(const Header& header, Sink sink);
  ~LogWriter() override;

  void hear(std::span<const Event> events) override;
  /// Ends the log. Until then, no reader takes it as whole.
  Digest seal();

 private:
  class Records;
  std::unique_ptr<Records> records_;
};

std::string to_bytes(const Log& log);
/// The file appears whole or not at all.
Digest write_log(const Log& log, const std::filesystem::path& path);

}  // namespace rollcall
