#pragma once

#include "rollcall/games/test_of_arms/model/battle.h"

/// The weather in the keys that scenarios and scripts share.
namespace rollcall::test_of_arms {

inline constexpr auto weather_keys = names("night", "rain", "wind_toward");

/// What the table leaves out is as before.
inline Weather read_weather(const Entry& table, Weather before) {
  return {table["night"].flag(before.night), table["rain"].flag(before.rain), table["wind_toward"].choice(before.wind)};
}

inline Node write_weather(Weather weather) {
  return Node::Table{{"night", weather.night}, {"rain", weather.rain}, {"wind_toward", name_of(weather.wind)}};
}

}  // namespace rollcall::test_of_arms
