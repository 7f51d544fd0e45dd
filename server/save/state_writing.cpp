#include "save/state_fields.hpp"
#include "save/state_shapes.hpp"

namespace warren {
namespace {

using namespace shapes;

// Sets one field of a message, or adds to it if it is repeated.
class Writer {
 public:
  Writer(Record& message, const Field& field) : message_(message), field_(field) {}

  static void fill(Record& message, const PlainStruct auto& value) {
    pair_up(value, message,
            [&](const auto& member, const Field& field) { Writer(message, field).put(member); });
  }

  void put(Number auto value) { put_number(static_cast<std::int64_t>(value)); }
  void put(Trait trait) { put(std::string(trait_names.at(static_cast<std::size_t>(trait)))); }
  void put(const Key& key) { put(std::string(key.begin(), key.end())); }
  void put(const PlainStruct auto& value) { fill(inner(), value); }

  void put(const std::string& text) {
    ensure(field_.cpp_type() == Field::CPPTYPE_STRING,
           "save.proto has no string where a struct has");
    if (field_.is_repeated()) return access().AddString(&message_, &field_, text);
    access().SetString(&message_, &field_, text);
  }

  template <class Kind>
  void put(const Kind* kind) {
    put(kind == nullptr ? std::string() : std::string(kind->key));
  }

  void put(const Sight& sight) {
    std::string bits(sight.size() / 8, '\0');
    for (std::size_t index = 0; index < sight.size(); ++index) {
      if (sight[index]) bits[index / 8] = static_cast<char>(bits[index / 8] | 1 << index % 8);
    }
    put(bits);
  }

  void put(const Rng& rng) { put(RngState{rng.key(), rng.stream(), rng.draws()}); }

  template <class Value>
  void put(const std::optional<Value>& value) {
    ensure(field_.has_presence(), "save.proto has no optional field where a struct has");
    if (value) put(*value);
  }

  template <class First, class Second>
  void put(const std::pair<First, Second>& pair) {
    Record& entry = inner();
    within(entry, 0).put(pair.first);
    within(entry, 1).put(pair.second);
  }

  template <class... Kinds>
  void put(const std::variant<Kinds...>& value) {
    std::visit(
        [&](const auto& held) { within(inner(), static_cast<int>(value.index())).put(held); },
        value);
  }

  void put(const Collection auto& values) {
    Writer list = field_.is_repeated() ? *this : within(inner(), 0);
    for (const auto& value : values) list.put(value);
  }

  template <class Value>
  void put(const Grid<Value>& grid) {
    std::vector<shapes::Run<Value>> runs;
    for (const Value& value : grid) {
      if (runs.empty() || runs.back().value != value) runs.push_back({0, value});
      ++runs.back().count;
    }
    put(runs);
  }

 private:
  static Writer within(Record& message, int index) {
    ensure(index < message.GetDescriptor()->field_count(), "a message of save.proto is too short");
    return {message, *message.GetDescriptor()->field(index)};
  }

  [[nodiscard]] const google::protobuf::Reflection& access() const {
    return *message_.GetReflection();
  }

  Record& inner() {
    ensure(field_.cpp_type() == Field::CPPTYPE_MESSAGE,
           "save.proto has no message where a struct has");
    return field_.is_repeated() ? *access().AddMessage(&message_, &field_)
                                : *access().MutableMessage(&message_, &field_);
  }

  // Of numbers, only ids are ever in a list.
  void put_number(std::int64_t number) {
    if (field_.is_repeated())
      return access().AddUInt32(&message_, &field_, static_cast<std::uint32_t>(number));
    if (number == 0 && !field_.has_presence()) return;  // As most are, and reflection is slow.
    switch (field_.cpp_type()) {
      case Field::CPPTYPE_BOOL: return access().SetBool(&message_, &field_, number != 0);
      case Field::CPPTYPE_INT32:
        return access().SetInt32(&message_, &field_, static_cast<std::int32_t>(number));
      case Field::CPPTYPE_UINT32:
        return access().SetUInt32(&message_, &field_, static_cast<std::uint32_t>(number));
      case Field::CPPTYPE_UINT64: return access().SetUInt64(&message_, &field_, number);
      default: break;
    }
    const auto* names = field_.enum_type();
    ensure(names != nullptr && number >= 0 && number < names->value_count(),
           "save.proto lacks a value of an enum");
    access().SetEnum(&message_, &field_, names->value(static_cast<int>(number)));
  }

  Record& message_;
  const Field& field_;
};

}  // namespace

void write_fields(const World& world, Record& message) { Writer::fill(message, world); }

}  // namespace warren
