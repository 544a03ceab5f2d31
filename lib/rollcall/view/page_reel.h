#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "rollcall/view/page.h"
#include "rollcall/view/svg_scene.h"

/// What a page's script is given. `page/types.d.ts` describes the same from the other end.
namespace rollcall::page {

/// Every text and drawing of a page, once; the rest of its data gives their numbers.
class Texts {
 public:
  int number_of(const std::string& text);
  Node take() { return std::move(all_); }

 private:
  std::unordered_map<std::string, int> numbers_;
  Node::List all_;
};

/// The end of an order or a phase in which something happened.
struct Beacon {
  Clock clock;
  Seq last{};
};

/// A game as a page plays it.
struct Reel {
  Node data;
  std::vector<Beacon> beacons;
  svg::Xy size;
  std::string final_picture;
  std::vector<svg::Key::Entry> key;
};

/// `differing` are the events that the other game on the page does not share.
Reel reel_of(const Exhibit& exhibit, const std::set<Seq>& differing, Texts& texts, const PageProgress& progress);

/// The lines of the account for one order or phase. `before` is the position before it.
Node::List account_of(const Exhibit& exhibit, std::span<const Event> episode, const Position& before,
                      const std::set<Seq>& differing, Texts& texts);

}  // namespace rollcall::page
