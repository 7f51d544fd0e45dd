// Keeps a world whose opening ends the process from doing so at every start. A file marks each
// world while it is being opened. A world whose mark is found at the next start is tried in a child
// process, since the server may as well have been killed from outside.
#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "service/base/caller.hpp"
#include "service/base/rulesets.hpp"
#include "service/base/runtime.hpp"

namespace warren::service {

// Which part of a world ends the process that opens it.
enum class FatalPart : std::uint8_t { journal, snapshot };

// Opens it in a child process, and gives nothing if that survives. Call it only while no other
// thread is at work, since the child has a copy of their locks.
[[nodiscard]] std::optional<FatalPart> find_fatal_part(Rulesets& rulesets,
                                                       store::StoredWorld stored);

// Its methods may be called from anywhere.
class CrashQuarantine {
 public:
  // With no folder, it keeps no marks.
  explicit CrashQuarantine(const std::filesystem::path& data_folder = {});

  [[nodiscard]] std::vector<store::WorldId> marked() const;
  // For each of those. The mark stays while the world is set aside, so that the next start, which
  // may be of a release without the fault, tries it again.
  void set_verdict(store::WorldId world, std::optional<FatalPart> fatal);
  [[nodiscard]] std::optional<FatalPart> fatal_part_of(store::WorldId world) const;

  // The world is marked until the receipt is released, and is then no longer set aside.
  [[nodiscard]] RequestGuard mark(store::WorldId world);

 private:
  [[nodiscard]] std::filesystem::path mark_of(store::WorldId world) const;

  std::filesystem::path folder_;
  mutable std::mutex mutex_;
  std::map<store::WorldId, FatalPart> quarantined_;
};

}  // namespace warren::service
