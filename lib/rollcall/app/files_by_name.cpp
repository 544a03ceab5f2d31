#include "rollcall/app/files_by_name.h"

#include "rollcall/core/errors.h"
#include "rollcall/core/text.h"

namespace rollcall::app {
namespace {

Files::Path name_in(const Files::Path& path) { return lower_case(path.filename().string()); }

}  // namespace

void FilesByName::put(const Path& path, std::string bytes) { files_.put(name_in(path), std::move(bytes)); }

bool FilesByName::exists(const Path& path) const {
  const bool is_there = files_.exists(name_in(path));
  if (!is_there && path.has_extension()) missed_ = path.filename().string();
  return is_there;
}

bool FilesByName::are_same(const Path& first, const Path& second) const {
  return files_.are_same(name_in(first), name_in(second));
}

std::unique_ptr<std::istream> FilesByName::open(const Path& path) const {
  if (!exists(path)) throw InputError(Origin::in(path.filename().string()), "is not open");
  return files_.open(name_in(path));
}

}  // namespace rollcall::app
