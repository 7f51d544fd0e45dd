// Keeps a world that crashes the server when it is opened from doing so at every start. A file
// marks each world while it is being opened. A world whose mark is found at the next start is tried
// in a child process, since the server may instead have been killed from outside.
#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "service/base/caller.hpp"
#include "service/base/rulesets.hpp"

namespace warren::service {

// Which part of a stored world crashes the process that opens it.
enum class FatalPart : std::uint8_t { journal, snapshot };

// Opens the world in a child process, and returns nothing if the child survives. Call it only while
// no other thread is at work, since the child gets a copy of their locks.
[[nodiscard]] std::optional<FatalPart> find_fatal_part(Rulesets& rulesets,
                                                       store::StoredWorld stored);

// The methods may be called from any thread.
class CrashQuarantine {
 public:
  // With no folder, it keeps no marks.
  explicit CrashQuarantine(const std::filesystem::path& data_folder = {});

  [[nodiscard]] std::vector<store::WorldId> marked() const;
  // Call this for each marked world. The mark stays while the world is quarantined, so that the
  // next start, which may be of a release without the fault, tries it again.
  void set_verdict(store::WorldId world, std::optional<FatalPart> fatal);
  [[nodiscard]] std::optional<FatalPart> fatal_part_of(store::WorldId world) const;

  // Marks the world until the guard is released. Releasing it also ends any quarantine.
  [[nodiscard]] RequestGuard mark(store::WorldId world);

 private:
  [[nodiscard]] std::filesystem::path mark_of(store::WorldId world) const;

  std::filesystem::path folder_;
  mutable std::mutex mutex_;
  std::map<store::WorldId, FatalPart> quarantined_;
};

}  // namespace warren::service
