// Fuzzes snapshots. The whole input is read as a stored snapshot. Its first frame is also read as a
// snapshot after decompression, which no checksum guards. A server trusts its own data, so a world
// that is read need not make sense, and is not played.
#include "save/snapshot.hpp"

#include "content/loader.hpp"
#include "core/errors.hpp"
#include "fuzz/harness/target.hpp"
#include "fuzz/harness/worlds.hpp"
#include "game/game.hpp"
#include "game/state/hash.hpp"
#include "save/state_fields.hpp"
#include "warren/v1/save.pb.h"
#include "wire/compression.hpp"

namespace warren::fuzz {
namespace {

constexpr std::size_t max_plain_bytes = std::size_t{1} << 20;

// Returns the world that `read` gives, or nothing if the snapshot is refused.
template <class Read>
std::optional<game::World> attempt(Read read) {
  try {
    return read();
  } catch (const save::SnapshotError& error) {
    ensure_plain(error.what());
    return std::nullopt;
  }
}

void try_stored(std::string_view bytes) {
  ensure(wire::decompress(wire::compress(bytes), bytes.size()) == bytes,
         "compression loses something");
  const std::optional<std::string> plain = wire::decompress(bytes, max_plain_bytes);
  if (!plain) return;
  ensure(plain->size() <= max_plain_bytes, "more was decompressed than was allowed");
  attempt([&] { return save::read_snapshot(content::built_in_content(), bytes); });
}

void try_plain(const std::string& bytes) {
  const game::Content& content = content::built_in_content();
  const auto checked = attempt([&] { return save::read_snapshot(content, wire::compress(bytes)); });
  v1::save::Snapshot snapshot;
  if (!snapshot.ParseFromString(bytes)) return ensure(!checked, "a garbled snapshot was opened");
  auto world = attempt([&] { return save::read_fields(content, snapshot.world()); });
  if (!world) return ensure(!checked, "a snapshot with a bad field was opened");
  // Earlier rules may have hashed other fields.
  ensure(!checked || snapshot.rules_version() < save::rules_version || !snapshot.has_format() ||
             game::state_hash(*world) == snapshot.hash(),
         "a snapshot with the wrong hash was opened");
  // Opening a snapshot checks the hash of all that was saved, and only then fits the items' looks
  // to the content, so the discoveries may differ.
  const game::World opened = save::read_snapshot(content, save::write_snapshot(*world));
  world->discoveries = opened.discoveries;
  ensure(game::state_hash(opened) == game::state_hash(*world),
         "a world changes when it is saved and opened");
}

void run(std::string_view input) {
  try_stored(input);
  if (const Texts payloads = payloads_of(input); !payloads.empty()) try_plain(payloads.front());
}

Texts seeds() {
  game::World real = game::create_world(content::built_in_content(), "real", game::seeds_from("1"));
  std::vector<game::World> worlds{real};
  game::execute(real, game::Join{"Ada", "fighter"});
  worlds.push_back(real);
  game::execute(real, game::StepOut{real.living_heroes().front()->id});
  worlds.push_back(real);
  // A scenario's monsters and heroes keep the keys of their kinds, which is all that is saved.
  worlds.push_back(rich_scenarios().front().world);

  Texts inputs;
  for (const game::World& world : worlds) {
    const std::string stored = save::write_snapshot(world);
    inputs.push_back(stored);
    inputs.push_back(framed(wire::decompress(stored, max_plain_bytes).value()));
  }
  return inputs;
}

Texts words() { return {"newt", "dagger", "web", "rogue", "hurt", "blind", std::string(32, 'k')}; }

}  // namespace

const Target target{run, seeds, words, &v1::save::Snapshot::default_instance()};

}  // namespace warren::fuzz
