#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rollcall/core/node.h"

/// Ways to cut down the tree of any game's scenario. What comes of them may be no scenario at all.
namespace rollcall {

/// A piece's own table; null if the scenario has none with this id.
Node* table_of_piece(Node& scenario, std::string_view id);
/// Without these pieces, or the markers that name them. A piece that was in one of them takes its place.
Node without_pieces(const Node& scenario, std::span<const std::string> ids);

/// The keys of the top-level lists that are not of pieces: markers, objectives, cover.
std::vector<std::string> lists_of_markers(const Node& scenario);
std::size_t length_of_list(const Node& scenario, std::string_view key);
Node without_items(Node scenario, std::string_view key, std::size_t first, std::size_t count);

/// Scenarios that each lack one key, or that have a smaller figure in a top-level table.
/// Those figures are the size of the map, which is left to be lowered since its default may well be larger.
std::vector<Node> prunings(const Node& scenario);

}  // namespace rollcall
