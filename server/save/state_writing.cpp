#include "save/proto_reflection.hpp"
#include "save/state_fields.hpp"

namespace warren::save {
namespace {

using namespace reflection;

// Sets one field of a message, or adds to it if it is repeated.
class Writer {
 public:
  Writer(Record& message, const Field& field) : message_(message), field_(field) {}

  static void fill(Record& message, const game::StateStruct auto& value) {
    for_each_saved_field(value, message, [&](const auto& member, const Field& field) {
      Writer(message, field).put(member);
    });
  }

  void put(game::Number auto value) { put_number(static_cast<std::int64_t>(value)); }
  void put(game::Trait trait) { put(std::string(game::name_of(trait))); }
  void put(const game::RandomKey& key) { put(std::string(key.begin(), key.end())); }
  void put(const game::StateStruct auto& value) { fill(inner(), value); }

  template <game::NamedEnum Enum>
  void put(Enum value) {
    const auto& numbers = stored_numbers<Enum>(field_);
    const auto found = std::ranges::find(numbers, value, &std::pair<Enum, int>::first);
    ensure(found != numbers.end(), "an enumerator is missing from state/fields.hpp");
    access().SetEnumValue(&message_, &field_, found->second);
  }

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

  void put(const game::Sight& sight) {
    std::string bits(sight.size() / 8, '\0');
    for (std::size_t index = 0; index < sight.size(); ++index) {
      if (sight[index]) bits[index / 8] = static_cast<char>(bits[index / 8] | 1 << index % 8);
    }
    put(bits);
  }

  void put(const game::Rng& rng) { put(game::RngState{rng.key(), rng.stream(), rng.draws()}); }

  template <class Value>
  void put(const std::optional<Value>& value) {
    ensure(field_.has_presence(), "save.proto has no optional field where a struct has");
    if (value) put(*value);
  }

  template <class First, class Second>
  void put(const std::pair<First, Second>& pair) {
    Record& entry = inner();
    Writer(entry, field_numbered(entry, 1)).put(pair.first);
    Writer(entry, field_numbered(entry, 2)).put(pair.second);
  }

  template <class... Kinds>
  void put(const std::variant<Kinds...>& value) {
    Record& choice = inner();
    std::visit(
        [&](const auto& held) {
          Writer(choice, field_named(choice, game::alternative_name(held))).put(held);
        },
        value);
  }

  void put(const Collection auto& values) {
    Writer list = field_.is_repeated() ? *this : Writer(inner(), field_numbered(inner(), 1));
    for (const auto& value : values) list.put(value);
  }

  template <class Value>
  void put(const Grid<Value>& grid) {
    put(game::runs_of(grid));
  }

 private:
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
      default: ensure(false, "save.proto has no number where a struct has");
    }
  }

  Record& message_;
  const Field& field_;
};

}  // namespace

void write_fields(const game::World& world, Record& message) { Writer::fill(message, world); }

}  // namespace warren::save
