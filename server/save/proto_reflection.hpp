// Finds the fields and enum values of save.proto that correspond to a world's structs and enums.
#pragma once

#include <algorithm>
#include <cctype>
#include <concepts>
#include <string>
#include <vector>

#include <google/protobuf/descriptor.h>
#include <google/protobuf/message.h>

#include "core/errors.hpp"
#include "game/state/fields.hpp"

namespace warren::save::reflection {

using ProtoMessage = google::protobuf::Message;
using Field = google::protobuf::FieldDescriptor;
using EnumValue = google::protobuf::EnumValueDescriptor;

// A vector, set or map. It is saved as a repeated field, or as a message with only such a field.
template <class Value>
concept Collection = requires(Value values) { values.insert(values.end(), *values.begin()); } &&
                     !std::same_as<Value, std::string>;

[[nodiscard]] inline const Field& field_named(const ProtoMessage& message, std::string_view name) {
  const Field* const field = message.GetDescriptor()->FindFieldByName(std::string(name));
  if (field == nullptr) throw std::logic_error("save.proto lacks the field " + std::string(name));
  return *field;
}

[[nodiscard]] inline const Field& field_numbered(const ProtoMessage& message, int number) {
  const Field* const field = message.GetDescriptor()->FindFieldByNumber(number);
  if (field == nullptr) throw std::logic_error("a message of save.proto is too short");
  return *field;
}

// Calls `visit(member, field)` for each member of a struct, with the message's field of its name.
// A struct is always saved as the same type of message, so the names are looked up only once.
template <class Struct, class Visit>
void for_each_saved_field(Struct& value, const ProtoMessage& message, Visit visit) {
  static const std::vector<const Field*> fields = [&] {
    std::vector<const Field*> found;
    game::for_each_field(value, [&](const auto& /*member*/, auto field) {
      found.push_back(&field_named(message, field.name));
    });
    return found;
  }();
  auto next = fields.begin();
  game::for_each_field(value, [&](auto& member, auto /*field*/) { visit(member, **next++); });
}

// Finds the proto enum value for a C++ enumerator. For `none`, and a field of the proto enum
// `Place`, that is NONE or else PLACE_NONE.
[[nodiscard]] inline const EnumValue* value_named(const Field& field, const std::string& name) {
  const auto find = [&](std::string text) {
    for (char& letter : text) letter = static_cast<char>(std::toupper(letter));
    return field.enum_type()->FindValueByName(text);
  };
  ensure(field.enum_type() != nullptr, "save.proto has no enum where a struct has");
  const EnumValue* value = find(name);
  if (value == nullptr) value = find(std::string(field.enum_type()->name()) + '_' + name);
  ensure(value != nullptr, "save.proto lacks a value of an enum");
  return value;
}

// Returns each enumerator, paired with the number that the field stores for it.
template <game::NamedEnum Enum>
[[nodiscard]] const std::vector<std::pair<Enum, int>>& stored_numbers(const Field& field) {
  static const std::vector<std::pair<Enum, int>> numbers = [&] {
    std::vector<std::pair<Enum, int>> found;
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>([&](auto enumerator) {
      found.emplace_back(enumerator.value, value_named(field, enumerator.name)->number());
    });
    return found;
  }();
  return numbers;
}

}  // namespace warren::save::reflection
