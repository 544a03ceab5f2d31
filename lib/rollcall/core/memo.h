#pragma once

#include <mutex>
#include <optional>

namespace rollcall {

/// A value that is worked out when it is first wanted, and then kept. Threads may share it; a copy starts afresh.
template <class T>
class Memo {
 public:
  Memo() = default;
  Memo(const Memo& /*other*/) {}
  Memo& operator=(const Memo&) = delete;
  ~Memo() = default;

  template <class Make>
  const T& get(Make make) const {
    std::call_once(made_, [&] { value_.emplace(make()); });
    return *value_;
  }

 private:
  mutable std::once_flag made_;
  mutable std::optional<T> value_;
};

}  // namespace rollcall
