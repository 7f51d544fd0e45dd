// One world on this server, from its opening to its closing. This class has the life cycle, and
// runs each request and timer on the world's strand. The other classes of this folder do the work.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "service/worlds/loaded_world.hpp"
#include "service/worlds/world_requests.hpp"
#include "service/worlds/world_saver.hpp"

namespace warren::service {

// Its public methods may be called from any thread.
class RunningWorld : public WorldHandle,
                     public std::enable_shared_from_this<RunningWorld>,
                     private WorldSaver::Observer {
 public:
  enum class CloseReason : std::uint8_t {
    closed,  // The world is in the store.
    failed,  // The world is in the store, with a journal that should be recovered.
    gone,    // The world has ended, and its name is free.
  };

  // How the lobby hears of the world. Nothing is reported before it is stored. After on_closed,
  // only hero statuses come, from an ended world whose watchers have yet to see the end.
  struct Callbacks {
    std::function<void(std::vector<PlayerPresence>, store::WorldAccess)> on_players_changed;
    Spectators::Report on_hero_statuses;
    Task on_log_lines;  // The store has new lines for the xlogfile or livelog.
    std::function<void(CloseReason)> on_closed;
    std::function<void(bool is_paused)> on_paused;
    std::function<void(std::vector<std::string> lines_for_host)> on_held;
  };

  RunningWorld(ServerContext context, std::shared_ptr<Strand> strand, store::WorldId id,
               std::string name, Callbacks callbacks);

  // Call one of these three first. The founder's request also starts the first hero.
  void create(const PlayRequest& request);
  void open(store::ClaimMode claim);
  // Opens the world. If it would be held for its journal, it is opened at its last snapshot.
  void rewind(AdminTask task);

  // If the world has closed or ended by then, `try_again` is called after on_closed.
  void play(PlayRequest request, Task try_again);
  void watch(WatchRequest request, Task try_again);

  void command(const Caller& caller, v1::Command message) override;
  void send_request(const Caller& caller, v1::ClientMessage request) override;
  void read_recording(const Caller& caller, Viewer viewer, v1::ClientMessage request) override;
  void leave(const Caller& caller, game::StepOutReason why) override;
  void leave_with_grace(const Caller& caller) override;

  // Ends the account's hero, and keeps it out for good. The guard is held until that is stored.
  void expel(const std::string& account, const RequestGuard& guard);
  void follow_change(const AccountChange& change, AdminTask task);
  void update_mods(AdminTask task);
  // The store has been seen to have this lease token. If that is newer than ours, the world closes.
  void check_lease(std::int64_t token);
  // Disconnects everybody and closes, with every hero where they stand.
  void stop();

 private:
  enum class Phase : std::uint8_t { opening, open, ended, closed };

  // Running tasks.
  void post(Caller caller, Task work);
  void post_low_priority(Caller caller, Task work);
  void run(const Caller& caller, const Task& work);
  void receive_command(const Caller& caller, const v1::Command& message);
  void advance();
  void set_timer(std::optional<Instant> when);

  // Entering and leaving.
  [[nodiscard]] bool refuse_unless_open(const Caller& caller, const Task& try_again);
  void admit(const PlayRequest& request);
  void remove_connection(const Caller& caller, const std::function<void(const Seat&)>& if_player);

  // Opening and closing.
  void finish_opening(Caller caller, Task work);
  void load(store::ClaimMode claim, std::optional<AdminTask> rewinding);
  void on_loaded(const store::StoreResult<std::optional<store::StoredWorld>>& stored,
                 const std::optional<AdminTask>& rewinding);
  void set_state(std::unique_ptr<WorldWithSeats> state);
  void end();
  void close(wire::Frame refusal = nullptr);
  void fail(const Caller& caller, const std::exception& error);
  void report_closed(CloseReason why);

  // WorldSaver::Observer.
  std::shared_ptr<void> keep_alive() override { return shared_from_this(); }
  WorldWithSeats* state_to_save() override { return loaded_ ? loaded_->state.get() : nullptr; }
  void on_write_failed(bool was_paused, Instant retry_at, Task retry) override;
  void on_write_done(const store::WorldChange& change, bool was_paused) override;
  void on_output_released() override;
  void on_writing_abandoned(bool was_paused) override;
  void on_fault(const std::exception& error) override { fail({}, error); }

  PrefetchList hot_memory_;
  ServerContext context_;
  std::shared_ptr<Strand> strand_;
  store::WorldId id_;
  std::string name_;
  Callbacks callbacks_;

  CommitBuffer output_;
  WorldConnections connections_{output_};
  WorldSaver saver_{*this, context_, *strand_, output_, id_, name_};
  std::unique_ptr<LoadedWorld> loaded_;

  Phase phase_ = Phase::opening;
  std::vector<Task> waiting_to_open_;
  RequestGuard crash_mark_;  // Held while the world opens. See CrashQuarantine.
  wire::Frame refusal_;      // For anybody who comes, if opening the world again would not help.
  bool has_reported_closed_ = false;
  std::optional<Instant> timer_;
};

}  // namespace warren::service
