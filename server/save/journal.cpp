#include "save/journal.hpp"

#include <array>
#include <tuple>

#include <sodium.h>

#include "core/overloaded.hpp"
#include "wire/actions.hpp"
#include "wire/compression.hpp"
#include "wire/frames.hpp"

namespace warren::save {
namespace {

using Entry = v1::JournalEntry;

constexpr std::size_t checksum_bytes = crypto_shorthash_siphash24_BYTES;
constexpr std::size_t max_checkpoint_bytes = std::size_t{128} << 20;

std::string checksum_of(std::string_view bytes) {
  static constexpr std::array<unsigned char, crypto_shorthash_siphash24_KEYBYTES> no_key{};
  std::array<unsigned char, checksum_bytes> sum{};
  crypto_shorthash_siphash24(sum.data(), reinterpret_cast<const unsigned char*>(bytes.data()),
                             bytes.size(), no_key.data());
  return {sum.begin(), sum.end()};
}

template <class Parsed>
std::optional<Parsed> try_parse(std::string_view bytes) {
  try {
    Parsed message;
    wire::decode_payload(bytes, message);
    return message;
  } catch (const wire::WireError&) {
    return std::nullopt;
  }
}

}  // namespace

Entry journal_entry(const game::Command& command, const game::World& world) {
  Entry entry;
  entry.set_draws(world.rng.draws());
  const auto for_hero = [&](game::CreatureId hero) -> Entry& {
    entry.set_hero(static_cast<std::uint32_t>(hero));
    return entry;
  };
  std::visit(
      Overloaded{
          [&](const game::Join& join) {
            entry.mutable_join()->set_name(join.name);
            entry.mutable_join()->set_role(join.role);
            entry.mutable_join()->set_is_returning(join.is_returning);
          },
          [&](const game::Act& act) {
            wire::write_action(act.action, *for_hero(act.hero).mutable_act());
          },
          [&](const game::StepOut& out) {
            for_hero(out.hero).set_step_out(static_cast<Entry::Absence>(out.why));
          },
          [&](const game::Return& back) { for_hero(back.hero).mutable_come_back(); },
          [&](const game::GoOn& going) { for_hero(going.hero).mutable_go_on(); },
          [&](const game::Relinquish& giving_up) { for_hero(giving_up.hero).mutable_relinquish(); },
          [&](const game::Retire& leaving) {
            for_hero(leaving.hero).mutable_retire()->set_is_expelled(leaving.is_expelled);
          },
          [&](const game::Rejoin& rejoin) { for_hero(rejoin.hero).mutable_rejoin(); },
          [&](const game::Suspend& it) { for_hero(it.hero).mutable_suspend(); },
          [&](const game::Reinstate& it) { for_hero(it.hero).mutable_reinstate(); },
      },
      command);
  return entry;
}

std::optional<game::Command> read_command(const Entry& entry) {
  const game::CreatureId hero{entry.hero()};
  switch (entry.kind_case()) {
    case Entry::kJoin:
      return game::Join{entry.join().name(), entry.join().role(), entry.join().is_returning()};
    case Entry::kAct:
      if (const auto action = wire::read_action(entry.act())) return game::Act{hero, *action};
      return std::nullopt;
    case Entry::kStepOut:
      if (!Entry::Absence_IsValid(entry.step_out())) return std::nullopt;
      return game::StepOut{hero, static_cast<game::StepOutReason>(entry.step_out())};
    case Entry::kComeBack: return game::Return{hero};
    case Entry::kGoOn: return game::GoOn{hero};
    case Entry::kRelinquish: return game::Relinquish{hero};
    case Entry::kRetire: return game::Retire{hero, entry.retire().is_expelled()};
    case Entry::kRejoin: return game::Rejoin{hero};
    case Entry::kSuspend: return game::Suspend{hero};
    case Entry::kReinstate: return game::Reinstate{hero};
    default: return std::nullopt;
  }
}

std::string serialize_with_checksum(const v1::JournalRecord& record) {
  std::string bytes(checksum_bytes, '\0');
  std::ignore = record.AppendToString(&bytes);
  bytes.replace(0, checksum_bytes, checksum_of(std::string_view(bytes).substr(checksum_bytes)));
  return bytes;
}

// The world in it is compressed already. zstd passes over that quickly, and its checksum then
// covers the packed levels too, which are not looked into when a world opens.
std::string serialize_with_checksum(const v1::Checkpoint& checkpoint) {
  return wire::compress(checkpoint.SerializeAsString());
}

std::optional<v1::JournalRecord> parse_record(std::string_view bytes) {
  if (bytes.size() < checksum_bytes) return std::nullopt;
  const std::string_view payload = bytes.substr(checksum_bytes);
  if (!bytes.starts_with(checksum_of(payload))) return std::nullopt;
  return try_parse<v1::JournalRecord>(payload);
}

std::optional<v1::Checkpoint> parse_checkpoint(std::string_view bytes) {
  const std::optional<std::string> payload = wire::decompress(bytes, max_checkpoint_bytes);
  return payload ? try_parse<v1::Checkpoint>(*payload) : std::nullopt;
}

}  // namespace warren::save
