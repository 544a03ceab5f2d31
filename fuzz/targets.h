#pragma once

#include <array>
#include <string_view>

/// Each takes any bytes at all. Refusing them is fine; a crash, a hang or any exception is a fault.
namespace rollcall::fuzz {

void log_reader(std::string_view bytes);
void forged_log(std::string_view bytes);
void orders(std::string_view bytes);
void dice(std::string_view bytes);
void vassal(std::string_view bytes);
void scenario(std::string_view bytes);
void rule_set(std::string_view bytes);
void script(std::string_view bytes);

struct Target {
  std::string_view name;  ///< of its folder in `corpus/`
  void (*run)(std::string_view bytes);
};
inline constexpr std::array targets{Target{"log_reader", log_reader}, Target{"forged_log", forged_log},
                                    Target{"orders", orders},         Target{"dice", dice},
                                    Target{"vassal", vassal},         Target{"scenario", scenario},
                                    Target{"rule_set", rule_set},     Target{"script", script}};

}  // namespace rollcall::fuzz
