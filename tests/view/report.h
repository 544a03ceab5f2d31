#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <vector>

#include "support/support.h"

namespace rollcall {

/// Blue moves far from where red's gun lies hidden.
inline std::string ambush(std::string_view gun, std::string_view place) {
  return fmt::format(R"(game = "fistful-of-tows"
start = "turn 1 blue move"
unit = [{{ id = "scout", side = "blue", type = "bradley", at = [5, 5] }},
        {{ id = "decoy", side = "red", type = "infantry", at = [60, 40] }},
        {{ id = "{}", side = "red", type = "anti-tank", at = [{}], ambush = true }}]
orders = "scout move 6,8"
)",
                     gun, place);
}

class Report : public testing::Test {
 protected:
  std::string play(std::string_view toml, std::vector<std::string> flags = {"--seed", "1"}) {
    std::string log = scratch.path(fmt::format("{}.replay", ++logs_));
    flags.insert(flags.begin(), {"play", scratch.write("game.toml", toml), "-o", log});
    const support::Ran ran = support::run(flags);
    EXPECT_EQ(ran.status, 0) << ran.err;
    return log;
  }

  std::string page(std::vector<std::string> words, int status = 0) {
    words.insert(words.begin(), {"report", "-o", scratch.path("page.html")});
    const support::Ran ran = support::run(words);
    EXPECT_EQ(ran.status, status) << ran.err;
    return support::read_bytes(scratch.path("page.html"));
  }

  /// What stands between the first `from` and the next `to`; empty if there is no such place.
  static std::string between(std::string_view text, std::string_view from, std::string_view to) {
    const std::size_t begin = text.find(from);
    if (begin == std::string_view::npos) return {};
    text.remove_prefix(begin + from.size());
    return std::string(text.substr(0, text.find(to)));
  }
  static std::string badge(std::string_view page) { return between(page, "<a class='badge ", "</a>"); }
  /// All that a reader sees above the boards.
  static std::string top(std::string_view page) { return between(page, "<header", "<main"); }
  static std::string source(std::string_view file) { return support::read_bytes(support::source_path(file)); }

  support::Scratch scratch;
  const std::string volley =
      "game = 'volley'\nstart = 'turn 1 blue shoot'\norders = 'guards fire rebels'\n"
      "unit = [{id = 'guards', side = 'blue', dice = 3}, {id = 'rebels', side = 'red'}]\n";

 private:
  int logs_ = 0;
};

}  // namespace rollcall
