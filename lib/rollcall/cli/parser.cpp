#include "rollcall/cli/parser.h"

#include <algorithm>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include "rollcall/core/text.h"

namespace rollcall::cli {
namespace {

namespace po = boost::program_options;

std::vector<po::option> parse_words(std::span<const Flag> flags, std::span<const std::string> words) {
  po::options_description described;
  for (const Flag& flag : flags) {
    const std::string name = flag.letter != 0 ? fmt::format("{},{}", flag.name, flag.letter) : std::string(flag.name);
    flag.value.empty() ? described.add_options()(name.c_str(), "")
                       : described.add_options()(name.c_str(), po::value<std::string>(), "");
  }
  try {
    // An abbreviation that works today would break when a flag is added.
    const int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
    return po::command_line_parser({words.begin(), words.end()}).options(described).style(style).run().options;
  } catch (const po::unknown_option& error) {
    std::vector<std::string> spelt;
    for (const Flag& flag : flags) spelt.push_back(fmt::format("--{}", flag.name));
    const std::string typed = error.get_option_name();
    const std::vector<std::string_view> known(spelt.begin(), spelt.end());
    throw UsageError(
        fmt::format("there is no option {}{}", typed, suggestion(typed.substr(0, typed.find('=')), known)));
  } catch (const po::error& error) {
    throw UsageError(error.what());
  }
}

/// `--json` or `-q`, but not a number such as `-1`.
bool is_a_flag(std::string_view word) {
  return word.size() > 1 && word[0] == '-' && (word[1] == '-' || is_ascii_letter(word[1]));
}

}  // namespace

std::vector<Flag> flags_of(const Command& command) {
  std::vector<Flag> flags = command.flags;
  flags.insert(flags.end(), {flag::json, flag::quiet, flag::help});
  return flags;
}

Arguments parse_arguments(const Command& command, std::span<const std::string> words) {
  const std::vector<Flag> flags = flags_of(command);
  std::vector<std::string> operands;
  Arguments::Values values;
  for (const po::option& option : parse_words(flags, words)) {
    const auto flag = std::ranges::find(flags, option.string_key, &Flag::name);
    std::vector<std::string>& given = flag == flags.end() ? operands : values[option.string_key];
    if (flag != flags.end() && !flag->repeats && !given.empty())
      throw UsageError(fmt::format("--{} is given twice", flag->name));
    if (flag != flags.end() && option.original_tokens.size() == 2 && is_a_flag(option.original_tokens[1])) {
      throw UsageError(fmt::format("{} must be followed by {}, not by the option {}", option.original_tokens[0],
                                   flag->value, option.original_tokens[1]));
    }
    given.insert(given.end(), option.value.begin(), option.value.end());
  }
  if (!values.contains(flag::help.name)) {
    if (std::ssize(operands) < command.operands.least)
      throw UsageError(fmt::format("{} needs more arguments", command.name));
    if (std::ssize(operands) > command.operands.most) {
      throw UsageError(fmt::format("{} does not expect \"{}\"", command.name,
                                   operands[static_cast<std::size_t>(command.operands.most)]));
    }
  }
  return {std::move(operands), std::move(values)};
}

}  // namespace rollcall::cli
