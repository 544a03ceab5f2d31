#pragma once

#include <string>
#include <string_view>

#include "rollcall/engine/rule_set.h"

/// The two wordings of a rule, from one sentence.
///
/// `[[GENERAL|PARTICULAR]]` marks words that differ, and either part may be empty. The rest of a sentence is plain
/// text, braces too. The particular words may hold placeholders for rule-set values:
///
///     {PATH}                  the value, as a rule set writes it     4    1-2    by-type
///     {PATH:ONE/MANY}         a number or a length, with its unit    1 hex    2.5 inches
///     {PATH:faces}            the faces of a die up to the number    1 or 2    1 to 3
///     {PATH:fraction}         a ratio as a multiplier                1/2    2
///     {PATH:list}             the phases, with commas                plot, move, fire
///     {PATH:meaning}          the meaning of the option chosen
///     {A.*.B}                 each name at `*`, with its value       field 4, light 3
///     {A.*.B:names}           only the names                         hill, town or woods
///     {...|X=WORDS|*=WORDS}   the words for the text that `...` gives; `*` is any text; nothing if none matches
///
/// A path with `*` leaves out the values `none`, `false` and `0`. Placeholders nest: `{{dice}.soft} or more`.
namespace rollcall {

/// How the particular words begin for a rule that is switched off.
inline constexpr std::string_view not_in_use = "Not in use.";

/// True of every rule set: "dies on a low one". Logs hold this wording, so it must not change.
std::string general_sentence(const Rule& rule);

/// With this rule set's values: "dies on 1 or 2". A wrong placeholder throws `Bug`.
std::string sentence_under(const RuleSet& rules, const Rule& rule);

}  // namespace rollcall
