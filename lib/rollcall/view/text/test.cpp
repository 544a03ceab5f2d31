#include "rollcall/view/text/test.h"

#include <algorithm>

#include "rollcall/core/text.h"

namespace rollcall {

void print_tested(std::span<const TestedFile> files, Printer& out) {
  for (const TestedFile& file : files) {
    if (file.is_malformed) continue;
    for (const Problem& failure : file.tested.failures)
      out.line(Tone::bad, "{}", failure.origin.locate(failure.message));
  }
  const auto holding = std::ranges::count_if(files, &TestedFile::holds);
  out.line(holding == std::ssize(files) ? Tone::good : Tone::bad, "{} of {} {}", holding,
           counted(files.size(), "scenario"), files.size() == 1 ? "holds" : "hold");
}

void print_malformed(std::span<const TestedFile> files, Printer& errors) {
  for (const TestedFile& file : files) {
    if (!file.is_malformed) continue;
    for (const Problem& failure : file.tested.failures) errors.line("{}", failure.origin.locate(failure.message));
  }
}

}  // namespace rollcall
