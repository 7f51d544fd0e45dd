// Writes a world's structs into the messages of save.proto.
#include "save/proto_reflection.hpp"
#include "save/state_fields.hpp"

namespace warren::save {
namespace {

using namespace reflection;

// Sets one field of a message, or adds to it if it is repeated.
class Writer {
 public:
  Writer(ProtoMessage& message, const Field& field) : message_(message), field_(field) {}

  static void write_struct(ProtoMessage& message, const game::StateStruct auto& value) {
    for_each_saved_field(value, message, [&](const auto& member, const Field& field) {
      Writer(message, field).write(member);
    });
  }

  void write(game::Number auto value) { write_number(static_cast<std::int64_t>(value)); }
  void write(LevelId id) { write(game::number_of(id)); }
  void write(game::Trait trait) { write(std::string(game::name_of(trait))); }
  void write(const game::RandomKey& key) { write(std::string(key.begin(), key.end())); }
  void write(const game::StateStruct auto& value) { write_struct(submessage(), value); }

  template <game::NamedEnum Enum>
  void write(Enum value) {
    const auto& numbers = stored_numbers<Enum>(field_);
    const auto found = std::ranges::find(numbers, value, &std::pair<Enum, int>::first);
    ensure(found != numbers.end(), "an enumerator is missing from state/fields.hpp");
    access().SetEnumValue(&message_, &field_, found->second);
  }

  void write(const std::string& text) {
    ensure(field_.cpp_type() == Field::CPPTYPE_STRING,
           "save.proto has no string where a struct has");
    if (field_.is_repeated()) return access().AddString(&message_, &field_, text);
    access().SetString(&message_, &field_, text);
  }

  template <class Kind>
  void write(const Kind* kind) {
    write(kind == nullptr ? std::string() : std::string(kind->key));
  }

  void write(const game::Sight& sight) {
    std::string bits(sight.size() / 8, '\0');
    for (std::size_t index = 0; index < sight.size(); ++index) {
      if (sight[index]) bits[index / 8] = static_cast<char>(bits[index / 8] | 1 << index % 8);
    }
    write(bits);
  }

  void write(const game::Rng& rng) { write(game::RngState{rng.key(), rng.stream(), rng.draws()}); }

  template <class Value>
  void write(const std::optional<Value>& value) {
    ensure(field_.has_presence(), "save.proto has no optional field where a struct has");
    if (value) write(*value);
  }

  template <class First, class Second>
  void write(const std::pair<First, Second>& pair) {
    ProtoMessage& entry = submessage();
    Writer(entry, field_numbered(entry, 1)).write(pair.first);
    Writer(entry, field_numbered(entry, 2)).write(pair.second);
  }

  template <class... Kinds>
  void write(const std::variant<Kinds...>& value) {
    ProtoMessage& choice = submessage();
    std::visit(
        [&](const auto& held) {
          Writer(choice, field_named(choice, game::alternative_name(held))).write(held);
        },
        value);
  }

  void write(const Collection auto& values) {
    Writer list =
        field_.is_repeated() ? *this : Writer(submessage(), field_numbered(submessage(), 1));
    for (const auto& value : values) list.write(value);
  }

  void write(const game::LevelGrid auto& grid) { write(game::runs_of(grid)); }
  void write(const game::Levels& levels) { write(levels.unpacked()); }

 private:
  [[nodiscard]] const google::protobuf::Reflection& access() const {
    return *message_.GetReflection();
  }

  ProtoMessage& submessage() {
    ensure(field_.cpp_type() == Field::CPPTYPE_MESSAGE,
           "save.proto has no message where a struct has");
    return field_.is_repeated() ? *access().AddMessage(&message_, &field_)
                                : *access().MutableMessage(&message_, &field_);
  }

  // The only numbers that appear in lists are ids, which are 32-bit and unsigned.
  void write_number(std::int64_t number) {
    if (field_.is_repeated())
      return access().AddUInt32(&message_, &field_, static_cast<std::uint32_t>(number));
    // Most numbers are 0, which is the default, and reflection is slow.
    if (number == 0 && !field_.has_presence()) return;
    switch (field_.cpp_type()) {
      case Field::CPPTYPE_BOOL: return access().SetBool(&message_, &field_, number != 0);
      case Field::CPPTYPE_INT32:
        return access().SetInt32(&message_, &field_, static_cast<std::int32_t>(number));
      case Field::CPPTYPE_UINT32:
        return access().SetUInt32(&message_, &field_, static_cast<std::uint32_t>(number));
      case Field::CPPTYPE_UINT64: return access().SetUInt64(&message_, &field_, number);
      default: ensure(false, "save.proto has no number where a struct has");
    }
  }

  ProtoMessage& message_;
  const Field& field_;
};

}  // namespace

void write_fields(const game::World& world, ProtoMessage& message) {
  Writer::write_struct(message, world);
}

void write_fields(const game::Level& level, ProtoMessage& message) {
  Writer::write_struct(message, level);
}

}  // namespace warren::save
