#include "rollcall/view/svg/sprites.h"

#include <fmt/format.h>

#include <array>

#include "rollcall/core/text.h"

namespace rollcall::svg {
namespace {

std::string markup_of(const Sprite& sprite) {
  std::string drawing = placed(sprite.at, joined(sprite.parts, ""), sprite.percent);
  if (sprite.caption.empty()) return drawing;
  if (sprite.piece == nullptr) return fmt::format("<g><title>{}</title>{}</g>", escaped(sprite.caption), drawing);
  return fmt::format("<g data-unit='{0}' data-status='{1}' data-at='{2}'><title>{0}: {3}</title>{4}</g>",
                     escaped(sprite.piece->name), escaped(sprite.status), sprite.place, escaped(sprite.caption),
                     drawing);
}

}  // namespace

void Sprites::put(Sprite sprite) {
  const std::size_t slot = slot_of(sprite.key);
  if (slots_[slot] == sprite) return;
  slots_[slot] = std::move(sprite);
  changed_.insert(slot);
}

void Sprites::erase(const std::string& key) {
  const auto entry = numbers_.find(key);
  if (entry == numbers_.end() || !slots_[entry->second]) return;
  slots_[entry->second].reset();
  changed_.insert(entry->second);
}

std::size_t Sprites::slot_of(const std::string& key) {
  const auto [entry, added] = numbers_.try_emplace(key, slots_.size());
  if (added) slots_.emplace_back();
  return entry->second;
}

std::string Sprites::layers() const {
  std::array<std::string, layer_count> layers;
  for (const std::optional<Sprite>& sprite : slots_) {
    if (sprite) layers.at(index(sprite->layer)) += markup_of(*sprite) + "\n";
  }
  std::string drawing;
  for (const std::string& layer : layers) drawing += "<g class='layer'>" + layer + "</g>";
  return drawing;
}

}  // namespace rollcall::svg
