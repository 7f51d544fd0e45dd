// How the lobby shares its worlds with other servers.
#include <utility>

#include <spdlog/spdlog.h>

#include "core/text.hpp"
#include "service/base/replies.hpp"
#include "service/lobby/lobby.hpp"

namespace warren::service {

void Lobby::join_cluster(std::string own_address) {
  cluster_.emplace(context_, strand_, std::move(own_address),
                   [this](const store::ClusterUpdate& update, bool has_lost_server) {
                     on_cluster_update(update, has_lost_server);
                   });
}

void Lobby::when_synced(const Caller& caller, Task then) {
  strand_->post([this, caller, then = std::move(then)] {
    if (refuse_if_stopping(caller)) return;
    if (!cluster_) return then();
    cluster_->sync([this, caller, then](const std::optional<std::string>& error) {
      if (error) return caller.outbox->send(store_error_reply(*error));
      if (!refuse_if_stopping(caller)) then();
    });
  });
}

bool Lobby::is_remote(const std::string& key) const {
  return cluster_ && !in_memory_.contains(key) &&
         cluster_->address_of(directory_.at(key).owner) != nullptr;
}

bool Lobby::relay_if_remote(const std::string& key, ConnectedClient& client, const Caller& caller,
                            const v1::ClientMessage& request) const {
  if (!is_remote(key)) return false;
  const DirectoryEntry& world = directory_.at(key);
  const std::string* const address = cluster_->address_of(world.owner);

  auto activity = ConnectedClient::Activity::lobby;
  if (request.has_play()) activity = ConnectedClient::Activity::playing;
  if (request.has_watch()) activity = ConnectedClient::Activity::watching;
  client.relay(caller, *address, world.name, request, activity);
  return true;
}

void Lobby::publish(const std::string& key) {
  if (cluster_) cluster_->publish(directory_.at(key).id, directory_.at(key).serialize_status());
}

void Lobby::on_cluster_update(const store::ClusterUpdate& update, bool has_lost_server) {
  for (const store::WorldPlacement& placement : update.worlds) {
    on_cluster_update(placement);
    const store::WorldListing& world = placement.listing;
    if (is_stopping_ || std::ranges::find(update.adopted, world.id) == update.adopted.end())
      continue;
    spdlog::info("world {} is taken over from a server that has gone", world.name);
    get_or_open(fold_name(world.name));
  }
  if (!has_lost_server) return;
  for (const auto& [key, world] : directory_.worlds()) {
    if (!in_memory_.contains(key) && cluster_->address_of(world.owner) == nullptr)
      directory_.mark_unloaded(key);
  }
}

void Lobby::on_cluster_update(const store::WorldPlacement& placement) {
  const std::string key = fold_name(placement.listing.name);
  const auto open = in_memory_.find(key);
  if (open != in_memory_.end()) {
    deferred_[key][placement.listing.id] = placement;
    if (placement.listing.id == directory_.at(key).id)
      open->second->check_lease(placement.has_ended ? INT64_MAX : placement.token);
    return;
  }
  if (placement.has_ended) held_.erase(placement.listing.id);
  remove_ended();
  directory_.put(placement, context_.runtime.now());
  if (!placement.has_ended && cluster_->address_of(placement.owner) == nullptr)
    directory_.mark_unloaded(key);
}

}  // namespace warren::service
