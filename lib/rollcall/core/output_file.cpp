#include "rollcall/core/output_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <system_error>
#include <utility>

#include "rollcall/core/errors.h"

namespace rollcall {
namespace {

namespace fs = std::filesystem;

/// Such as `/dev/stdout`, which may stand for a file that the shell has opened to add to.
bool names_a_descriptor(const fs::path& path) {
  const fs::path folder = path.parent_path();
  return folder == "/dev" || folder == "/dev/fd" || folder == "/proc/self/fd";
}

/// Where symbolic links lead, whether or not there is a file there yet.
fs::path behind_links(fs::path path) {
  std::error_code error;
  while (fs::is_symlink(path, error)) path = path.parent_path() / fs::read_symlink(path);
  return path;
}

std::string path_of_descriptor(int descriptor) { return fmt::format("/proc/self/fd/{}", descriptor); }

/// A file with no name yet, which no kill can leave behind; -1 where the system has none.
int open_unnamed([[maybe_unused]] const fs::path& folder) {
#ifdef O_TMPFILE
  if (::access("/proc/self/fd", F_OK) == 0)
    return ::open((folder / ".").c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
#endif
  return -1;
}

/// While it lasts, no other rollcall commits a game in this folder. Where folders cannot be locked, it does nothing.
class FolderLock {
 public:
  explicit FolderLock(const fs::path& folder) : descriptor_(::open((folder / ".").c_str(), O_RDONLY | O_CLOEXEC)) {
    if (descriptor_ >= 0) ::flock(descriptor_, LOCK_EX);
  }
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock() {
    if (descriptor_ >= 0) ::close(descriptor_);
  }

 private:
  int descriptor_;
};

}  // namespace

FileVersion FileVersion::of(const fs::path& path) {
  struct stat status{};
  if (::stat(path.c_str(), &status) != 0) return {};
  std::error_code gone;
  const auto changed = std::chrono::nanoseconds(fs::last_write_time(path, gone).time_since_epoch());
  return {status.st_ino, static_cast<std::uint64_t>(status.st_size), changed.count()};
}

fs::path numbered_path(const fs::path& path, std::size_t number) {
  if (number == 1) return path;
  return path.parent_path() / fmt::format("{}-{}{}", path.stem().string(), number, path.extension().string());
}

fs::path unused_path(const fs::path& path) {
  std::error_code ignored;
  std::size_t number = 1;
  while (fs::exists(fs::symlink_status(numbered_path(path, number), ignored))) ++number;
  return numbered_path(path, number);
}

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
  std::error_code error;
  const fs::file_status status = fs::status(path_, error);
  if (!fs::status_known(status)) fail(error.value());
  if (fs::exists(status) && (!fs::is_regular_file(status) || names_a_descriptor(path_))) {
    descriptor_ = ::open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    if (descriptor_ < 0) fail(errno);
    return;
  }
  if (fs::exists(status) && ::access(path_.c_str(), W_OK) != 0) fail(errno);
  target_ = behind_links(path_);
  descriptor_ = open_unnamed(target_.parent_path());
  if (descriptor_ < 0) {
    name_draft(
        [&](const char* name) { return descriptor_ = ::open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666); });
  }
  if (fs::exists(status)) ::fchmod(descriptor_, static_cast<mode_t>(status.permissions()));
}

void OutputFile::name_draft(const std::function<int(const char*)>& create) {
  for (int attempt = 0; draft_.empty(); ++attempt) {
    fs::path name = target_.parent_path() / fmt::format(".rollcall-{}-{}.part", ::getpid(), attempt);
    if (create(name.c_str()) >= 0) {
      draft_ = std::move(name);
    } else if (errno != EEXIST) {
      fail(errno);
    }
  }
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) ::close(descriptor_);
  if (!draft_.empty()) ::unlink(draft_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail(errno);
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
}

void OutputFile::commit() {
  if (!target_.empty()) {
    // Without the flush, a power cut could leave the new name on an empty file.
    if (::fsync(descriptor_) != 0) fail(errno);
    const std::string unnamed = path_of_descriptor(descriptor_);
    name_draft(
        [&](const char* name) { return ::linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW); });
  }
  if (::close(std::exchange(descriptor_, -1)) != 0) fail(errno);
  if (!draft_.empty() && ::rename(draft_.c_str(), target_.c_str()) != 0) fail(errno);
  draft_.clear();
}

void OutputFile::commit(Destination& destination) {
  if (target_.empty()) return commit();
  const FolderLock lock(target_.parent_path());
  const FileVersion now = FileVersion::of(target_);
  if (now != destination.known && now != FileVersion{}) destination.path = path_ = target_ = unused_path(target_);
  commit();
  destination.known = FileVersion::of(target_);
}

void OutputFile::fail(int cause) const {
  throw InputError(Origin::in(path_.string()), "cannot be written: " + std::generic_category().message(cause));
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace rollcall
