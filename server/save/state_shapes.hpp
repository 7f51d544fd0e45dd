// What writing and reading a world's fields agree on.
#pragma once

#include <concepts>
#include <optional>
#include <ranges>
#include <string>
#include <utility>

#include <boost/pfr/core.hpp>
#include <google/protobuf/descriptor.h>
#include <google/protobuf/message.h>

#include "core/errors.hpp"
#include "game/state/plain.hpp"
#include "game/state/world.hpp"

namespace warren::shapes {

using Record = google::protobuf::Message;
using Field = google::protobuf::FieldDescriptor;

// A vector, set or map: a repeated field, or a message with nothing else.
template <class Value>
concept Collection = requires(Value values) { values.insert(values.end(), *values.begin()); } &&
                     !std::same_as<Value, std::string>;

// So many squares of a grid in a row that are all alike.
template <class Value>
struct Run {
  int count = 0;
  Value value;
};

struct RngState {
  Key key{};
  std::uint64_t stream = 0;
  std::uint64_t draws = 0;
};

// Hands out the fields of a message in their order, and checks that all are used.
template <class Struct, class Visit>
void pair_up(Struct& value, const Record& message, Visit visit) {
  const auto& fields = *message.GetDescriptor();
  int next = 0;
  boost::pfr::for_each_field(value, [&](auto& member) {
    // A world's content is not part of it.
    if constexpr (!std::same_as<std::remove_cvref_t<decltype(member)>, const Content*>) {
      ensure(next < fields.field_count(), "a struct has a field that save.proto lacks");
      visit(member, *fields.field(next++));
    }
  });
  ensure(next == fields.field_count(), "save.proto has a field that its struct lacks");
}

}  // namespace warren::shapes
