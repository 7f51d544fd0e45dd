#include "service/persistence/crash_quarantine.hpp"

#include <system_error>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/numbers.hpp"
#include "service/persistence/recovery.hpp"

namespace warren::service {
namespace {

// Hundreds of times what the longest journal takes. An endless loop counts as fatal too.
constexpr rlim_t max_trial_cpu_seconds = 30;

// An exception is no danger: the server catches it, and stops only that world.
void open_and_save(Rulesets& rulesets, const store::StoredWorld& stored) {
  try {
    CommitBuffer output;
    const Recovered recovered = recover(rulesets, stored, output);
    if (recovered.state) static_cast<void>(recovered.state->checkpoint(0, recovered.time));
  } catch (const std::exception&) {
    return;
  }
}

bool survives_opening(Rulesets& rulesets, const store::StoredWorld& stored) {
  const pid_t child = ::fork();
  if (child < 0) throw std::system_error(errno, std::generic_category(), "cannot try a world");
  if (child == 0) {
    ::closefrom(STDERR_FILENO + 1);
    const rlimit time{max_trial_cpu_seconds, max_trial_cpu_seconds};
    const rlimit no_core{0, 0};
    ::setrlimit(RLIMIT_CPU, &time);
    ::setrlimit(RLIMIT_CORE, &no_core);
    open_and_save(rulesets, stored);
    ::_exit(0);
  }
  int status = 0;
  while (::waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  return status == 0;
}

}  // namespace

std::optional<FatalPart> find_fatal_part(Rulesets& rulesets, store::StoredWorld stored) {
  if (survives_opening(rulesets, stored)) return std::nullopt;
  if (std::exchange(stored.journal, {}).empty()) return FatalPart::snapshot;
  return survives_opening(rulesets, stored) ? FatalPart::journal : FatalPart::snapshot;
}

CrashQuarantine::CrashQuarantine(const std::filesystem::path& data_folder)
    : folder_(data_folder.empty() ? data_folder : data_folder / "opening") {}

std::vector<store::WorldId> CrashQuarantine::marked() const {
  std::vector<store::WorldId> worlds;
  std::error_code none;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, none)) {
    if (const auto id = parse_integer<std::int64_t>(entry.path().filename().string()))
      worlds.push_back(store::WorldId{*id});
  }
  return worlds;
}

void CrashQuarantine::set_verdict(store::WorldId world, std::optional<FatalPart> fatal) {
  const std::lock_guard lock(mutex_);
  if (fatal) {
    quarantined_[world] = *fatal;
  } else {
    quarantined_.erase(world);
    if (!folder_.empty()) ::unlink(mark_of(world).c_str());
  }
}

std::optional<FatalPart> CrashQuarantine::fatal_part_of(store::WorldId world) const {
  const std::lock_guard lock(mutex_);
  const auto found = quarantined_.find(world);
  return found == quarantined_.end() ? std::nullopt : std::optional(found->second);
}

// A mark need only outlast the process, so it is not synced. If it cannot be made, as on a full
// disk, the world is opened all the same.
RequestGuard CrashQuarantine::mark(store::WorldId world) {
  if (!folder_.empty()) {
    ::mkdir(folder_.c_str(), S_IRWXU);
    const int file = ::open(mark_of(world).c_str(), O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file >= 0) ::close(file);
  }
  return make_request_guard([this, world] { set_verdict(world, std::nullopt); });
}

std::filesystem::path CrashQuarantine::mark_of(store::WorldId world) const {
  return folder_ / std::to_string(static_cast<std::int64_t>(world));
}

}  // namespace warren::service
