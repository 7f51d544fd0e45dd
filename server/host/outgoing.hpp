// All that leaves a world. Nothing is sent until every command before it has been stored, so
// whatever a player has seen has happened.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "host/ports.hpp"

namespace warren {

// Use it only on the world's strand.
class Outgoing : public std::enable_shared_from_this<Outgoing> {
 public:
  Outgoing(Store& store, std::shared_ptr<Strand> strand, std::string world_id);

  void record(std::string journal_entry);
  void send(std::shared_ptr<Outbox> outbox, Frame frame);
  // Any other step that must wait for the store, in its order among the sends.
  void then(Task step);

  // Stores what has been recorded, and then takes the steps. While the store is busy, later
  // commits gather into one.
  void commit();

 private:
  Store& store_;
  std::shared_ptr<Strand> strand_;
  std::string world_id_;
  std::vector<std::string> entries_;
  std::vector<Task> steps_;
  std::vector<Task> steps_after_store_;
  bool storing_ = false;
};

}  // namespace warren
