// The Lobby methods for admin commands that are about worlds.
#include <utility>

#include <spdlog/spdlog.h>

#include "core/text.hpp"
#include "service/base/replies.hpp"
#include "service/lobby/lobby.hpp"

namespace warren::service {
namespace {

// A reply must fit in one frame. The log has every line.
constexpr std::size_t max_reply_lines = 500;

}  // namespace

struct Lobby::ModsUpdate {
  Caller caller;
  std::vector<std::string> keys_left;
  int changed = 0;
  int unchanged = 0;
  std::vector<std::string> problems;
};

void Lobby::count_worlds(std::function<void(WorldCounts)> report) {
  strand_->post([this, report = std::move(report)] {
    report({directory_.size(), in_memory_.size(), held_.size()});
  });
}

void Lobby::list_held(const Caller& caller) {
  strand_->post([this, caller] {
    std::vector<std::string> all;
    for (const auto& [id, lines] : held_) {
      if (all.size() < max_reply_lines) all.insert(all.end(), lines.begin(), lines.end());
    }
    all.push_back(held_.empty()
                      ? "No world is held."
                      : fmt::format("{} {} held.", count_with_noun(std::ssize(held_), "world"),
                                    held_.size() == 1 ? "is" : "are"));
    caller.outbox->send(summary_reply(all));
  });
}

bool Lobby::check_world_exists(const Caller& caller, const std::string& name) const {
  if (directory_.has(fold_name(name)) && !directory_.at(fold_name(name)).shown_until) return true;
  caller.outbox->send(
      refusal_reply(v1::Refusal::NOT_FOUND, fmt::format("There is no world {}.", printable(name))));
  return false;
}

AdminTask Lobby::make_admin_task(std::function<void(std::optional<AdminResult>)> then) {
  const auto result = std::make_shared<std::optional<AdminResult>>();
  return {make_request_guard([this, result, then = std::move(then)] {
            strand_->post([result, then] { then(*result); });
          }),
          [this, result](AdminResult given) {
            strand_->post([result, given = std::move(given)] { *result = given; });
          }};
}

void Lobby::rewind(const Caller& caller, const std::string& name) {
  when_synced(caller, [this, caller, name] {
    if (!check_world_exists(caller, name)) return;
    const std::string key = fold_name(name);
    const auto reply = [this, caller,
                        world = directory_.at(key)](std::optional<AdminResult> result) {
      if (result) return caller.outbox->send(summary_reply({result->text}));
      const auto held = held_.find(world.id);
      caller.outbox->send(refusal_reply(
          v1::Refusal::NOT_ALLOWED,
          held != held_.end()
              ? fmt::format("{} It could not be rewound.", held->second.front())
              : fmt::format("The world {} is not held, so it is not rewound.", world.name)));
    };
    in_memory_.contains(key) ? reply(std::nullopt)
                             : make_world(key, nullptr)->rewind(make_admin_task(reply));
  });
}

void Lobby::update_mods(const Caller& caller, const std::string& name) {
  when_synced(caller, [this, caller, name] {
    if (!name.empty() && !check_world_exists(caller, name)) return;
    const auto update = std::make_shared<ModsUpdate>(ModsUpdate{caller});
    for (const auto& [key, world] : directory_.worlds()) {
      if (name.empty() ? !world.shown_until : key == fold_name(name))
        update->keys_left.push_back(key);
    }
    update_next_world(update);
  });
}

// Worlds are updated one at a time, so that play goes on meanwhile. A world that another server has
// is taken from that server.
void Lobby::update_next_world(const std::shared_ptr<ModsUpdate>& update) {
  std::vector<std::string>& keys = update->keys_left;
  while (!keys.empty() && !directory_.has(keys.back())) keys.pop_back();
  if (refuse_if_stopping(update->caller)) return;
  if (keys.empty()) {
    std::string text = fmt::format("Gave {} the server's mods. {} had them already.",
                                   count_with_noun(update->changed, "world"), update->unchanged);
    for (const std::string& problem : update->problems) text += '\n' + problem;
    return update->caller.outbox->send(update->problems.empty()
                                           ? summary_reply({text})
                                           : refusal_reply(v1::Refusal::CANNOT_OPEN, text));
  }
  const std::string key = std::move(keys.back());
  keys.pop_back();
  const auto on_updated =
      [this, update, name = directory_.at(key).name](const std::optional<AdminResult>& result) {
        if (result && result->is_done) {
          ++(result->text.empty() ? update->unchanged : update->changed);
        } else if (update->problems.size() < max_reply_lines) {
          update->problems.push_back(
              fmt::format("The world {} keeps its own: {}.", name,
                          result ? result->text : "it cannot be opened or saved now"));
        }
        update_next_world(update);
      };
  get_or_open(key, nullptr, store::ClaimMode::by_force)->update_mods(make_admin_task(on_updated));
}

void Lobby::delete_world(const Caller& caller, const std::string& name) {
  when_synced(caller, [this, caller, name] {
    if (!check_world_exists(caller, name)) return;
    const DirectoryEntry& world = directory_.at(fold_name(name));
    const store::WorldPlacement ended{.listing = {world.id, world.name}, .has_ended = true};
    context_.store.delete_world(
        world.id, [this, caller, ended](const store::StoreResult<store::WriteResult>& deleted) {
          if (deleted.error) return caller.outbox->send(store_error_reply(*deleted.error));
          strand_->post([this, caller, ended] {
            on_cluster_update(ended);
            spdlog::info("the host deletes world {}", ended.listing.name);
            caller.outbox->send(summary_reply(
                {fmt::format("The world {} is deleted, with its heroes.", ended.listing.name)}));
          });
        });
  });
}

// A world that another server has is taken from that server, which costs its players a
// reconnection.
void Lobby::retire_heroes_of(const Caller& caller, const std::string& account, Task then) {
  when_synced(caller, [this, caller, account, then = std::move(then)] {
    const RequestGuard all_stored = make_request_guard([this, caller, account, then] {
      strand_->post([this, caller, account, then] {
        const std::set<std::string>& left = directory_.worlds_of(account);
        if (left.empty()) return then();
        caller.outbox->send(refusal_reply(
            v1::Refusal::UNAVAILABLE,
            fmt::format(
                "The name is locked, but its hero in the world {} could not be ended. Try again, "
                "or delete that world first.",
                directory_.at(*left.begin()).name)));
      });
    });
    // A world that has removed the player may be keeping their hero, in case they are readmitted.
    std::set<std::string> keys = directory_.worlds_that_removed(account);
    keys.merge(std::set(directory_.worlds_of(account)));
    for (const std::string& key : keys)
      get_or_open(key, nullptr, store::ClaimMode::by_force)->expel(account, all_stored);
  });
}

// As above, a world that another server has is taken from that server.
void Lobby::follow_change(const Caller& caller, const AccountChange& change,
                          std::function<void(std::vector<std::string>)> then) {
  when_synced(caller, [this, caller, change, then = std::move(then)] {
    const auto failed = std::make_shared<std::vector<std::string>>();
    const RequestGuard all_done = make_request_guard([caller, failed, then] { then(*failed); });
    for (const std::string& key : directory_.worlds_that_know(change)) {
      const auto on_done = [all_done, failed, name = directory_.at(key).name](
                               const std::optional<AdminResult>& result) {
        if (!result) failed->push_back(name);
      };
      get_or_open(key, nullptr, store::ClaimMode::by_force)
          ->follow_change(change, make_admin_task(on_done));
    }
  });
}

}  // namespace warren::service
