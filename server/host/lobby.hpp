// The directory of a server's worlds. Its methods may be called from anywhere; the work is on its
// own strand, which no move of a game passes through.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "host/hosted_world.hpp"
#include "host/ports.hpp"

namespace warren {

class Lobby {
 public:
  // Learns to which world a request was passed, before the request counts as handled.
  using Routed = std::function<void(std::shared_ptr<HostedWorld>)>;

  explicit Lobby(const Host& host) : host_(host), strand_(host.machine.make_strand()) {}

  [[nodiscard]] const Host& host() const { return host_; }

  void play(PlayRequest request, Routed routed);
  void watch(Caller caller, std::string player, Routed routed);
  void list_games(Caller caller);

 private:
  struct Entry {
    std::string name;
    std::shared_ptr<HostedWorld> world;
    std::vector<Presence> players;
  };

  std::shared_ptr<HostedWorld> find_or_found(const PlayRequest& request);
  void update(const std::string& key, std::vector<Presence> players);

  Host host_;
  std::shared_ptr<Strand> strand_;
  std::map<std::string, Entry> worlds_;  // By folded name.
};

}  // namespace warren
