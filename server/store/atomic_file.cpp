#include "store/atomic_file.hpp"

#include <array>
#include <cstdlib>
#include <system_error>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/files.hpp"

namespace warren::store {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view prefix = ".warren-";
constexpr std::string_view suffix = ".partial";

void delete_abandoned_files(const fs::path& folder) {
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
    const std::string name = entry.path().filename();
    if (!name.starts_with(prefix) || !name.ends_with(suffix)) continue;
    const int file = ::open(entry.path().c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
    if (file < 0) continue;
    if (::flock(file, LOCK_EX | LOCK_NB) == 0) ::unlink(entry.path().c_str());
    ::close(file);
  }
}

}  // namespace

AtomicFile::AtomicFile(const fs::path& destination) : destination_(fs::absolute(destination)) {
  const fs::path folder = destination_.parent_path();
  make_private_folder(folder);
  delete_abandoned_files(folder);
  std::string name = folder / (std::string(prefix) + "XXXXXX" + std::string(suffix));
  lock_ = ::mkostemps(name.data(), static_cast<int>(suffix.size()), O_CLOEXEC);
  if (lock_ < 0)
    throw std::system_error(errno, std::generic_category(),
                            "cannot write " + destination_.string());
  ::flock(lock_, LOCK_EX);
  path_ = name;
  start_cleaner();
}

AtomicFile::~AtomicFile() {
  ::unlink(path_.c_str());
  ::close(lock_);
  ::close(cleaner_pipe_);
  if (cleaner_ > 0) ::waitpid(cleaner_, nullptr, 0);
}

void AtomicFile::commit() const {
  sync_to_disk(path_);
  fs::rename(path_, destination_);
  sync_to_disk(destination_.parent_path());
}

// No handler runs on SIGKILL, so a child process waits for this one to close a pipe, and then
// deletes the temporary file. The child has its own session, to survive a signal to the whole
// process group.
void AtomicFile::start_cleaner() {
  const std::string sqlite_journal = path_.string() + "-journal";
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) return;
  cleaner_ = ::fork();
  if (cleaner_ != 0) {
    ::close(ends[0]);
    cleaner_pipe_ = ends[1];
    return;
  }
  ::setsid();
  ::dup2(ends[0], STDIN_FILENO);
  ::closefrom(STDOUT_FILENO);
  char nothing = 0;
  while (::read(STDIN_FILENO, &nothing, 1) < 0 && errno == EINTR) {
  }
  ::unlink(path_.c_str());
  ::unlink(sqlite_journal.c_str());
  ::_exit(0);
}

}  // namespace warren::store
