#include "rollcall/app/board_data.h"

#include "rollcall/engine/summaries.h"
#include "rollcall/log/wording.h"
#include "rollcall/view/page/page_data.h"
#include "rollcall/view/text/board_geometry.h"

namespace rollcall::app {
namespace {

void add_places(const Scene& scene, const svg::Layout& layout, Node& board) {
  if (const auto* map = std::get_if<Scene::HexMap>(&scene.board)) {
    for (const Hex hex : hexes_of(*map)) {
      const svg::Xy at = layout.spot(hex).value();
      board["hexes"].push(Node::List{hex, at.x, at.y});
    }
  } else if (const auto* table = std::get_if<Scene::Tabletop>(&scene.board)) {
    const svg::Xy origin = layout.project({});
    board["table"] = Node::Table{{"origin", Node::List{origin.x, origin.y}},
                                 {"inch", layout.span(Length::inches(1))},
                                 {"inches", Node::List{table->width, table->depth}}};
  }
}

}  // namespace

Node board_data(Log log, const SharedSetup& setup, Seq skipped) {
  // As if it had not passed, which spares each tap the odds of attacks that are over.
  const PageGame shown{.log = std::move(log), .setup = setup, .passed = false};
  const Header& header = shown.log.header;
  page::Texts texts;
  page::PageData drawn = page::page_data_of(shown, {}, texts, {}, page::Latest{skipped});
  drawn.data["refusals"] = drawn.data["counterparts"] = Node::list();

  Node board = Node::Table{{"ground", std::move(drawn.ground)},
                           {"typeface", svg::typeface},
                           {"layers", svg::layer_count},
                           {"words", Node::list()}};
  board["game"] = std::move(drawn.data);
  board["texts"] = texts.take();
  for (const Piece& piece : header.frame.pieces) board["words"].push(Wording(header).in_orders(piece.entity));
  add_places(scene_of(header, setup.get(), header.opening), drawn.layout, board);
  return board;
}

}  // namespace rollcall::app
