#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "rollcall/lua/game_data.h"
#include "rollcall/lua/reads.h"

namespace rollcall {

/// The keys and words that a claim could meet in a game, to tell a slip from what merely did not happen.
class GameWords {
 public:
  /// Those of this set-up and, where the game's code is at hand, of any that it generates.
  GameWords(const GameData& game, const Setup* setup);

  /// For `Holder::kinds` and `Holder::ids`, the names that find a piece.
  const Words& keys_of(Holder holder) const { return keys_.at(holder); }
  /// The texts that a key can have; null if it can have any, or none.
  const Words* values_of(Holder holder, std::string_view key) const;
  /// A rule's outcomes, or a field's choices; null if they are not known.
  const Words* values_under(std::string_view topic) const;
  /// Every word, and every key.
  const Words& all() const { return all_; }

 private:
  using WordsByName = std::map<std::string, Words, std::less<>>;

  void add_vocabulary(const Vocabulary& vocabulary, const Frame& frame);
  void add_pieces(const GameData& game);
  void add_setup_keys(const Node& node);
  void add_game(const Setup& setup);

  std::map<Holder, Words> keys_;
  WordsByName of_events_;
  WordsByName of_entities_;
  WordsByName under_topics_;
  Words all_;
};

}  // namespace rollcall
