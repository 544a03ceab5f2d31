#include "rollcall/cli/svg_output.h"

#include "rollcall/core/output_file.h"

namespace rollcall::cli {

bool wants_svg(const Context& context) {
  const bool wanted = context.arguments.has(flag::svg);
  if (wanted && context.json()) throw UsageError("give --svg or --json, not both");
  if (!wanted && context.arguments.has(flag::output_svg))
    throw UsageError("-o is for the picture, so give --svg with it");
  return wanted;
}

void deliver_svg(const Context& context, std::string_view picture) {
  if (const auto file = context.arguments.text(flag::output_svg)) return write_file(*file, picture);
  context.out.say(picture);
}

}  // namespace rollcall::cli
