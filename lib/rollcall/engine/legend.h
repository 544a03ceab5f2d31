#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "rollcall/engine/scene.h"
#include "rollcall/log/statuses.h"

/// The statuses, symbols and marks that a rulebook may declare. None of it is markup: the views make that.
namespace rollcall {

/// As `Colour{0xf0e442}`: red, green and blue.
enum class Colour : std::uint32_t {};

/// Each part is SVG path data, such as `M-15 10 15-10`, about the origin. y grows downward.
struct Drawing {
  std::string lines;
  std::string solid;
};

struct StatusInfo {
  std::string name;          ///< one word
  bool out_of_play = false;  ///< The piece is a loss: it never acts or changes again, and is drawn crossed out.
  char glyph = '!';          ///< follows the piece's label on the text map
  Colour colour{0xf0e442};   ///< of the banner on its counter
};

struct SymbolInfo {
  std::string name;
  Drawing drawing;  ///< within a frame of 30 by 20
};

struct MarkInfo {
  std::string name;  ///< one word
  char glyph = '@';  ///< on the text map
  Colour colour{0x20242a};
  Drawing drawing;  ///< within 35 of its place; with none, a dot
};

/// The value for one of `Rulebook::symbols`, from 0. They come after those that `Scene::Symbol` names.
constexpr Scene::Symbol own_symbol(std::size_t place) {
  return static_cast<Scene::Symbol>(names_of(Scene::Symbol{}).size() + place);
}
/// Likewise for one of `Rulebook::marks`.
constexpr Scene::Mark own_mark(std::size_t place) {
  return static_cast<Scene::Mark>(names_of(Scene::Mark{}).size() + place);
}

/// What each status, symbol and mark of one game is called, and how it is shown.
class Legend {
 public:
  /// Of a game that declares nothing.
  Legend();
  /// Of a log whose game is not at hand. It names the statuses, and does not say how they are shown.
  explicit Legend(const Statuses& logged);
  /// Of a game that declares these. Throws `InputError`, with all that is wrong in them.
  Legend(std::vector<StatusInfo> statuses, const std::vector<SymbolInfo>& symbols, const std::vector<MarkInfo>& marks);

  const StatusInfo& operator[](Status status) const { return statuses_.at(index(status)); }
  const SymbolInfo& operator[](Scene::Symbol symbol) const { return symbols_.at(index(symbol)); }
  const MarkInfo& operator[](Scene::Mark mark) const { return marks_.at(index(mark)); }
  std::vector<Scene::Mark> marks() const;

 private:
  std::vector<StatusInfo> statuses_;
  std::vector<SymbolInfo> symbols_;
  std::vector<MarkInfo> marks_;
};

}  // namespace rollcall
