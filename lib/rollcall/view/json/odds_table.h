#pragma once

#include <string>

#include "rollcall/core/node.h"
#include "rollcall/session/commands/table.h"

namespace rollcall {

Node table_data(const TableResult& result);
/// A row for each cell. A fraction takes two columns, since a spreadsheet would read `5/36` as a date.
std::string table_csv(const TableResult& result);

}  // namespace rollcall
