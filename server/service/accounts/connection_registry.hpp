// Who is connected to this server, and who may not be. Its methods may be called from anywhere.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "service/base/runtime.hpp"
#include "service/accounts/sanctions.hpp"

namespace warren {

namespace v1 {
class HostNotice;
}

class Rollcall {
 public:
  enum class Pursuit : std::uint8_t { lobby, playing, watching };
  struct Entry {
    std::string address;  // A household.
    Instant since;
    std::optional<Identity> who;
    Pursuit pursuit = Pursuit::lobby;
    std::string world;
  };
  using Entries = std::map<std::shared_ptr<Outbox>, Entry>;

  Rollcall(Machine& machine, const Settings& settings) : machine_(machine), settings_(settings) {}

  // These two do nothing but return what to tell the visitor, if a ban keeps them out.
  [[nodiscard]] std::string enrol(const std::shared_ptr<Outbox>& outbox,
                                  const std::string& address);
  [[nodiscard]] std::string note_name(const std::shared_ptr<Outbox>& outbox, const Identity& who);
  void note_pursuit(const std::shared_ptr<Outbox>& outbox, Pursuit pursuit,
                    const std::string& world = "");
  void forget(const std::shared_ptr<Outbox>& outbox);
  [[nodiscard]] Entries entries() const;
  [[nodiscard]] int count(Pursuit pursuit) const;

  [[nodiscard]] std::shared_ptr<const Sanctions> sanctions() const;
  // With those of the settings as they now are. Whoever they ban is seen off.
  void set_sanctions(std::vector<Sanction> stored);
  // The same, after the settings alone have changed.
  void review_sanctions();

  // Acts on it, and returns how many connections that reached.
  int heed(const v1::HostNotice& notice);
  // The same, and on every other server of the cluster.
  int proclaim(const v1::HostNotice& notice);
  // It is set once, before any notice.
  std::function<void(const v1::HostNotice&)> tell_other_servers;

 private:
  Machine& machine_;
  const Settings& settings_;
  mutable std::mutex mutex_;
  Entries entries_;
  std::vector<Sanction> stored_;
  std::shared_ptr<const Sanctions> sanctions_ = std::make_shared<Sanctions>(stored_, settings_);
};

}  // namespace warren
