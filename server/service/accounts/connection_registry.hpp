// Tracks who is connected to this server, and enforces bans. The methods may be called from any
// thread.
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
    std::string address;  // An address key, from address_key_of().
    Instant since;
    std::optional<Identity> who;
    Activity activity = Activity::lobby;
    std::string world;
  };
  using Entries = std::map<std::shared_ptr<Outbox>, Entry>;

  ConnectionRegistry(Runtime& runtime, const settings::Settings& settings)
      : runtime_(runtime), settings_(settings) {}

  // add() and set_identity() return "" on success. If a ban keeps the client out, they change
  // nothing and return the text to show the client.
  [[nodiscard]] std::string add(const std::shared_ptr<Outbox>& outbox, const std::string& address);
  [[nodiscard]] std::string set_identity(const std::shared_ptr<Outbox>& outbox,
                                         const Identity& who);
  void set_activity(const std::shared_ptr<Outbox>& outbox, Activity activity,
                    const std::string& world = "");
  void remove(const std::shared_ptr<Outbox>& outbox);
  [[nodiscard]] Entries entries() const;
  [[nodiscard]] int count(Activity activity) const;

  [[nodiscard]] std::shared_ptr<const Sanctions> sanctions() const;
  // Replaces the stored sanctions, adds the bans in the current settings, and disconnects every
  // banned client.
  void set_sanctions(std::vector<store::Sanction> stored);
  // Rebuilds and enforces the sanctions when only the settings have changed. That also sends away
  // any stranger who watches on a server that is now for members only.
  void reapply_sanctions();

  // Acts on a notice on this server, and returns how many connections it affected.
  int apply_notice(const v1::ClusterNotice& notice);
  // Like apply_notice(), but also sends the notice to every other server of the cluster.
  int broadcast_notice(const v1::ClusterNotice& notice);
  // In a cluster this is set once, before any notice is broadcast.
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
