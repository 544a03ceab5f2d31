// What exports.cpp calls, as an emscripten library. interface.js defines these two listeners.
/* global addToLibrary, hearProgress, hearReply */
addToLibrary({
  rollcall_tell_progress: (start, size) => hearProgress(start, size),
  rollcall_tell_reply: (start, size) => hearReply(start, size),
});
