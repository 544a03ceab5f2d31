#include "rollcall/session/many_files.h"

#include <algorithm>
#include <atomic>
#include <deque>

#include "rollcall/core/text.h"

namespace rollcall {

namespace {

/// Keeps what one file's work has to say, until its turn comes.
class FileHost final : public Host {
 public:
  explicit FileHost(const Host& host) : Host(host.games(), host.files()) {}

  void note(std::string_view text) override { said_.emplace_back(&Host::note, text); }
  void warn(std::string_view text) override { said_.emplace_back(&Host::warn, text); }
  void repeat_to(Host& host) const {
    for (const auto& [say, text] : said_) (host.*say)(text);
  }

 private:
  std::vector<std::pair<void (Host::*)(std::string_view), std::string>> said_;
};

}  // namespace

void work_through_files(Host& host, std::size_t files, int jobs,
                        const std::function<Delivery(Host&, std::size_t)>& work) {
  // A lone file shows its own progress.
  if (files == 1) return work(host, 0)();

  constexpr std::size_t files_in_a_batch = 128;
  std::atomic<std::size_t> done = 0;
  for (std::size_t first = 0; first < files; first += files_in_a_batch) {
    std::vector<Delivery> deliveries(std::min(files_in_a_batch, files - first));
    std::deque<FileHost> hosts;
    while (hosts.size() < deliveries.size()) hosts.emplace_back(host);
    {
      const LongWork shown(host);
      run_in_parallel(deliveries.size(), shown.workers(jobs), [&](std::size_t number) {
        deliveries[number] = work(hosts[number], first + number);
        shown.show(
            [&, so_far = ++done] { return fmt::format("{} of {}", with_commas(so_far), counted(files, "file")); });
      });
    }
    for (std::size_t number = 0; number < deliveries.size(); ++number) {
      hosts[number].repeat_to(host);
      deliveries[number]();
    }
  }
}

}  // namespace rollcall
