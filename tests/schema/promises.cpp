#include "promises.h"

#include <capnp/dynamic.h>
#include <capnp/schema-parser.h>
#include <fmt/format.h>
#include <kj/filesystem.h>

#include <algorithm>
#include <iterator>
#include <set>

namespace rollcall::schema {
namespace {

/// Each is a sentence, so that comparing schemas is a difference of sets.
using Promises = std::set<std::string>;

template <class Reader>
std::string text_of(const Reader& reader) {
  return kj::str(reader).cStr();
}

void add_fields(capnp::StructSchema schema, const std::string& name, Promises& promises) {
  const auto layout = schema.getProto().getStruct();
  if (layout.getDiscriminantCount() > 0) {
    promises.insert(fmt::format("{} has its union's tag at {}", name, layout.getDiscriminantOffset()));
  }
  for (const auto field : schema.getFields()) {
    const auto proto = field.getProto();
    const std::string path = fmt::format("{}.{}", name, proto.getName().cStr());
    promises.insert(fmt::format("{} has the tag {}", path, proto.getDiscriminantValue()));
    if (proto.isGroup()) {
      add_fields(field.getType().asStruct(), path, promises);
      continue;
    }
    const auto slot = proto.getSlot();
    promises.insert(fmt::format("{} has the ordinal {}", path, proto.getOrdinal().getExplicit()));
    promises.insert(fmt::format("{} has the type {}", path, text_of(slot.getType())));
    promises.insert(fmt::format("{} has the offset {}", path, slot.getOffset()));
    promises.insert(fmt::format("{} has the default {}", path, text_of(slot.getDefaultValue())));
  }
}

/// `name` is empty for the file itself.
void add_node(const capnp::ParsedSchema& schema, const std::string& name, Promises& promises) {
  const auto node = schema.getProto();
  const std::string subject = name.empty() ? "the file" : name;
  promises.insert(
      fmt::format("{} has the id {:#x} and the kind {}", subject, node.getId(), static_cast<int>(node.which())));
  for (const auto annotation : node.getAnnotations()) {
    promises.insert(fmt::format("{} has the annotation {}", subject, text_of(annotation.getValue())));
  }
  if (node.isStruct()) add_fields(schema.asStruct(), name, promises);
  if (node.isConst()) promises.insert(fmt::format("{} has the value {}", name, text_of(node.getConst().getValue())));
  if (node.isEnum()) {
    for (const auto enumerant : schema.asEnum().getEnumerants()) {
      promises.insert(
          fmt::format("{}.{} has the ordinal {}", name, enumerant.getProto().getName().cStr(), enumerant.getOrdinal()));
    }
  }
  for (const auto nested : node.getNestedNodes()) {
    add_node(schema.getNested(nested.getName()), name + (name.empty() ? "" : ".") + nested.getName().cStr(), promises);
  }
}

Promises promises_of(const std::string& text) {
  const auto folder = kj::newInMemoryDirectory(kj::nullClock());
  folder->openFile(kj::Path("schema.capnp"), kj::WriteMode::CREATE)->writeAll(kj::StringPtr(text.c_str()));
  const auto disk = kj::newDiskFilesystem();
  const auto system_schemas = disk->getRoot().openSubdir(disk->getCurrentPath().eval(CAPNP_INCLUDE_DIRECTORY));
  const kj::ReadableDirectory* const imports = system_schemas.get();
  const capnp::SchemaParser parser;
  Promises promises;
  add_node(parser.parseFromDirectory(*folder, kj::Path("schema.capnp"), kj::arrayPtr(&imports, 1)), "", promises);
  return promises;
}

}  // namespace

std::vector<std::string> broken_promises(const std::string& earlier, const std::string& later) {
  std::vector<std::string> broken;
  std::ranges::set_difference(promises_of(earlier), promises_of(later), std::back_inserter(broken));
  return broken;
}

}  // namespace rollcall::schema
