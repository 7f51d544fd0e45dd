// The parts of a running world that exist only while its state is in memory.
#pragma once

#include <memory>
#include <string>

#include "service/spectating/spectators.hpp"
#include "service/worlds/command_processor.hpp"
#include "service/worlds/presence_tracker.hpp"
#include "service/worlds/world_connections.hpp"
#include "service/worlds/world_timeouts.hpp"

namespace warren::service {

struct LoadedWorld {
  // These four references are to members of the RunningWorld.
  const ServerContext& context;
  const std::string& name;
  CommitBuffer& output;
  WorldConnections& connections;

  std::unique_ptr<WorldWithSeats> state;
  Spectators spectators;
  Companions companions{context, *state};
  CommandProcessor commands{context, *state, companions};
  WorldTimeouts timeouts{context, *state};
  PresenceTracker presence;

  // Tells each player now or, if they are away, when they next connect.
  void notify_players(const std::string& text) const {
    for (auto& [account, seat] : state->seats()) seat.notify(text);
  }

  // Call this after any change to who may watch.
  void remove_unauthorised_watchers() {
    for (const auto& outbox : spectators.remove_unauthorised()) connections.remove(outbox);
  }

  void list_hot_memory(PrefetchList& list) const {
    list.add_object(*this);
    list.add_nodes(connections.all());
    list.add_elements(presence.players());
    state->list_hot_memory(list);
  }
};

}  // namespace warren::service
