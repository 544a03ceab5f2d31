#pragma once

#include <capnp/message.h>

#include <array>
#include <string>
#include <string_view>

#include "replay.capnp.h"
#include "rollcall/log/digest.h"
#include "rollcall/log/header.h"

/// Between our types and those of `schemas/replay.capnp`. For the writer and the reader alone.
namespace rollcall::wire {

/// By their numbers in the schema, which only ever adds at the end.
inline constexpr std::array standings{rollcall::Standing::published,      rollcall::Standing::reported,
                                      rollcall::Standing::interpretation, rollcall::Standing::stand_in,
                                      rollcall::Standing::house,          rollcall::Standing::rulebook};

inline constexpr std::size_t events_in_a_record = 256;

void encode(const rollcall::Header& header, Header::Builder out);
void encode(const rollcall::Event& event, Event::Builder out);

/// These throw `Malformed` for what our types cannot hold; `Soundness` checks the rest.
rollcall::Header decode(Header::Reader in);
void decode(Event::Reader in, Seq seq, rollcall::Event& event);

/// A header or events, as they stand in the file.
std::string packed(Record::Reader record);

/// The chain of digests that binds a log's records. The writer and the reader each work it out.
class Chain {
 public:
  /// The bytes of the link that must follow this record.
  const std::string& link_after(std::string_view record);
  /// The bytes of the seal, were the log to end here.
  std::string seal(std::size_t events) const;
  const Digest& digest() const { return digest_; }

 private:
  std::string link_;
  Digest digest_;
};

}  // namespace rollcall::wire
