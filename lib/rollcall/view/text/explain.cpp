#include "rollcall/view/text/explain.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/log/fold.h"
#include "rollcall/study/compare/comparable_events.h"
#include "rollcall/view/text/account.h"
#include "rollcall/view/text/odds.h"
#include "rollcall/view/text/stand_ins.h"

namespace rollcall {
namespace {

constexpr std::size_t step_indent = 7;

std::string source_of_faces(const Roll& roll, const Header& header) {
  const auto thrown = std::ranges::count(roll.faces, true, &Face::thrown);
  if (thrown == std::ssize(roll.faces)) return "thrown at the table";
  if (thrown > 0) return fmt::format("{} thrown at the table, the rest seeded", thrown);
  return header.seen_by ? "not thrown at the table" : "seeded";
}

class ExplanationPrinter {
 public:
  ExplanationPrinter(const ExplainResult& explanation, Printer& out)
      : explanation_(explanation),
        story_(explanation.story),
        header_(explanation.log.header),
        wording_(header_),
        out_(out) {}

  void tell() {
    print_heading(header_, explanation_.setup.get(), out_);
    out_.line();
    out_.paragraph(explanation_.piece ? fate() : fmt::format("Event {}, and what led to it.", index(*story_.crux)), 0,
                   Tone::strong);
    if (explanation_.stand_ins) print_stand_ins(*explanation_.stand_ins, out_);
    explanation_.for_each_step([&](const Telling& telling) { step(telling); });
    footnotes();
    rules_and_warnings();
  }

 private:
  std::string fate() const {
    const auto [status, harm] = explanation_.status_at_end();
    const std::string is = fmt::format("{} is {}", wording_.of(explanation_.piece), status);
    if (story_.crux) {
      return fmt::format("{}{} since event {}, in {}.", is, harm == Harm::none ? " again" : "", index(*story_.crux),
                         wording_.of(position_after(explanation_.log, *story_.crux).clock));
    }
    return is + (story_.events.empty() ? ", as at the start: nothing attacked it."
                                       : ", as at the start. These attacks did not change that.");
  }

  void step(const Telling& telling) {
    const Event& event = telling.event;
    const auto* phase = event.get<Phase>();
    if (const Clock clock = phase != nullptr ? phase->clock : telling.position.clock; headed_ != clock) {
      headed_ = clock;
      out_.line();
      out_.line(tone_of(clock.side), "{}", wording_.of(clock));
    }
    if (event.begins_episode()) {
      beginning(event);
    } else if (const auto* ruling = event.get<Ruling>()) {
      const std::string sentence = sentence_for(header_, explanation_.setup.get(), telling);
      numbered(event,
               fmt::format("{} {}", sentence.empty() ? wording_.of(*ruling) : sentence, citation_of(header_, *ruling)));
      items(*ruling);
    } else if (const auto* roll = event.get<Roll>()) {
      dice(event, *roll);
    } else {
      numbered(event, in_brief(*event.get<Change>()));
    }
  }

  /// A marker is told by what a player would see of it.
  std::string in_brief(const Change& change) const {
    const std::string marker = visible_change_of_marker(header_, change);
    return marker.empty() ? wording_.of(change) : marker;
  }

  void numbered(const Event& event, const std::string& text, Tone tone = Tone::plain) {
    out_.table({{{fmt::format("{:>5}", index(event.seq)), Tone::faint}, {text, tone}}}, 0, true);
  }

  void beginning(const Event& event) {
    const auto* given = event.get<Given>();
    numbered(event,
             given == nullptr         ? "The phase begins."
             : given->order.is_pass() ? "The phase ends."
                                      : "The order: " + wording_.of(given->order),
             Tone::strong);
    const auto attack = explanation_.attacks.find(event.seq);
    if (attack == explanation_.attacks.end()) return;
    for (const StatusOdds& status_odds : attack->second.status_odds) {
      if (explanation_.piece && status_odds.piece != explanation_.piece) continue;
      out_.paragraph(
          fmt::format("Chances for {}{}: {}", wording_.of(status_odds.piece),
                      attack->second.before_checks.empty() ? "" : ", with the check to follow", in_words(status_odds)),
          step_indent);
    }
  }

  void dice(const Event& event, const Roll& roll) {
    numbered(event, fmt::format("{} shows {} ({})", wording_.of(roll.asked), to_string(roll.faces),
                                source_of_faces(roll, header_)));
    const Die& die = roll.asked.die;
    const RollChance chance = chance_of(roll);
    std::string text = fmt::format("{}chance of that outcome: {}", die.bands.empty() ? "" : wording_.of(die) + "; ",
                                   readable(chance.outcome));
    if (chance.exactly != chance.outcome) {
      std::vector<std::string> counts;
      for (const Band& band : die.bands)
        counts.push_back(fmt::format("{} × {}", roll.count(band.outcome), header_.vocabulary[band.outcome]));
      text += fmt::format("; of exactly {}: {}", listed(counts), readable(chance.exactly));
    }
    out_.paragraph(text, step_indent + 2);
  }

  void items(const Ruling& ruling) {
    std::vector<std::vector<Toned>> rows;
    for (const Item& item : ruling.items) {
      const Standing standing = standing_of(item, header_);
      rows.push_back(
          {{wording_.of(item)},
           {header_.vocabulary[item.rule].id, Tone::faint},
           {std::string(name_of(standing)), standing >= Standing::interpretation ? Tone::warning : Tone::faint},
           {source_of(item, header_), Tone::faint}});
    }
    out_.table(rows, step_indent + 2);
  }

  void footnotes() {
    if (story_.rests_on_setup || !story_.other_attacks.empty()) out_.line();
    if (story_.rests_on_setup) out_.paragraph("It also depends on a marker or a status that the scenario began with.");
    if (story_.other_attacks.empty()) return;
    std::vector<std::string> numbers;
    for (const Seq seq : story_.other_attacks) numbers.push_back(std::to_string(index(seq)));
    out_.paragraph(
        fmt::format("Other rulings on {}, which --at explains: {}.", wording_.of(explanation_.piece), listed(numbers)));
  }

  void rules_and_warnings() {
    const RuleCitations grounds = citations_of(explanation_);
    std::vector<std::vector<Toned>> rows;
    for (const RuleId id : grounds.rules()) {
      const RuleInfo& rule = header_.vocabulary[id];
      rows.push_back({{rule.id}, {std::string(name_of(rule.standing)), Tone::faint}, {rule.sentence}});
    }
    if (!rows.empty()) out_.say("\nThe rules\n", Tone::strong);
    out_.table(rows, 2, true);
    const std::vector<std::string> warnings = grounds.warnings();
    if (!warnings.empty()) out_.say("\nWarnings\n", Tone::strong);
    for (const std::string& warning : warnings) out_.paragraph(warning, 2, Tone::warning);
  }

  const ExplainResult& explanation_;
  const Story& story_;
  const Header& header_;
  Wording wording_;
  Printer& out_;
  std::optional<Clock> headed_;
};

}  // namespace

RuleCitations citations_of(const ExplainResult& explanation) {
  RuleCitations grounds(explanation.log.header);
  for (const Seq seq : explanation.story.events) grounds.add(*find_event(explanation.log.events, seq));
  return grounds;
}

void print_explanation(const ExplainResult& explanation, Printer& out) { ExplanationPrinter(explanation, out).tell(); }

}  // namespace rollcall
