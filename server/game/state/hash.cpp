#include "game/state/hash.hpp"

#include <ranges>

#include "core/text.hpp"
#include "game/state/fields.hpp"

namespace warren::game {
namespace {

// Encodes state as bytes that depend neither on the machine, nor on the order in which fields,
// enumerators and traits are declared.
class StateEncoder {
 public:
  [[nodiscard]] std::string_view bytes() const { return bytes_; }

  void add(Number auto value) {
    auto rest = static_cast<std::uint64_t>(value);
    for (; rest >= 0x80; rest >>= 7) add(static_cast<char>(rest | 0x80));
    add(static_cast<char>(rest));
  }

  // A char is not encoded as a number, because whether it is signed depends on the machine.
  void add(char value) { bytes_.push_back(value); }

  void add(std::string_view text) {
    add(text.size());
    bytes_ += text;
  }
  void add(const std::string& text) { add(std::string_view(text)); }
  void add(NamedEnum auto value) { add(name_of(value)); }

  // A field that is zero or empty, or a struct of such fields, is left out, so that adding a new
  // field changes no hash.
  void add(const StateStruct auto& value) {
    for_each_field(value, [this](const auto& member, auto field) {
      if (is_blank(member)) return;
      this->add(std::string_view(field.name));
      this->add(member);
    });
    add(std::string_view());
  }

  void add(const std::ranges::range auto& values) {
    add(std::ranges::distance(values));
    for (const auto& value : values) add(value);
  }

  void add(const LevelGrid auto& grid) { add(runs_of(grid)); }

  // Each level is hashed by itself, so that one that is packed can stay so.
  void add(const Levels& levels) {
    std::map<LevelId, RandomKey> hashes;
    for (const auto& [id, level] : levels.unpacked()) hashes[id] = level_hash(level);
    for (const auto& [id, packed] : levels.packed()) hashes[id] = packed.hash;
    add(hashes);
  }

  template <class Value>
  void add(const std::map<Trait, Value>& numbers) {
    std::map<std::string_view, Value> by_name;
    for (const auto& [trait, number] : numbers) by_name[name_of(trait)] = number;
    add(by_name);
  }

  template <class First, class Second>
  void add(const std::pair<First, Second>& pair) {
    add(pair.first);
    add(pair.second);
  }

  template <class Value>
  void add(const std::optional<Value>& value) {
    add(value.has_value());
    if (value) add(*value);
  }

  template <class... Kinds>
  void add(const std::variant<Kinds...>& value) {
    std::visit(
        [this](const auto& held) {
          this->add(alternative_name(held));
          this->add(held);
        },
        value);
  }

  // A pointer into the content is encoded as the key of what it points to.
  template <class Kind>
  void add(const Kind* kind) {
    add(kind == nullptr ? std::string_view() : std::string_view(kind->key));
  }

  void add(LevelId id) { add(number_of(id)); }
  void add(const Sight& sight) { add(sight.to_string()); }
  void add(const Rng& rng) { add(RngState{rng.key(), rng.stream(), rng.draws()}); }

 private:
  template <class Value>
  static bool is_blank(const Value& value) {
    if constexpr (Number<Value> || std::is_pointer_v<Value>) return value == Value{};
    if constexpr (requires { value.has_value(); }) return !value.has_value();
    if constexpr (requires { value.empty(); }) return value.empty();
    if constexpr (StateStruct<Value>) {
      bool are_all_blank = true;
      for_each_field(value, [&](const auto& member, auto /*field*/) {
        are_all_blank = are_all_blank && is_blank(member);
      });
      return are_all_blank;
    }
    return false;
  }

  std::string bytes_;
};

}  // namespace

RandomKey level_hash(const Level& level) {
  StateEncoder encoder;
  encoder.add(level);
  return derive_key("level", encoder.bytes());
}

std::string state_hash(const World& world) {
  StateEncoder encoder;
  encoder.add(world);
  const RandomKey digest = derive_key("state", encoder.bytes());
  return to_hex(std::string(digest.begin(), digest.end()));
}

}  // namespace warren::game
