// How the lobby shares its worlds with other servers, and with the host's orders.
#include <utility>

#include <spdlog/spdlog.h>

#include "core/text.hpp"
#include "host/lobby.hpp"
#include "host/replies.hpp"

namespace warren {

void Lobby::join_cluster(std::string own_address) {
  cluster_.emplace(
      host_, strand_, std::move(own_address),
      [this](const Circular& circular, bool has_lost_server) { take(circular, has_lost_server); });
}

void Lobby::when_current(const Caller& caller, Task then) {
  strand_->post([this, caller, then = std::move(then)] {
    if (turns_away(caller)) return;
    if (!cluster_) return then();
    cluster_->catch_up([this, caller, then](const std::optional<std::string>& trouble) {
      if (trouble) return caller.outbox->send(store_refusal(*trouble));
      if (!turns_away(caller)) then();
    });
  });
}

bool Lobby::refers(const std::string& key, const v1::ClientMessage& request,
                   const Refer& refer) const {
  if (!cluster_ || in_memory_.contains(key)) return false;
  const Listing& world = directory_.at(key);
  const std::string* const address = cluster_->address_of(world.owner);
  if (address != nullptr) refer(*address, world.name, request);
  return address != nullptr;
}

void Lobby::publish(const std::string& key) {
  if (cluster_) cluster_->publish(directory_.at(key).id, directory_.at(key).scene());
}

void Lobby::take(const Circular& circular, bool has_lost_server) {
  for (const Placement& placement : circular.worlds) {
    take(placement);
    const WorldListing& world = placement.listing;
    if (is_stopping_ || std::ranges::find(circular.adopted, world.id) == circular.adopted.end())
      continue;
    spdlog::info("world {} is taken over from a server that has gone", world.name);
    opened(folded(world.name));
  }
  if (!has_lost_server) return;
  for (const auto& [key, world] : directory_.worlds()) {
    if (!in_memory_.contains(key) && cluster_->address_of(world.owner) == nullptr)
      directory_.clear_scene(key);
  }
}

void Lobby::take(const Placement& placement) {
  const std::string key = folded(placement.listing.name);
  const auto open = in_memory_.find(key);
  if (open != in_memory_.end()) {
    deferred_[key][placement.listing.id] = placement;
    if (placement.listing.id == directory_.at(key).id)
      open->second->check_lease(placement.has_ended ? INT64_MAX : placement.token);
    return;
  }
  directory_.put(placement);
  if (!placement.has_ended && cluster_->address_of(placement.owner) == nullptr)
    directory_.clear_scene(key);
}

void Lobby::count_worlds(std::function<void(std::size_t, std::size_t)> report) {
  strand_->post([this, report = std::move(report)] {
    report(in_memory_.size(), directory_.worlds().size());
  });
}

void Lobby::delete_world(const Caller& caller, const std::string& name) {
  when_current(caller, [this, caller, name] {
    if (!directory_.has(folded(name))) {
      return caller.outbox->send(
          refusal(v1::Refusal::NOT_FOUND, fmt::format("There is no world {}.", printable(name))));
    }
    const Listing& world = directory_.at(folded(name));
    const Placement ended{.listing = {world.id, world.name}, .has_ended = true};
    host_.store.delete_world(world.id, [this, caller, ended](const StoreResult<Written>& deleted) {
      if (deleted.trouble) return caller.outbox->send(store_refusal(*deleted.trouble));
      strand_->post([this, caller, ended] {
        take(ended);
        spdlog::info("the host deletes world {}", ended.listing.name);
        caller.outbox->send(summary(
            {fmt::format("The world {} is deleted, with its heroes.", ended.listing.name)}));
      });
    });
  });
}

// A world that another server holds is taken from it, which costs its players a reconnection.
void Lobby::retire_heroes_of(const Caller& caller, const std::string& account, Task then) {
  when_current(caller, [this, caller, account, then = std::move(then)] {
    const Receipt all_stored = make_receipt([this, caller, account, then] {
      strand_->post([this, caller, account, then] {
        const std::set<std::string>& left = directory_.worlds_of(account);
        if (left.empty()) return then();
        caller.outbox->send(refusal(
            v1::Refusal::UNAVAILABLE,
            fmt::format(
                "The name is locked, but its hero in the world {} could not be ended. Try again, "
                "or delete that world first.",
                directory_.at(*left.begin()).name)));
      });
    });
    for (const std::string& key : std::set(directory_.worlds_of(account)))
      opened(key, nullptr, Claim::by_force)->expel(account, all_stored);
  });
}

}  // namespace warren
