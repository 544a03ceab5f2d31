#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "reading.h"
#include "rollcall/input/dice_file.h"

namespace rollcall::input_tests {

struct ReadDice {
  std::string faces;  ///< `6 2 ?`
  std::string rolls;  ///< `Red d6 6 2; ?`, with `>` before a face that sorting put after another
  std::string problems;
  std::string remarks;
};

/// Reads the bytes as a file of dice called `f`.
inline ReadDice read_dice(std::string_view bytes, int sides = 0) {
  Problems problems;
  Remarks remarks;
  ReadDice read;
  for (const WrittenRoll& roll : parse_dice_file(bytes, "f", sides, problems, remarks)) {
    std::string words = roll.player.empty() ? "" : " " + roll.player;
    if (roll.faces.front().sides != 0) words += fmt::format(" d{}", roll.faces.front().sides);
    for (const ThrownFace& face : roll.faces) {
      const std::string value = face.value ? std::to_string(*face.value) : "?";
      read.faces += (read.faces.empty() ? "" : " ") + value;
      words += (face.sorted ? ">" : " ") + value;
    }
    read.rolls += read.rolls.empty() ? words.substr(1) : ";" + words;
  }
  read.problems = all_of(problems);
  read.remarks = all_of(remarks);
  return read;
}

inline void expect_faces(std::string_view bytes, std::string_view faces) {
  const ReadDice read = read_dice(bytes);
  EXPECT_EQ(read.faces, faces) << bytes;
  EXPECT_EQ(read.problems, "") << bytes;
}

/// And that there is nothing to say of them.
inline void expect_rolls(std::string_view bytes, std::string_view rolls) {
  const ReadDice read = read_dice(bytes);
  EXPECT_EQ(read.rolls, rolls) << bytes;
  EXPECT_EQ(read.problems + read.remarks, "") << bytes;
}

}  // namespace rollcall::input_tests
