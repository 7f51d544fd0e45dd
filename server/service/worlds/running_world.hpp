// A world in memory: it turns messages and the passing of real time into commands for the rules,
// and their results into updates. Its methods may be called from anywhere; the work is on its
// strand.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "service/base/runtime.hpp"
#include "service/base/world_handle.hpp"
#include "service/persistence/holds.hpp"
#include "service/persistence/journal_writer.hpp"
#include "service/seats/world_with_seats.hpp"
#include "service/spectating/spectators.hpp"
#include "warren/v1/wire.pb.h"

namespace warren::service {

// A player with a living hero, as the lobby lists them.
struct PlayerPresence {
  store::PartyMember member;
  bool connected = false;
  friend bool operator==(const PlayerPresence&, const PlayerPresence&) = default;
};

// Learns which world has let a caller in, before their request counts as handled.
using Admitted = std::function<void(std::shared_ptr<WorldHandle>, const std::string& world)>;

struct PlayRequest {
  Caller caller;
  Identity who;
  std::string address;  // What its limits are counted against.
  v1::Play play;
  Admitted admitted;
  Refer refer;
  std::optional<game::RandomKey>
      daily_dungeon;  // Once the store has said that the player may try it.
};

struct WatchRequest {
  Caller caller;
  Viewer viewer;
  v1::Watch watch;
  Admitted admitted;
  Refer refer;
};

// What came of an order that the host gave about one world.
struct AdminResult {
  bool is_done = false;
  std::string text;  // Empty if there was nothing to do.
};

// `report` is called once what was done is stored, or never if it cannot be. The receipt is
// released after that.
struct AdminTask {
  RequestGuard guard;
  std::function<void(AdminResult)> report;
};

class RunningWorld : public WorldHandle, public std::enable_shared_from_this<RunningWorld> {
 public:
  enum class CloseReason : std::uint8_t {
    closed,  // It is in the store.
    failed,  // Likewise, but with a journal that should be recovered.
    gone,    // It has ended, and its name is free.
  };
  // None is called before what it reports is stored. Only bulletins come after the parting, from a
  // world that has ended, while its watchers have yet to see that.
  struct Callbacks {
    std::function<void(std::vector<PlayerPresence>, store::WorldAccess)> on_players_changed;
    Spectators::Report on_hero_statuses;
    Task on_log_lines;  // The store has lines for the logs.
    std::function<void(CloseReason)> on_closed;
    std::function<void(bool)> on_paused;                    // It has begun, or is over.
    std::function<void(std::vector<std::string>)> on_held;  // With lines for the host.
  };

  RunningWorld(ServerContext context, std::shared_ptr<Strand> strand, store::WorldId id,
               std::string name, Callbacks report);

  // One of these three comes first. The founder is the first to play.
  void create(const PlayRequest& request);
  void open(store::ClaimMode claim);
  // Opens it and, only if it would be held for its journal, does so at its last snapshot.
  void rewind(AdminTask order);

  // `try_again` is called instead, after the parting, should it have closed or ended by then.
  void play(PlayRequest request, Task try_again);
  void watch(WatchRequest request, Task try_again);

  void command(const Caller& caller, v1::Command message) override;
  void send_request(const Caller& caller, v1::ClientMessage request) override;
  void read_recording(const Caller& caller, Viewer viewer, v1::ClientMessage request) override;
  void leave(const Caller& caller, game::StepOutReason why) override;
  void leave_with_grace(const Caller& caller) override;

  // Ends the account's hero, and keeps it out for good. The receipt is held until that is stored.
  void expel(const std::string& account, const RequestGuard& guard);
  void update_mods(AdminTask order);
  // The store has been seen to have that token. If it is later than its own, it soon closes.
  void check_lease(std::int64_t token);
  // Sees everybody off and closes, with every hero where they stand.
  void stop();

 private:
  enum class Phase : std::uint8_t { opening, open, ended, closed };

  void run(Caller caller, Task work);
  void run_at_leisure(Caller caller, Task work);
  void handle(const Caller& caller, const Task& work);
  void advance();
  bool report_presence();

  [[nodiscard]] bool turns_away(const Caller& caller, const Task& try_again);
  void admit_player(const PlayRequest& request);
  [[nodiscard]] wire::Frame objection_to_new_hero(const PlayRequest& request);
  void start_hero(const PlayRequest& request);
  void show_out(Seat& seat);
  // Null, with a refusal sent, unless the caller is playing here.
  Seat* seat_played_by(const Caller& caller);

  [[nodiscard]] const game::World& world() const { return state_->world(); }
  void apply(const game::Command& command) { state_->apply(command, context_.runtime.now()); }

  // hosted_commands.cpp
  void receive(Seat& seat, const v1::Command& message);
  void enqueue(Seat& seat, std::uint64_t number, const v1::Command& message);
  void bring_back(Seat& seat);
  void attempt(Seat& seat, std::uint64_t number, const game::Command& command);
  void play_queued_actions();
  void play(Seat& seat, const QueuedAction& queued);
  Seat* next_to_act();
  void take_a_step_of_each_journey();

  // hosted_orders.cpp
  void use_room_kept_for_host();
  void remove_deleted_account(Seat& seat);
  void open_at_snapshot(store::StoredWorld stored, const HoldReason& reason,
                        const AdminTask& order);
  // It returns what its players have been told, or nothing if it has that content already.
  std::string take_content(Mods mods);
  void tell_players(const std::string& text);

  // hosted_watchers.cpp
  void open_gallery();
  // False unless the caller is watching here.
  bool speaks_as_watcher(const Caller& caller, const std::string& text);
  void show_out_unwanted_watchers();

  // hosted_waits.cpp
  bool step_out_an_idler();
  [[nodiscard]] std::optional<Instant> idle_deadline(const Seat& seat) const;
  [[nodiscard]] std::optional<Instant> relic_deadline(const Seat& seat) const;
  void recover_relic();
  void step_out_the_missing();
  void extend_grace(Duration by);
  void part_with(const Caller& caller, const std::function<void(const Seat&)>& if_player);
  void review_waits(std::optional<Instant> for_watchers);
  void wake_for_checkpoint();
  void set_timer(std::optional<Instant> when);
  void follow_clock(Instant now);

  // hosted_opening.cpp
  void begin(Caller caller, Task work);
  void load(store::ClaimMode claim, std::optional<AdminTask> rewinding);
  void take_stored(const store::StoreResult<std::optional<store::StoredWorld>>& stored,
                   const std::optional<AdminTask>& rewinding);
  // Nothing unless it must be held.
  [[nodiscard]] std::optional<HoldReason> try_to_resume(const store::StoredWorld& stored);
  void resume(const store::StoredWorld& stored);
  void hold(const HoldReason& reason, const store::StoredWorld& stored);
  void give_up_as_lost(const store::Lease& lease, const std::string& damage);
  void stay_closed(wire::Frame refusal);
  void close();
  void fail(const Caller& caller, const std::exception& error);
  void see_everybody_off(v1::Goodbye::Reason reason, const std::string& text);
  void part(CloseReason how);

  // hosted_storing.cpp
  void commit();
  void write();
  void take_written(const store::StoreResult<store::WriteResult>& written);
  void pause(const std::string& error);
  void let_go_of_connections();
  void unpause();
  void set_paused(bool is_paused);
  void abandon_writing();

  ServerContext context_;
  std::shared_ptr<Strand> strand_;
  store::WorldId id_;
  std::string name_;
  Callbacks callbacks_;
  Phase phase_ = Phase::opening;
  std::vector<Task> waiting_to_open_;
  RequestGuard opening_mark_;  // See Quarantine.
  wire::Frame objection_;      // For those who come to it, if opening it again would not help.

  PendingOutput output_;
  std::unique_ptr<WorldWithSeats> state_;
  std::optional<Spectators> spectators_;  // While there is a state.
  std::map<std::shared_ptr<Outbox>, Seat*> attending_;
  std::vector<PlayerPresence> reported_;
  std::optional<store::WorldAccess> reported_access_;
  bool has_parted_ = false;
  std::uint64_t arrivals_ = 0;
  bool is_storing_steps_ = false;

  Instant last_time_;  // The latest that it has seen, to notice the clock being put back.
  std::optional<Instant> timer_;
  std::optional<Instant> grace_deadline_;   // For players whom a server has cut off to come back.
  std::optional<Instant> unload_deadline_;  // While nobody attends.

  std::optional<JournalWriter> journal_writer_;  // None when nothing more is to be written.
  std::optional<store::WorldChange> writing_;
  bool is_in_store_ = false;
  bool has_journal_ = false;  // Of its own writing.
  bool is_paused_ = false;
  bool is_stopping_ = false;
};

inline constexpr const char* pause_notice =
    "Paused: the server cannot save. Play goes on by itself when it can.";
inline constexpr const char* stopping_notice = "The server is stopping.";

}  // namespace warren::service
