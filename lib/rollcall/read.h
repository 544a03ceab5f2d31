#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

/// The stable interface: `read.h`, `fold.h`, `verify.h`, `play.h` and `main.h`.
///
/// A program written against one release compiles and works against every later one. These headers only grow: a
/// struct may gain members at its end, and a string may come to hold a word that is not listed here. Text that is
/// for people may be reworded. Each `json` member has all the detail, as the command line's `--json` prints it.
namespace rollcall::v1 {

/// All that these functions throw, apart from `std::bad_alloc`. `what()` names the file, the line and the cause.
class Error : public std::runtime_error {
 public:
  enum class Kind {
    input,        ///< a file that cannot be read, written or understood; an unknown name; a limit
    damaged_log,  ///< a log that is cut short or altered, or a file that is no log
    bug,          ///< a fault in rollcall
  };

  Error(Kind kind, const std::string& message) : std::runtime_error(message), kind_(kind) {}
  Kind kind() const noexcept { return kind_; }

 private:
  Kind kind_;
};

/// What a log says of its game before the first event.
struct Header {
  std::string game;  ///< as a scenario names it
  std::string title;
  std::vector<std::string> sides;  ///< the one that moves first, then the other
  int turns = 0;                   ///< that the scenario allows
  std::string edition;
  std::map<std::string, std::string> rules;  ///< every value of the rule set, by its dotted path
};

/// One thing that happened.
struct Event {
  std::uint64_t seq = 0;    ///< its number, from 1
  std::uint64_t cause = 0;  ///< the number of the event that brought it about, or 0
  std::string kind;         ///< `phase`, `order`, `roll`, `ruling` or `change`
  int turn = 0;
  std::string side;  ///< whose player turn it is
  std::string phase;
  std::string rule;        ///< of a ruling: the id of the rule applied
  int die_sides = 0;       ///< of a roll
  std::vector<int> faces;  ///< of a roll
  std::string text;        ///< for people
  std::string json;        ///< its line of `rollcall replay --json`
};

struct Position;

/// Reads a log event by event, in memory that does not grow with it. It needs no code for the log's game.
///
/// It gives only events that the log's digests vouch for, and throws on reaching damage. That shows that the file is
/// whole, not that the game kept the rules: for that there is `verify`.
class Reader {
 public:
  /// Reads the header.
  explicit Reader(const std::filesystem::path& log);
  /// One that was moved from may only be assigned to or destroyed.
  Reader(Reader&& other) noexcept;
  Reader& operator=(Reader&& other) noexcept;
  ~Reader();

  const Header& header() const;
  /// None at the end, once the log has proved whole. Having thrown, it throws the same again.
  std::optional<Event> next();
  /// The log's 64 hexadecimal digits; empty until `next` has reached the end.
  std::string digest() const;

 private:
  friend Position position(const Reader& reader);

  struct State;
  std::unique_ptr<State> state_;
};

/// A whole log in memory.
struct Log {
  Header header;
  std::vector<Event> events;  ///< Event `seq` is `events[seq - 1]`.
  std::string digest;
};

/// Refuses a log of more than a million events, for which there is `Reader`.
Log read(const std::filesystem::path& log);

}  // namespace rollcall::v1
