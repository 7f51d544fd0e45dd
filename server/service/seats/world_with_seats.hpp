// A world with its players' seats: all that is saved of it. Play and recovery change it by the same
// calls, so a replay rebuilds views and their numbers along with the game.
#pragma once

#include <map>
#include <string>

#include "game/state/commands.hpp"
#include "game/state/world.hpp"
#include "service/base/rulesets.hpp"
#include "service/seats/commit_buffer.hpp"
#include "service/seats/seat.hpp"

namespace warren::service {

class WorldWithSeats {
 public:
  using Seats = std::map<std::string, Seat>;  // By account.

  // The world must be of the ruleset's content. The seed is empty unless a player chose it.
  WorldWithSeats(const Ruleset& ruleset, game::World world, std::string seed, CommitBuffer& output);
  // Throws SnapshotError if the checkpoint cannot be opened.
  WorldWithSeats(const Ruleset& ruleset, const v1::Checkpoint& checkpoint, CommitBuffer& output);

  [[nodiscard]] const game::World& world() const { return world_; }
  [[nodiscard]] const std::string& seed() const { return seed_; }
  Seats& seats() { return seats_; }
  [[nodiscard]] const Seats& seats() const { return seats_; }
  // Returns null if no seat has the name. If a deleted account and another share the name, it
  // returns the other's seat.
  [[nodiscard]] Seat* seat_named(const std::string& name);
  // True if the seat's account has been deleted, and another seat has its name.
  [[nodiscard]] bool has_lost_its_name(const Seat& seat) const;
  // True if the account has had a hero here.
  [[nodiscard]] bool has_played(const std::string& account) const;
  // True if the seat's hero is alive, and has neither stepped out nor asked to. They may have a
  // plight.
  [[nodiscard]] bool is_in_play(const Seat& seat) const;

  [[nodiscard]] const Ruleset& ruleset() const { return *ruleset_; }
  // Records the change, which must be stored with a checkpoint.
  void set_ruleset(const Ruleset& ruleset, Instant now);

  [[nodiscard]] const v1::WorldOptions& options() const { return options_; }
  // set_options() and set_wishes() record their changes in the journal. set_options() leaves
  // everybody's wishes as they are.
  void set_options(v1::WorldOptions options);
  void set_wishes(const v1::WorldOptions::Wisher& wisher);
  // These two also record their changes. rename() gives the name to the seat's hero too.
  void rename(Seat& seat, const std::string& name, Instant now);
  void mark_as_bot(Seat& seat);
  // The journal has no entry for this, so it must be stored with a checkpoint.
  void clear_bot_mark(Seat& seat);
  // Removes a seat. No connection may be playing or watching it, and its hero must have finished.
  void free_seat(const Seat& seat, Instant now);
  [[nodiscard]] const v1::Audience& audience() const { return audience_; }
  [[nodiscard]] const store::WorldAccess& access() const { return access_; }

  // apply() and join() each run a command that has passed its check, record it in the journal, and
  // update every seat's view.
  void apply(const game::Command& command, Instant now);
  Seat& join(const Entrant& entrant, const game::Join& join, Instant now);
  // Does nothing unless the seat's hero is in play.
  void step_out(const Seat& seat, game::StepOutReason why, Instant now);

  // Throws if the entry does not have the effect that it had in play. The world must not be used
  // after that.
  void replay(const v1::JournalEntry& entry, Instant then);

  // It also packs the levels that have been left since the last checkpoint.
  [[nodiscard]] v1::Checkpoint checkpoint(std::uint64_t number, Instant now);
  // Returns all that has been recorded since the last call, to be stored with a checkpoint.
  [[nodiscard]] std::vector<store::RecordingSegments> take_unsaved_segments(Instant now);
  // Returns a copy of one recording's unsaved segments, or nothing if this world does not have that
  // recording.
  [[nodiscard]] std::optional<store::RecordingSegments> unsaved_segments_of(
      const std::string& recording, Instant now) const;

  // Moves the packed levels and the unsaved recordings out of memory. It is cheap to call often.
  void spill_to(const std::shared_ptr<SpillArea>& area);
  void list_hot_memory(PrefetchList& list) const;

 private:
  void update_views(const game::Events& events, Instant now,
                    std::optional<game::CreatureId> mover = {});
  void rebuild_views(Instant now);
  void update_audience();
  void note_companions();
  void collect_segments(Seat& seat, Instant now);
  void before_action(const game::Act& act, Instant now);
  Seat& seat_of(std::uint32_t hero);

  const Ruleset* ruleset_;
  game::World world_;
  bool has_levels_to_spill_ = true;
  std::string seed_;
  v1::WorldOptions options_;
  v1::Audience audience_;
  store::WorldAccess access_;
  // Unsaved segments that have been collected from seats.
  std::vector<store::RecordingSegments> segments_;
  CommitBuffer& output_;
  Seats seats_;
};

}  // namespace warren::service
