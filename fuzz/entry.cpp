#include <cstddef>
#include <cstdint>

#include "targets.h"

// The build names the target.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  rollcall::fuzz::ROLLCALL_FUZZ_TARGET({reinterpret_cast<const char*>(data), size});
  return 0;
}
