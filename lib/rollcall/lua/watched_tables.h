#pragma once

#include <string_view>

#include "rollcall/core/node.h"
#include "rollcall/lua/reads.h"

struct lua_State;

/// Gives a claim its data as tables that note what is read from them.
namespace rollcall {

/// From now on, notes each read of a record, and of a global or a text's key that is not there.
void watch_reads(lua_State* state, ClaimReads& reads);

/// Pushes plain data as Lua's own: null is nil, a list counts from 1, and a table is a record of this holder.
void push_data(lua_State* state, const Node& node, Holder holder);

/// Makes a record again of the table on top of the stack, which is to get the raw contents of one.
void make_record(lua_State* state);

/// For `pairs`: pushes the table that has the keys given to the record at this index, or nil if it is no record.
void push_record_keys(lua_State* state, int record);

/// Notes that the running line has asked for a key, and got the value on top of the stack.
void note_read(lua_State* state, Holder holder, std::string_view key, std::string_view topic = {});

}  // namespace rollcall
