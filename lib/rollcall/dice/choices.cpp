#include "rollcall/dice/choices.h"

#include "rollcall/dice/keyed.h"

namespace rollcall {

std::size_t KeyedChoices::below(std::size_t bound) {
  std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return static_cast<std::size_t>(face_from(bits ^ (bits >> 31), static_cast<int>(bound)) - 1);
}

}  // namespace rollcall
