// The objects that every part of a running server shares.
#pragma once

#include <memory>
#include <optional>

#include "core/spillable_bytes.hpp"
#include "service/base/runtime.hpp"
#include "settings/settings.hpp"
#include "store/store.hpp"

namespace warren::service {

class ClusterPeers;
class CrashQuarantine;
class Quotas;
class ConnectionRegistry;
class Rulesets;

struct ServerContext {
  Runtime& runtime;
  store::Store& store;
  Rulesets& rulesets;
  const settings::Settings& settings;
  ConnectionRegistry& connections;
  Quotas& quotas;
  CrashQuarantine& quarantine;
  const std::shared_ptr<SpillArea>& spill_area;
  std::optional<Address> own_address;  // Where the server listens for other machines, if it does.
  ClusterPeers* peers = nullptr;       // Null except in a cluster.
};

}  // namespace warren::service
