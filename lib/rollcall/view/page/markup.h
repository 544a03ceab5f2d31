#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "rollcall/view/svg/markup.h"
#include "rollcall/view/text/printer.h"

/// Pieces of HTML. All that is given to them stays text.
namespace rollcall::page {

/// `<p class='warning'>text</p>`.
std::string element(std::string_view tag, std::string_view text, Tone tone = Tone::plain);
/// A cell in the strong tone is a heading.
std::string table(std::string_view class_name, const std::vector<std::vector<Toned>>& rows);

/// Puts markup in place of each `{{name}}`. What it puts in is not searched again.
std::string filled(std::string_view form, const std::map<std::string_view, std::string>& values);
/// How a content security policy names the one script or style sheet that may run.
std::string policy_hash(std::string_view source);

std::string base64(std::string_view bytes);
/// Throws `InputError`.
std::string from_base64(std::string_view text);

}  // namespace rollcall::page
