#include "link/local_server.hpp"

#include <algorithm>
#include <filesystem>
#include <thread>
#include <vector>

#include <fcntl.h>
#include <fmt/core.h>
#include <netdb.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/files.hpp"
#include "core/text.hpp"
#include "link/keyring.hpp"

namespace warren {
namespace {

using namespace std::chrono_literals;
namespace fs = std::filesystem;

constexpr const char* idle_seconds = "5";
constexpr auto max_starting_time = 60s;
// One that is stopping, or that another client is starting, holds the folder for a moment.
constexpr int most_starts = 4;

bool is_listening(const Address& address) {
  addrinfo wanted{};
  wanted.ai_socktype = SOCK_STREAM;
  addrinfo* found = nullptr;
  if (getaddrinfo(address.host.c_str(), std::to_string(address.port).c_str(), &wanted, &found) != 0)
    return false;
  const int probe = ::socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
  const bool is_open = probe >= 0 && ::connect(probe, found->ai_addr, found->ai_addrlen) == 0;
  if (probe >= 0) ::close(probe);
  freeaddrinfo(found);
  return is_open;
}

// In a session of its own, so that no signal meant for the game reaches it.
pid_t start_server(const Address& listen, const fs::path& log) {
  const fs::path program = fs::read_symlink("/proc/self/exe").replace_filename("warren-server");
  std::vector<std::string> words{
      program, "serve", "--listen", to_string(listen), "--stop-when-idle", idle_seconds};
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });

  make_private_folder(log.parent_path());
  const OpenFile output(log, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_adddup2(&files, output.descriptor(), stream);
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
  posix_spawnattr_t options;
  posix_spawnattr_init(&options);
  posix_spawnattr_setflags(&options, POSIX_SPAWN_SETSID);

  pid_t id = 0;
  const int error = posix_spawn(&id, program.c_str(), &files, &options, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  posix_spawnattr_destroy(&options);
  if (error == 0) return id;
  throw std::runtime_error(
      fmt::format("cannot start {}: {}. To play here, install it beside this program. To play "
                  "elsewhere, run `warren play ADDRESS`.",
                  program.string(), std::generic_category().message(error)));
}

std::string last_line_of(const fs::path& log) {
  std::string text = read_file(log).value_or("");
  text.erase(text.find_last_not_of('\n') + 1);
  return printable(text.substr(text.rfind('\n') + 1));
}

}  // namespace

void ensure_local_server(const Address& listen) {
  const fs::path log = xdg_folder("XDG_STATE_HOME", ".local/state") / "server.log";
  const auto deadline = std::chrono::steady_clock::now() + max_starting_time;
  pid_t server = 0;
  for (int starts = 0; !is_listening(to_reach(listen)); std::this_thread::sleep_for(20ms)) {
    const bool is_running = server != 0 && ::waitpid(server, nullptr, WNOHANG) == 0;
    if (is_running ? std::chrono::steady_clock::now() > deadline : starts == most_starts) {
      throw std::runtime_error(fmt::format("the local server did not start. {} ends:\n  {}",
                                           log.string(), last_line_of(log)));
    }
    if (is_running) continue;
    std::this_thread::sleep_for(starts++ * 300ms);
    server = start_server(listen, log);
  }
}

bool is_own_server(const Address& listen) {
  const fs::path certificate = xdg_folder("XDG_DATA_HOME", ".local/share") / "server.pem";
  return fs::exists(certificate) &&
         Keyring({to_reach(listen)}).pin() == fingerprint_of(server_tls(certificate));
}

}  // namespace warren
