#include "rollcall/log/reader.h"

#include <capnp/serialize-packed.h>
#include <fmt/format.h>
#include <kj/io.h>

#include <cstring>
#include <optional>
#include <sstream>
#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/log/episodes.h"
#include "rollcall/log/soundness.h"
#include "rollcall/log/wire.h"

namespace rollcall {
namespace {

/// A file's bytes for Cap'n Proto to unpack, which also keeps them as they stood, for the digest.
class RawBytes final : public kj::BufferedInputStream {
 public:
  explicit RawBytes(std::unique_ptr<std::istream> stream) : stream_(std::move(stream)), buffer_(std::size_t{1} << 15) {}

  kj::ArrayPtr<const kj::byte> tryGetReadBuffer() override {
    if (next_ == end_) {
      stream_->read(reinterpret_cast<char*>(buffer_.data()), static_cast<std::streamsize>(buffer_.size()));
      next_ = 0;
      end_ = static_cast<std::size_t>(stream_->gcount());
      ran_out_ = end_ == 0;
    }
    return {buffer_.data() + next_, end_ - next_};
  }

  std::size_t tryRead(void* into, std::size_t least, std::size_t /*most*/) override {
    const std::size_t before = taken_.size();
    skip(least);
    std::memcpy(into, taken_.data() + before, taken_.size() - before);
    return taken_.size() - before;
  }

  void skip(std::size_t bytes) override {
    while (bytes > 0 && !at_end()) {
      const std::size_t step = std::min(bytes, end_ - next_);
      taken_.append(reinterpret_cast<const char*>(buffer_.data() + next_), step);
      next_ += step;
      bytes -= step;
    }
  }

  bool at_end() { return tryGetReadBuffer().size() == 0; }
  bool ran_out() const { return ran_out_; }
  /// What has been read since `forget`.
  const std::string& taken() const { return taken_; }
  void forget() { taken_.clear(); }

 private:
  std::unique_ptr<std::istream> stream_;
  std::vector<kj::byte> buffer_;
  std::size_t next_ = 0;
  std::size_t end_ = 0;
  bool ran_out_ = false;
  std::string taken_;
};

/// The file's bytes do not hold together, whatever they were meant to say.
struct Broken {};

}  // namespace

class LogReader::Records {
 public:
  Records(std::unique_ptr<std::istream> stream, std::string file_name)
      : name(std::move(file_name)), bytes_(std::move(stream)) {
    read([&](wire::Record::Reader record) { take_header(record); });
  }

  std::span<const Event> next() {
    for (std::size_t end = first_ + 1;;) {
      while (end < events_.size() && !is_order(events_[end])) ++end;
      if (end < events_.size() || sealed_) return hand_out(std::min(end, events_.size()));
      if (damage_) throw DamagedLog(*damage_);
      if (end - first_ > limits::events_in_an_order + 1) throw malformed("one order sets off too many events");
      events_.erase(events_.begin(), events_.begin() + static_cast<std::ptrdiff_t>(first_));
      end -= std::exchange(first_, 0);
      try {
        read([&](wire::Record::Reader record) { record.isSeal() ? take_seal() : take_events(record); });
      } catch (const DamagedLog& damage) {
        damage_ = damage;  // The sound orders before it go out first.
      }
    }
  }

  std::span<const Event> remainder() const { return std::span(events_).subspan(first_); }

  std::string name;
  Header header;
  wire::Chain chain;
  std::size_t sound = 0;

 private:
  std::span<const Event> hand_out(std::size_t end) {
    const std::size_t first = std::exchange(first_, end);
    return std::span(events_).subspan(first, end - first);
  }

  template <class Take>
  void read(Take take) {
    linked_ = false;
    try {
      // A packed word's first byte marks its bytes that are not zero; here the first four count extra segments.
      if (bytes_.at_end() || (bytes_.tryGetReadBuffer()[0] & 0x0f) != 0) throw Broken{};
      bytes_.forget();
      const capnp::ReaderOptions options{limits::log_record_bytes / sizeof(capnp::word), 4 * limits::nesting};
      capnp::PackedMessageReader message(bytes_, options);
      take(message.getRoot<wire::Record>());
    } catch (const Malformed& fault) {
      throw malformed(fault.what);
    } catch (const kj::Exception&) {
      throw linked_ ? malformed("a record does not fit the schema") : broken();
    } catch (const Broken&) {
      throw broken();
    }
  }

  void check_link() {
    const std::string& link = chain.link_after(bytes_.taken());
    bytes_.forget();
    bytes_.skip(link.size());
    if (bytes_.taken() != link) throw Broken{};
    linked_ = true;
  }

  void take_header(wire::Record::Reader record) {
    if (record.getMagic() != wire::LOG_MAGIC) throw Broken{};
    check_link();
    if (record.getFormat() > wire::LOG_FORMAT) {
      throw InputError(
          Origin::in(name),
          fmt::format("is a log of format {}, and this rollcall reads up to format {}; it needs a newer rollcall",
                      record.getFormat(), wire::LOG_FORMAT));
    }
    require(record.getFormat() > 0 && record.isHeader(), "it does not begin with a header");
    header = wire::decode(record.getHeader());
    soundness_.emplace(header);
  }

  void take_events(wire::Record::Reader record) {
    check_link();
    require(record.isEvents(), "a record is out of place");
    const auto events = record.getEvents();
    require(events.size() > 0 && events.size() <= wire::events_in_a_record && sound % wire::events_in_a_record == 0,
            "a record holds the wrong number of events");
    for (const wire::Event::Reader in : events) {
      Event& event = events_.emplace_back();
      try {
        wire::decode(in, static_cast<Seq>(sound + 1), event);
        soundness_->check(event);
      } catch (...) {
        events_.pop_back();
        throw;
      }
      ++sound;
    }
  }

  void take_seal() {
    if (bytes_.taken() != chain.seal(sound)) throw Broken{};
    if (!bytes_.at_end())
      throw DamagedLog(Origin::in(name),
                       fmt::format("has something added after its seal, which follows event {}", sound));
    sealed_ = true;
  }

  DamagedLog broken() const {
    if (!soundness_ && name.ends_with(".toml")) {
      return {Origin::in(name),
              "is not a rollcall log; if it is a scenario, `play` or `judge` with -o makes a log of it"};
    }
    if (!soundness_) return {Origin::in(name), "is not a rollcall log, or its header is damaged or cut short"};
    return {Origin::in(name), fmt::format("is {} after {}", bytes_.ran_out() ? "cut short" : "damaged",
                                          sound == 0 ? "its header" : fmt::format("event {}", sound))};
  }

  DamagedLog malformed(std::string_view what) const {
    const std::string where = soundness_ ? fmt::format("at event {}", sound + 1) : "in its header";
    return {Origin::in(name), fmt::format("is malformed {}, though its digests match: {}", where, what)};
  }

  RawBytes bytes_;
  std::optional<Soundness> soundness_;
  std::vector<Event> events_;
  std::size_t first_ = 0;  ///< of those not yet handed out
  bool linked_ = false;    ///< The present record's link has been checked.
  bool sealed_ = false;
  std::optional<DamagedLog> damage_;
};

LogReader::LogReader(const std::filesystem::path& path, const Files& files)
    : LogReader(files.open(path), path.string()) {}

LogReader::LogReader(std::unique_ptr<std::istream> stream, std::string name)
    : records_(std::make_unique<Records>(std::move(stream), std::move(name))) {}

LogReader::LogReader(LogReader&& other) noexcept = default;
LogReader& LogReader::operator=(LogReader&& other) noexcept = default;
LogReader::~LogReader() = default;

LogReader LogReader::of_bytes(std::string bytes, std::string name) {
  return {std::make_unique<std::istringstream>(std::move(bytes)), std::move(name)};
}

const Header& LogReader::header() const { return records_->header; }
const std::string& LogReader::name() const { return records_->name; }
std::span<const Event> LogReader::next() { return records_->next(); }
std::span<const Event> LogReader::remainder() const { return records_->remainder(); }
std::size_t LogReader::events() const { return records_->sound; }
const Digest& LogReader::digest() const { return records_->chain.digest(); }

Log read_log(LogReader& reader) {
  Log log{reader.header()};
  Recorder recorder(log.events, Origin::in(reader.name()));
  for (auto events = reader.next(); !events.empty(); events = reader.next()) recorder.hear(events);
  return log;
}

Log read_log(const std::filesystem::path& path, const Files& files) {
  LogReader reader(path, files);
  return read_log(reader);
}

bool looks_like_log(const std::filesystem::path& path, const Files& files) {
  // Packing puts a tag of all ones before a word, such as the magic, that has no zero byte.
  return files.can_be_read_twice(path) && files.first_bytes(path, 24).find("\xffrollcall") != std::string::npos;
}

}  // namespace rollcall
