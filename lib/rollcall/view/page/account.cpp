#include "rollcall/view/page/account.h"

#include <algorithm>
#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/log/fold.h"
#include "rollcall/study/dispute/explain.h"
#include "rollcall/view/json/json.h"
#include "rollcall/view/json/log.h"
#include "rollcall/view/text/account.h"

namespace rollcall::page {
namespace {

/// A sentence of the account, with the events that it speaks for.
struct Told {
  const Event* event = nullptr;
  std::string sentence;
  Seq until{};  ///< the last of the changes that follow from it
  Harm worst = Harm::none;
  std::set<Entity> named;
};

void note_names(const Event& event, const CommonFields& fields, Told& told) {
  const auto name = [&](Value value) { told.named.insert(value.get<Entity>().value_or(Entity{})); };
  if (const auto* given = event.get<Given>()) {
    told.named.insert(given->order.actors.begin(), given->order.actors.end());
    std::ranges::for_each(given->order.arguments, name);
  } else if (const auto* ruling = event.get<Ruling>()) {
    told.named.insert({ruling->actor, ruling->subject});
    for (const Item& item : ruling->items) name(item.value);
  } else if (const auto* change = event.get<Change>()) {
    const bool of_status =
        change->action == Change::Action::set && change->field == fields.status_field(change->entity.kind);
    if (of_status) told.worst = std::max(told.worst, fields.statuses().harm(Codec<Status>::decode(change->after)));
    if (of_status || &event == told.event) told.named.insert(change->entity);
  }
}

/// What befalls a piece brings into its story the lines that led to it, such as the shot that killed its neighbour.
void name_in_causes(std::span<const Event> episode, std::vector<Told>& all) {
  for (const Told& told : all) {
    const auto* ruling = told.event->get<Ruling>();
    if (ruling == nullptr || !ruling->subject) continue;
    for (const Event* cause = cause_of(episode, *told.event); cause != nullptr; cause = cause_of(episode, *cause)) {
      const auto line = std::ranges::lower_bound(all, cause->seq, {}, &Told::until);
      if (line != all.end() && line->event->seq <= cause->seq) line->named.insert(ruling->subject);
    }
  }
}

std::vector<Told> sentences_of(const PageGame& game_shown, std::span<const Event> episode, Position position) {
  const Header& header = game_shown.log.header;
  const CommonFields fields(header.vocabulary);
  std::vector<Told> all;
  for (const Event& event : episode) {
    std::string sentence = sentence_for(header, game_shown.setup.get(), {event, episode, position});
    const bool own_line = !sentence.empty();
    if (own_line) all.push_back({&event, std::move(sentence)});
    if (!all.empty() && (own_line || event.get<Change>() != nullptr)) {
      all.back().until = event.seq;
      note_names(event, fields, all.back());
    }
    apply(event, position);
  }
  name_in_causes(episode, all);
  return all;
}

class LineWriter {
 public:
  LineWriter(const Header& header, std::span<const Event> episode, std::optional<ExactOdds> attack, Texts& texts)
      : header_(header), wording_(header), episode_(episode), attack_(std::move(attack)), texts_(texts) {}

  Node line(const Told& told) {
    Node line = Node::Table{{"seq", to_node(told.event->seq)},
                            {"until", to_node(told.until)},
                            {"text", text(told.sentence)},
                            {"units", Node::list()}};
    for (const Entity entity : told.named) {
      if (const Piece* piece = header_.frame.pieces.find(entity))
        line["units"].push(header_.frame.pieces.place_of(*piece));
    }
    if (told.worst != Harm::none) line["harm"] = name_of(told.worst);
    if (const auto* ruling = told.event->get<Ruling>()) {
      Node::List items;
      for (const Item& item : ruling->items)
        items.emplace_back(Node::List{index(item.rule), text(name_of(item.standing)), text(wording_.of(item))});
      Node& why = line["why"] = Node::List{index(ruling->rule), text(name_of(ruling->standing)), shared(items)};
      if (const Roll* roll = roll_of(episode_, *told.event)) {
        why.push(shared(roll_data(*roll)));
        if (attack_) why.push(shared(status_odds_data(*std::exchange(attack_, std::nullopt))));
      }
    }
    return line;
  }

 private:
  /// For each piece that an attack could touch, what might have become of it.
  Node status_odds_data(const ExactOdds& attack) {
    Node pieces = Node::list();
    for (const StatusOdds& status_odds : attack.status_odds) {
      Node& fates = pieces.push(Node::List{Node(text(wording_.of(status_odds.piece)))});
      const Statuses& statuses = *status_odds.statuses;
      for (const Status status : statuses.all()) {
        const Chance& chance = status_odds[status];
        if (!chance.impossible())
          fates.push(
              Node::List{text(fmt::format("{} {}", statuses[status], percentage(chance))), text(chance.fraction)});
      }
    }
    return pieces;
  }

  int text(std::string_view words) { return texts_.number_of(std::string(words)); }
  /// Many attacks are alike, so their particulars are kept once, as JSON among the texts.
  int shared(const Node& data) { return texts_.number_of(to_json(data)); }

  Node roll_data(const Roll& roll) {
    const Die& die = roll.asked.die;
    const auto thrown = std::ranges::count(roll.faces, true, &Face::thrown);
    const std::string_view source = thrown == 0                        ? "seeded"
                                    : thrown == std::ssize(roll.faces) ? "thrown at the table"
                                                                       : "partly thrown at the table";
    const std::string bands = wording_.of(die);
    const RollChance chance = chance_of(roll);
    Node data = Node::Table{{"about", text(fmt::format("{}d{}, {}{}{}", roll.asked.count, die.sides, source,
                                                       bands.empty() ? "" : ": ", bands))},
                            {"chance", text(to_string(chance.outcome))},
                            {"faces", Node::list()}};
    if (chance.exactly != chance.outcome) data["exactly"] = text(to_string(chance.exactly));
    for (const Face& face : roll.faces) {
      const int score = die.paired ? scores_of(die, roll.faces).front() : face.value;
      data["faces"].push(Node::List{int{face.value}, text(header_.vocabulary[die.outcome_of(score)])});
    }
    return data;
  }

  const Header& header_;
  Wording wording_;
  std::span<const Event> episode_;
  std::optional<ExactOdds> attack_;  ///< until the first roll has been told
  Texts& texts_;
};

/// Playing the rules needs a position that play can reach, which neither a side's view nor a failed log need hold.
std::optional<ExactOdds> attack_in(const PageGame& game_shown, std::span<const Event> episode, const Position& before) {
  const auto* given = episode.front().get<Given>();
  const bool playable = game_shown.setup && game_shown.passed && !game_shown.log.header.seen_by;
  const bool rolls = std::ranges::any_of(episode, [](const Event& event) { return event.get<Roll>() != nullptr; });
  if (!playable || !rolls || given == nullptr || given->order.is_pass()) return std::nullopt;
  return odds_of_attack(*game_shown.setup, before, episode.front());
}

}  // namespace

Node::List account_of(const PageGame& game_shown, std::span<const Event> episode, const Position& before,
                      const std::set<Seq>& differing, Texts& texts) {
  LineWriter writer(game_shown.log.header, episode, attack_in(game_shown, episode, before), texts);
  Node::List lines;
  for (const Told& told : sentences_of(game_shown, episode, before)) {
    Node& line = lines.emplace_back(writer.line(told));
    if (differing.lower_bound(told.event->seq) != differing.upper_bound(told.until)) line["differs"] = true;
  }
  return lines;
}

}  // namespace rollcall::page
