// Reads a world's structs from the messages of save.proto.
#include <fmt/core.h>

#include "core/text.hpp"
#include "game/effects/apply.hpp"
#include "save/proto_reflection.hpp"
#include "save/snapshot.hpp"
#include "save/state_fields.hpp"

namespace warren::save {
namespace {

using namespace reflection;

[[noreturn]] void reject_key(std::string_view what, const std::string& key) {
  throw UnsupportedSnapshotError(
      fmt::format("it has the {} \"{}\", which this server lacks", what, printable(key)));
}

// The type to read a collection's element into. For a map, that is the pair with a non-const key.
template <class Value>
struct WithMutableKey {
  using Type = Value;
};
template <class First, class Second>
struct WithMutableKey<std::pair<const First, Second>> {
  using Type = std::pair<First, Second>;
};

// Gets one field of a message, or one element of it if it is repeated.
class Reader {
 public:
  Reader(const game::Content& content, const ProtoMessage& message, const Field& field,
         int element = 0)
      : content_(content), message_(message), field_(field), element_(element) {}

  // A member whose field was added after the snapshot was written keeps its default.
  static void read_struct(const game::Content& content, const ProtoMessage& message,
                          game::StateStruct auto& value) {
    for_each_saved_field(value, message, [&](auto& member, const Field& field) {
      const Reader reader(content, message, field);
      if (!field.has_presence() || reader.is_present()) reader.read(member);
    });
  }

  template <game::Number Value>
  void read(Value& value) const {
    value = static_cast<Value>(number());
  }
  void read(LevelId& id) const { id = game::level_numbered(static_cast<int>(number())); }
  void read(std::string& value) const { value = text(); }
  void read(game::StateStruct auto& value) const { read_struct(content_, submessage(), value); }

  template <game::NamedEnum Enum>
  void read(Enum& value) const {
    const auto& numbers = stored_numbers<Enum>(field_);
    const auto found = std::ranges::find(numbers, access().GetEnumValue(message_, &field_),
                                         &std::pair<Enum, int>::second);
    expect_undamaged(found != numbers.end());
    value = found->first;
  }

  void read(const game::Species*& kind) const {
    kind = look_up(content_.species, content_.retired.species, "species");
  }
  void read(const game::ItemKind*& kind) const {
    kind = look_up(content_.items, content_.retired.items, "item");
  }
  void read(const game::TrapKind*& kind) const {
    kind = look_up(content_.traps, content_.retired.traps, "trap");
  }
  void read(const game::Role*& kind) const {
    kind = look_up(content_.roles, content_.retired.roles, "role");
  }

  void read(const game::Quest*& quest) const {
    quest = look_up(content_.quests, content_.retired.quests, "quest");
  }
  void read(const game::Challenge*& challenge) const {
    challenge = look_up(content_.challenges, content_.retired.challenges, "challenge");
    expect_undamaged(challenge != nullptr);
  }
  // Retired regions, terrain and hazards stay among the present ones. Only a name calls one up.
  void read(const game::Region*& region) const {
    region = look_up(content_.regions, content_.regions, "region");
  }
  void read(const game::TerrainKind*& kind) const {
    kind = look_up(content_.terrain, content_.terrain, "terrain");
  }
  void read(const game::HazardKind*& kind) const {
    kind = look_up(content_.hazards, content_.hazards, "hazard");
    expect_undamaged(kind != nullptr);
  }
  // Retired talents stay among the present ones, since no rule picks a talent at random.
  void read(const game::Talent*& talent) const {
    talent = look_up(content_.talents, content_.talents, "talent");
    expect_undamaged(talent != nullptr);
  }
  void read(const game::EffectType*& rule) const {
    const auto found = std::ranges::find(game::effect_catalogue(), text(), &game::EffectType::key);
    if (found == game::effect_catalogue().end()) reject_key("effect", text());
    rule = &*found;
  }

  void read(game::Trait& trait) const {
    const auto* const found = std::ranges::find(game::trait_names, text());
    if (found == game::trait_names.end()) reject_key("trait", text());
    trait = static_cast<game::Trait>(found - game::trait_names.begin());
  }

  void read(game::RandomKey& key) const {
    expect_undamaged(text().size() == key.size());
    std::ranges::copy(text(), key.begin());
  }

  void read(game::Sight& sight) const {
    const std::string bits = text();
    expect_undamaged(bits.size() == sight.size() / 8);
    for (std::size_t index = 0; index < sight.size(); ++index)
      sight[index] = (bits[index / 8] >> index % 8 & 1) != 0;
  }

  void read(game::Rng& rng) const {
    game::RngState state;
    read(state);
    rng = game::Rng(state.key, state.stream, state.draws);
  }

  template <class Value>
  void read(std::optional<Value>& value) const {
    read(value.emplace(Value{}));
  }

  template <class First, class Second>
  void read(std::pair<First, Second>& pair) const {
    subfield(field_numbered(submessage(), 1)).read(pair.first);
    subfield(field_numbered(submessage(), 2)).read(pair.second);
  }

  template <std::size_t Index = 0, class... Kinds>
  void read(std::variant<Kinds...>& value) const {
    if constexpr (Index == sizeof...(Kinds)) {
      expect_undamaged(false);
    } else {
      auto& held = value.template emplace<Index>();
      const Reader one = subfield(field_named(submessage(), game::alternative_name(held)));
      one.is_present() ? one.read(held) : read<Index + 1>(value);
    }
  }

  template <Collection Values>
  void read(Values& values) const {
    const Reader list = field_.is_repeated() ? *this : subfield(field_numbered(submessage(), 1));
    const int size = list.access().FieldSize(list.message_, &list.field_);
    if constexpr (requires { values.reserve(0); }) values.reserve(size);
    for (int index = 0; index < size; ++index) {
      typename WithMutableKey<typename Values::value_type>::Type value{};
      Reader(content_, list.message_, list.field_, index).read(value);
      values.insert(values.end(), std::move(value));
    }
  }

  void read(game::Levels& levels) const { read(levels.unpacked()); }

  void read(game::LevelGrid auto& grid) const {
    using Value = std::remove_cvref_t<decltype(grid[Point{}])>;
    std::vector<std::pair<int, Value>> runs;
    read(runs);
    // A grid of numbers that an earlier release did not save is all zeros.
    if (runs.empty() && std::is_integral_v<Value>) return;
    int next = 0;
    for (const auto& [count, value] : runs) {
      expect_undamaged(count > 0 && count <= map_area - next);
      for (int left = count; left > 0; --left) grid.set(point_at(next++), value);
    }
    expect_undamaged(next == map_area);
  }

 private:
  [[nodiscard]] const google::protobuf::Reflection& access() const {
    return *message_.GetReflection();
  }

  [[nodiscard]] const ProtoMessage& submessage() const {
    return field_.is_repeated() ? access().GetRepeatedMessage(message_, &field_, element_)
                                : access().GetMessage(message_, &field_);
  }

  [[nodiscard]] bool is_present() const { return access().HasField(message_, &field_); }
  [[nodiscard]] Reader subfield(const Field& field) const {
    return {content_, submessage(), field};
  }

  [[nodiscard]] std::string text() const {
    return field_.is_repeated() ? access().GetRepeatedString(message_, &field_, element_)
                                : access().GetString(message_, &field_);
  }

  [[nodiscard]] std::int64_t number() const {
    if (field_.is_repeated()) return access().GetRepeatedUInt32(message_, &field_, element_);
    switch (field_.cpp_type()) {
      case Field::CPPTYPE_BOOL: return access().GetBool(message_, &field_) ? 1 : 0;
      case Field::CPPTYPE_INT32: return access().GetInt32(message_, &field_);
      case Field::CPPTYPE_UINT32: return access().GetUInt32(message_, &field_);
      default: return static_cast<std::int64_t>(access().GetUInt64(message_, &field_));
    }
  }

  template <class Kind>
  [[nodiscard]] const Kind* look_up(const game::ByKey<Kind>& present,
                                    const game::ByKey<Kind>& retired, std::string_view what) const {
    const std::string key = text();
    if (key.empty()) return nullptr;
    for (const game::ByKey<Kind>* kinds : {&present, &retired}) {
      if (const auto found = kinds->find(key); found != kinds->end()) return &found->second;
    }
    reject_key(what, key);
  }

  const game::Content& content_;
  const ProtoMessage& message_;
  const Field& field_;
  int element_;
};

void check_and_index(game::Level& level) {
  expect_undamaged(level.creatures.size() < UINT16_MAX);
  for (const auto& [who, creature] : level.creatures) expect_undamaged(on_map(creature.position));
  for (const auto& [square, hazard] : level.hazards) expect_undamaged(on_map(square));
  level.rebuild_index();
}

}  // namespace

game::World read_fields(const game::Content& content, const ProtoMessage& message) {
  game::World world{.content = &content};
  Reader::read_struct(content, message, world);
  for (auto& [id, level] : world.levels.unpack_all()) check_and_index(level);
  return world;
}

game::Level read_level_fields(const game::Content& content, const ProtoMessage& message) {
  game::Level level;
  Reader::read_struct(content, message, level);
  check_and_index(level);
  return level;
}

}  // namespace warren::save
