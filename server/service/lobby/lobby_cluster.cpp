// How the lobby shares its worlds with other servers.
#include <utility>

#include <spdlog/spdlog.h>

#include "core/text.hpp"
#include "service/lobby/lobby.hpp"
#include "service/base/replies.hpp"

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
  if (placement.has_ended) held_.erase(placement.listing.id);
  remove_ended();
  directory_.put(placement, host_.machine.now());
  if (!placement.has_ended && cluster_->address_of(placement.owner) == nullptr)
    directory_.clear_scene(key);
}

}  // namespace warren
