#include "rollcall/log/writer.h"

#include <cstdlib>
#include <new>

#include "rollcall/core/limits.h"
#include "rollcall/core/output_file.h"
#include "rollcall/log/wire.h"

namespace rollcall {

class LogWriter::Records {
 public:
  explicit Records(Sink sink) : sink_(std::move(sink)) {
    if (!segment_) throw std::bad_alloc();
    waiting_.reserve(wire::events_in_a_record);
  }

  void add(const Header& header) {
    write([&](wire::Record::Builder record) {
      record.setMagic(wire::LOG_MAGIC);
      record.setFormat(wire::LOG_FORMAT);
      wire::encode(header, record.initHeader());
    });
  }

  void add(std::span<const Event> events) {
    for (const Event& event : events) {
      waiting_.push_back(event);
      if (waiting_.size() == wire::events_in_a_record) write_waiting();
    }
  }

  Digest seal() {
    if (!waiting_.empty()) write_waiting();
    sink_(chain_.seal(written_));
    return chain_.digest();
  }

 private:
  /// Half of what a reader takes, since a reader counts some words twice.
  static constexpr std::size_t segment_words = limits::log_record_bytes / sizeof(capnp::word) / 2;

  template <class Fill>
  void write(Fill fill) {
    // The builder clears what it used of the segment as it goes out of scope.
    capnp::MallocMessageBuilder message(kj::arrayPtr(segment_.get(), segment_words));
    fill(message.initRoot<wire::Record>());
    if (message.getSegmentsForOutput().size() > 1) throw InputError("the scenario is too big for a log");
    std::string bytes = wire::packed(message.getRoot<wire::Record>().asReader());
    bytes += chain_.link_after(bytes);
    sink_(bytes);
  }

  void write_waiting() {
    write([&](wire::Record::Builder record) {
      auto events = record.initEvents(static_cast<unsigned>(waiting_.size()));
      for (unsigned number = 0; number < events.size(); ++number) wire::encode(waiting_[number], events[number]);
    });
    written_ += waiting_.size();
    waiting_.clear();
  }

  Sink sink_;
  /// From `calloc`, so that pages which a small game never touches cost nothing.
  std::unique_ptr<capnp::word, void (*)(void*)> segment_{
      static_cast<capnp::word*>(std::calloc(segment_words, sizeof(capnp::word))), std::free};
  wire::Chain chain_;
  std::vector<Event> waiting_;
  std::size_t written_ = 0;
};

LogWriter::LogWriter(const Header& header, Sink sink) : records_(std::make_unique<Records>(std::move(sink))) {
  records_->add(header);
}

LogWriter::~LogWriter() = default;

void LogWriter::hear(std::span<const Event> events) { records_->add(events); }

Digest LogWriter::seal() { return records_->seal(); }

std::string to_bytes(const Log& log) {
  std::string file;
  LogWriter writer(log.header, [&](std::string_view bytes) { file += bytes; });
  writer.hear(log.events);
  writer.seal();
  return file;
}

Digest write_log(const Log& log, const std::filesystem::path& path) {
  OutputFile file(path);
  LogWriter writer(log.header, [&](std::string_view bytes) { file.write(bytes); });
  writer.hear(log.events);
  const Digest digest = writer.seal();
  file.commit();
  return digest;
}

}  // namespace rollcall
