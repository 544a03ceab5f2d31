#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rollcall/core/errors.h"
#include "rollcall/log/position.h"
#include "rollcall/log/statuses.h"

namespace rollcall {

struct FieldInfo {
  std::string name;
  ValueType type = ValueType::number;
  std::vector<std::string> choices;
  std::uint8_t in_play = 0;  ///< For statuses that a game declares: how many of the choices leave a piece in play.

  bool operator==(const FieldInfo&) const = default;
};

enum class Lifetime : std::uint8_t {
  whole_game,  ///< pieces, and rows that hold the state of the game at large
  marker,      ///< created and removed in play; no cell may refer to one
};

struct KindInfo {
  std::string name;
  Lifetime lifetime = Lifetime::whole_game;
  std::vector<FieldInfo> fields;

  /// The field of this name, if it has this type.
  std::optional<FieldId> field(std::string_view field_name, ValueType type) const;
  bool operator==(const KindInfo&) const = default;
};

/// Describes a kind by its fields, which must come in the order of their columns.
template <class K, class... T>
KindInfo describe_kind(std::string_view name, Lifetime lifetime, Field<K, T>... fields) {
  KindInfo kind{std::string(name), lifetime, {}};
  const auto add = [&]<class U>(Field<K, U> field) {
    if (index(field.id) != kind.fields.size()) throw Bug("a field is out of order in " + kind.name);
    FieldInfo& info = kind.fields.emplace_back(FieldInfo{std::string(field.name), Codec<U>::type, {}});
    if constexpr (Named<U>) {
      for (const std::string_view choice : names_of(U{})) info.choices.emplace_back(choice);
    }
  };
  (add(fields), ...);
  return kind;
}

/// Kind 0 of every game.
KindInfo describe_ending();

struct RuleInfo {
  std::string id;
  Standing standing = Standing::published;
  std::string sentence;

  bool operator==(const RuleInfo&) const = default;
};

/// The names of all that a game's events give as numbers.
struct Vocabulary {
  std::vector<KindInfo> kinds;
  std::vector<std::string> words;
  std::vector<RuleInfo> rules;
  std::vector<std::string> phases;

  const KindInfo& operator[](Kind kind) const { return kinds.at(index(kind)); }
  const std::string& operator[](Word word) const { return words.at(index(word)); }
  const RuleInfo& operator[](RuleId rule) const { return rules.at(index(rule)); }
  const std::string& operator[](PhaseId phase) const { return phases.at(index(phase)); }

  std::optional<Word> word(std::string_view text) const;
  std::optional<RuleId> rule(std::string_view id) const;
  bool operator==(const Vocabulary&) const = default;
};

/// Reads the fields that mean the same in every game.
class CommonFields {
 public:
  explicit CommonFields(const Vocabulary& vocabulary);

  const Statuses& statuses() const { return statuses_; }
  /// `ok` for a kind that has no status.
  Status status(const Position& position, Entity entity) const;
  bool out_of_play(const Position& position, Entity entity) const {
    return statuses_.out_of_play(status(position, entity));
  }
  std::optional<Side> secret(const Position& position, Entity entity) const;
  bool fired(const Position& position, Entity entity) const;
  /// A hex or a point; of no type for a kind that has no place.
  Value at(const Position& position, Entity entity) const;
  std::optional<FieldId> status_field(Kind kind) const { return fields_[index(kind)].status; }
  std::optional<FieldId> fired_field(Kind kind) const { return fields_[index(kind)].fired; }
  std::optional<FieldId> secret_field(Kind kind) const { return fields_[index(kind)].secret; }
  /// The kinds that have one.
  std::span<const Kind> secret_kinds() const { return secret_kinds_; }

 private:
  struct Fields {
    std::optional<FieldId> status;
    std::optional<FieldId> secret;
    std::optional<FieldId> fired;
    FieldId at{};
    ValueType type_of_at = ValueType::none;
  };
  std::array<Fields, Position::most_kinds> fields_{};
  std::vector<Kind> secret_kinds_;
  Statuses statuses_;
};

}  // namespace rollcall
