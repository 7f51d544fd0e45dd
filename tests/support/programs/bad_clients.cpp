#include "support/programs/bad_clients.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/files.hpp"

namespace warren {
namespace {

enum class Behaviour : std::uint8_t { stalls, dribbles, never_reads };

Behaviour behaviour_of(std::size_t index) { return static_cast<Behaviour>(index % 3); }

}  // namespace

BadClients::BadClients(std::string port, std::string player)
    : port_(std::move(port)), player_(std::move(player)) {
  raise_open_file_limit();
}

void BadClients::add_connection() {
  const Behaviour behaviour = behaviour_of(clients_.size());
  RawClient& client = clients_.emplace_back(port_, behaviour == Behaviour::stalls ? nullptr : tls_);
  if (behaviour != Behaviour::stalls)
    client.say(fmt::format("hello {{ protocol_version: {} }}", wire::protocol_version));
  if (behaviour == Behaviour::dribbles)
    client.send_bytes("\xFF\x1F");  // The length of a frame of 4,095 bytes.
}

void BadClients::misbehave() {
  v1::ClientMessage watch;
  watch.mutable_watch()->set_player(player_);
  for (std::size_t index = 0; index < clients_.size(); ++index) {
    switch (behaviour_of(index)) {
      case Behaviour::stalls: clients_[index].receive(std::chrono::milliseconds(0)); break;
      case Behaviour::dribbles: clients_[index].send_bytes("x"); break;
      case Behaviour::never_reads: clients_[index].send(watch); break;
    }
  }
}

int BadClients::open_connections() const {
  return static_cast<int>(std::ranges::count(clients_, false, &RawClient::is_closed));
}

}  // namespace warren
