#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "rollcall/input/text_file.h"
#include "rollcall/input/toml.h"
#include "support/support.h"

namespace rollcall::input_tests {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

inline Source source_of(std::string_view bytes) { return decode_text(bytes, "f"); }
inline Node toml_of(std::string_view bytes) { return parse_toml(source_of(bytes)); }

/// What `work` throws; empty if it throws nothing.
template <class Work>
std::string error_of(Work work) {
  try {
    work();
  } catch (const InputError& error) {
    return error.what();
  }
  return {};
}

inline std::string all_of(const Problems& problems) {
  return error_of([&] { problems.throw_if_any(); });
}

inline std::string all_of(const Remarks& remarks) { return InputError(remarks).what(); }

inline std::string repeated(std::string_view text, std::size_t times) {
  std::string whole;
  while (times-- > 0) whole += text;
  return whole;
}

}  // namespace rollcall::input_tests
