// This server's part in a cluster. A few times in each lease it checks in with the store, which
// renews its leases and passes news both ways. It is used on the lobby's strand.
#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "service/base/runtime.hpp"

namespace warren {

class Cluster {
 public:
  // It is also told whether any server has been lost since the last.
  using Take = std::function<void(const Circular&, bool has_lost_server)>;
  using CaughtUp = std::function<void(const std::optional<std::string>& trouble)>;

  // The address is where the others reach this one. It takes the strand's timer.
  Cluster(Host host, std::shared_ptr<Strand> strand, std::string address, Take take);

  // Of another server whose lease runs. Null for any other, and for this one.
  [[nodiscard]] const std::string* address_of(ServerId server) const;
  // From anywhere: whether this server's own lease runs.
  [[nodiscard]] bool is_in_touch() const;

  // With no scene, the world has left memory and is given up.
  void publish(WorldId world, std::optional<std::string> scene) {
    scenes_[world] = std::move(scene);
  }
  // Once it has taken all that was stored before now.
  void catch_up(CaughtUp then);
  // Gives up all leases, and checks in no more.
  void leave(Task when_left);

 private:
  void check_in();
  void take(const CheckIn& report, const StoreResult<Circular>& result, Instant sent);
  void heed(const std::vector<std::string>& notices);

  Host host_;
  std::shared_ptr<Strand> strand_;
  std::string address_;
  Take take_;
  std::string mark_;
  std::map<ServerId, std::string> others_;
  std::map<WorldId, std::optional<std::string>> scenes_;
  std::vector<std::string> notices_;
  std::vector<CaughtUp> waiting_;
  std::atomic<Instant> leased_until_;
  std::atomic<bool> lacks_sanctions_ = true;
  bool is_busy_ = false;
  bool is_failing_ = false;
  bool is_leaving_ = false;
  bool has_left_ = false;
};

}  // namespace warren
