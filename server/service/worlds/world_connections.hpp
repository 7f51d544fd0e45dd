// The connections of the players and watchers of one world, each with the seat whose view it gets.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "service/seats/seat.hpp"

namespace warren::service {

class WorldConnections {
 public:
  using Seats = std::map<std::shared_ptr<Outbox>, Seat*>;

  explicit WorldConnections(CommitBuffer& output) : output_(output) {}

  [[nodiscard]] const Seats& all() const { return seats_; }
  // The seat that a connection plays or watches. Null if the connection is not in this world.
  [[nodiscard]] Seat* seat_of(const std::shared_ptr<Outbox>& outbox) const;
  // The seat that the caller plays. If there is none, it sends a refusal and returns null.
  [[nodiscard]] Seat* seat_played_by(const Caller& caller) const;

  void add(const std::shared_ptr<Outbox>& outbox, Seat& seat) { seats_[outbox] = &seat; }
  void remove(const std::shared_ptr<Outbox>& outbox) { seats_.erase(outbox); }
  void remove_all_of(const Seat& seat);

  // Both disconnect methods close connections only once everything that has happened so far is
  // stored.
  void disconnect_removed_player(Seat& seat, const std::string& world);
  // `also` is one more connection to close, which need not have entered the world.
  void disconnect_all(v1::Goodbye::Reason reason, const std::string& text,
                      const std::shared_ptr<Outbox>& also = nullptr);

  // While the world is paused, this lets each connection be read again, so that pings and
  // disconnections are noticed. It also drops the waiting frames of clients that have left, since
  // those clients may go on to another world.
  void release_waiting_requests();

 private:
  CommitBuffer& output_;
  Seats seats_;
};

}  // namespace warren::service
