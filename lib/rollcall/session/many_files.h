#pragma once

#include <cstddef>
#include <functional>

#include "rollcall/session/host.h"

namespace rollcall {

/// What is left to do for one file once its work is done: to hand over the result.
using Delivery = std::function<void()>;

/// Does the work for each of so many files, on `jobs` threads or with 0 one for each core. Notes and deliveries come on
/// the caller's thread and in the files' order, so the output is the same for any number of threads.
void work_through_files(Host& host, std::size_t files, int jobs,
                        const std::function<Delivery(Host&, std::size_t)>& work);

}  // namespace rollcall
