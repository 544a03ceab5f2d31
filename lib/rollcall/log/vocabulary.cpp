#include "rollcall/log/vocabulary.h"

#include <algorithm>
#include <utility>

namespace rollcall {
namespace {

template <class Number, class Items, class Name = std::identity>
std::optional<Number> number_of(const Items& items, std::string_view wanted, Name name = {}) {
  const auto found = std::ranges::find(items, wanted, name);
  if (found == items.end()) return std::nullopt;
  return static_cast<Number>(found - items.begin());
}

template <class T>
T read_common(const Position& position, Entity entity, std::optional<FieldId> field) {
  return Codec<T>::decode(field ? position.cell(entity, *field) : 0);
}

/// None for a choice that is merely called `status`.
std::optional<Statuses> statuses_in(const FieldInfo& field) {
  if (field.in_play > 0) return Statuses(field.choices, field.in_play);
  return std::ranges::equal(field.choices, names_of(Status{})) ? std::optional(Statuses()) : std::nullopt;
}

}  // namespace

std::optional<FieldId> KindInfo::field(std::string_view field_name, ValueType type) const {
  const auto id = number_of<FieldId>(fields, field_name, &FieldInfo::name);
  return id && fields[index(*id)].type == type ? id : std::nullopt;
}

KindInfo describe_ending() {
  return describe_kind("game", Lifetime::whole_game, ending::over, ending::winner, ending::first_points,
                       ending::second_points);
}

std::optional<Word> Vocabulary::word(std::string_view text) const { return number_of<Word>(words, text); }

std::optional<RuleId> Vocabulary::rule(std::string_view id) const {
  return number_of<RuleId>(rules, id, &RuleInfo::id);
}

CommonFields::CommonFields(const Vocabulary& vocabulary) {
  std::optional<Statuses> of_the_game;
  for (std::size_t number = 0; number < vocabulary.kinds.size(); ++number) {
    const KindInfo& kind = vocabulary.kinds[number];
    Fields& common = fields_.at(number);
    if (const auto status = kind.field("status", ValueType::choice)) {
      const std::optional<Statuses> of_the_kind = statuses_in(kind.fields[index(*status)]);
      if (!of_the_game) of_the_game = of_the_kind;
      if (of_the_kind && of_the_kind == of_the_game) common.status = *status;
    }
    if (const auto secret = kind.field("secret", ValueType::side)) {
      common.secret = *secret;
      secret_kinds_.push_back(static_cast<Kind>(number));
    }
    if (const auto fired = kind.field("fired", ValueType::flag)) common.fired = *fired;
    for (const ValueType type : {ValueType::hex, ValueType::point}) {
      if (const auto at = kind.field("at", type)) common.at = *at, common.type_of_at = type;
    }
  }
  if (of_the_game) statuses_ = *std::move(of_the_game);
}

Status CommonFields::status(const Position& position, Entity entity) const {
  return read_common<Status>(position, entity, status_field(entity.kind));
}

std::optional<Side> CommonFields::secret(const Position& position, Entity entity) const {
  return read_common<std::optional<Side>>(position, entity, secret_field(entity.kind));
}

Value CommonFields::at(const Position& position, Entity entity) const {
  const Fields& fields = fields_[index(entity.kind)];
  return fields.type_of_at == ValueType::none ? Value() : Value(fields.type_of_at, position.cell(entity, fields.at));
}

bool CommonFields::fired(const Position& position, Entity entity) const {
  return read_common<bool>(position, entity, fields_[index(entity.kind)].fired);
}

}  // namespace rollcall
