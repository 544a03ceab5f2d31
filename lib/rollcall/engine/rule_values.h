#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rollcall/core/files.h"
#include "rollcall/engine/rulebook.h"
#include "rollcall/input/combat_table.h"

/// Reads what a user gives for one setting. These throw `InputError`; `path` is for the messages.
namespace rollcall {

/// Where the files that a rule set names are looked for. With none, it may name no file.
using Folder = std::optional<std::filesystem::path>;

/// The canonical text of a value.
std::string read_rule_value(const Rulebook& book, const Setting& setting, std::string_view path, const Node& given);

/// The result in one cell of a table.
std::string_view read_rule_cell(const TableForm& form, std::string_view path, const Node& given);

/// A whole table: its text, a list of rows, or the name of a CSV file, which then joins those `opened`.
std::vector<OddsColumn> read_rule_table(const TableForm& form, const Node& given, const Folder& folder,
                                        std::vector<std::filesystem::path>& opened, Remarks& remarks,
                                        const Files& files = disk_files());

/// Whether a value may be for `read_types`: a text, or a list of them.
bool is_sheet(const Node& given);
/// A table of types by their names, from the text of a spreadsheet, the name of a CSV file, or a list of those.
Node read_types(const Node& given, std::span<const std::string_view> keys, const Folder& folder, Remarks& remarks,
                const Files& files);

/// The items of a list, or the words of a text that spaces or commas separate.
Node::List listed_words(const Node& given);
/// A list's items, or the parts of a text between its commas; none for `none`.
std::vector<std::string> listed_names(const Entry& entry);

/// The file that a value names, if it is one that may be opened.
std::filesystem::path named_file(std::string_view name, const Folder& folder, const Origin& origin,
                                 const Files& files = disk_files());

/// `2`, `1.5` or `"2/3"`.
Ratio read_multiplier(const Entry& entry);

/// The Lua in the file that is named, which is added to `opened`; or, if what is given has several lines, that itself.
Source read_lua(const Node& given, const Folder& folder, std::vector<std::filesystem::path>& opened,
                const Files& files);

}  // namespace rollcall
