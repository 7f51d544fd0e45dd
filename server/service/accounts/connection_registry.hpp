// Who is connected to this server, and who may not be. Its methods may be called from anywhere.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "service/accounts/sanctions.hpp"
#include "service/base/caller.hpp"
#include "service/base/runtime.hpp"

namespace warren::v1 {
class ClusterNotice;
}

namespace warren::service {

class ConnectionRegistry {
 public:
  enum class Activity : std::uint8_t { lobby, playing, watching };
  struct Entry {
    std::string address;  // A household.
    Instant since;
    std::optional<Identity> who;
    Activity activity = Activity::lobby;
    std::string world;
  };
  using Entries = std::map<std::shared_ptr<Outbox>, Entry>;

  ConnectionRegistry(Runtime& runtime, const settings::Settings& settings)
      : runtime_(runtime), settings_(settings) {}

  // These two do nothing but return what to tell the visitor, if a ban keeps them out.
  [[nodiscard]] std::string add(const std::shared_ptr<Outbox>& outbox, const std::string& address);
  [[nodiscard]] std::string set_identity(const std::shared_ptr<Outbox>& outbox,
                                         const Identity& who);
  void set_activity(const std::shared_ptr<Outbox>& outbox, Activity activity,
                    const std::string& world = "");
  void remove(const std::shared_ptr<Outbox>& outbox);
  [[nodiscard]] Entries entries() const;
  [[nodiscard]] int count(Activity activity) const;

  [[nodiscard]] std::shared_ptr<const Sanctions> sanctions() const;
  // With those of the settings as they now are. Whoever they ban is seen off.
  void set_sanctions(std::vector<store::Sanction> stored);
  // The same, after the settings alone have changed.
  void reapply_sanctions();

  // Acts on it, and returns how many connections that reached.
  int apply_notice(const v1::ClusterNotice& notice);
  // The same, and on every other server of the cluster.
  int broadcast_notice(const v1::ClusterNotice& notice);
  // It is set once, before any notice.
  std::function<void(const v1::ClusterNotice&)> send_to_peers;

 private:
  Runtime& runtime_;
  const settings::Settings& settings_;
  mutable std::mutex mutex_;
  Entries entries_;
  std::vector<store::Sanction> stored_;
  std::shared_ptr<const Sanctions> sanctions_ = std::make_shared<Sanctions>(stored_, settings_);
};

}  // namespace warren::service
