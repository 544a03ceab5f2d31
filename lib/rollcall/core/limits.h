#pragma once

#include <cstddef>

/// Bounds on all that comes from outside. `docs/limits.md` states each of them.
namespace rollcall::limits {

inline constexpr std::size_t text_file_bytes = std::size_t{4} << 20;
inline constexpr std::size_t values_in_a_file = 250'000;
inline constexpr std::size_t tables_in_a_file = 40'000;  ///< headings in brackets, and dots in keys
inline constexpr std::size_t log_record_bytes = std::size_t{8} << 20;
inline constexpr std::size_t events_in_memory = 500'000;
inline constexpr std::size_t log_in_a_page_bytes = std::size_t{32} << 20;
inline constexpr std::size_t events_in_an_order = 50'000;
inline constexpr std::size_t name_bytes = 200;
inline constexpr std::size_t problems_reported = 100;
inline constexpr int nesting = 16;
inline constexpr int extends_chain = 16;
inline constexpr std::size_t values_in_a_chain = 100'000;
inline constexpr int rule_values = 10'000;
inline constexpr std::size_t script_bytes = std::size_t{256} << 10;
inline constexpr int map_hexes = 99;
inline constexpr int table_inches = 300;
inline constexpr int pieces = 2'000;
inline constexpr int own_names = 1'000;       ///< of weapons and the like, in one game
inline constexpr int weapons_of_a_stand = 5;  ///< so that each can have a marker
inline constexpr int areas = 500;
inline constexpr int corners_of_an_area = 200;
inline constexpr std::size_t terrains_on_a_table = 32;
inline constexpr int markers = 10'000;
inline constexpr std::size_t legend_entries = 100;  ///< statuses, symbols or marks of one game
inline constexpr std::size_t drawing_bytes = 4'000;
inline constexpr std::size_t sheet_columns = 1'024;  ///< some spreadsheets save this many, blank or not
inline constexpr int turns = 10'000;
inline constexpr int dice_in_a_pool = 1'000;
inline constexpr int order_arguments = 500;
inline constexpr int bot_orders_in_a_phase = 20'000;
inline constexpr int search_budget = 100'000'000;
/// No number in a cell or an order lies further from zero, so sums and products of two fit 64 bits with ease.
inline constexpr int number = 1'000'000;

}  // namespace rollcall::limits
