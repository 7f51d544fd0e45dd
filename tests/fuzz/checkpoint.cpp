// Fuzzes recovery from a checkpoint. The input is a frame with the checkpoint's seats, and a good
// snapshot is put inside it. snapshot.cpp fuzzes the snapshot itself.
#include "fuzz/harness/saves.hpp"
#include "fuzz/harness/target.hpp"
#include "save/journal.hpp"
#include "wire/frames.hpp"

namespace warren::fuzz {
namespace {

const v1::Checkpoint& good_checkpoint() {
  static const v1::Checkpoint checkpoint =
      save::parse_checkpoint(stored_game(true).snapshots.at(0).bytes).value();
  return checkpoint;
}

void run(std::string_view input) {
  const Texts payloads = payloads_of(input);
  v1::Checkpoint checkpoint;
  if (payloads.empty() || !checkpoint.ParseFromString(payloads.front())) {
    return recover_and_save({.snapshots = {{2, std::string(input)},
                                           {1, save::serialize_with_checksum(good_checkpoint())}}});
  }
  checkpoint.set_world(good_checkpoint().world());
  recover_and_save({.snapshots = {{2, save::serialize_with_checksum(checkpoint)},
                                  {1, save::serialize_with_checksum(good_checkpoint())}}});
}

Texts seeds() {
  v1::Checkpoint seats = good_checkpoint();
  seats.clear_world();
  return {*wire::encode_frame(seats)};
}

Texts words() { return {"ada", "bo"}; }

}  // namespace

const Target target{run, seeds, words, &v1::Checkpoint::default_instance()};

}  // namespace warren::fuzz
