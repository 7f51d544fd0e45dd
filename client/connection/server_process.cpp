#include "connection/server_process.hpp"

#include <algorithm>
#include <csignal>
#include <fstream>
#include <sstream>
#include <thread>
#include <vector>

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "connection/own_server.hpp"
#include "core/errors.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

namespace warren::client {
namespace {

namespace fs = std::filesystem;

constexpr const char* idle_seconds = "5";
constexpr std::chrono::milliseconds process_poll_interval{20};

// The file holds "PID START_TIME LISTEN PAGE LAN", with "-" for no page and 0 or 1 for LAN.
struct ProcessRecord {
  pid_t id = 0;
  std::string start_time;
  ServerFlags flags;
};

// Returns when a process started, which tells it from any later one with the same id. Returns an
// empty text if the process has exited.
std::string start_time_of(pid_t id) {
  constexpr int fields_from_state_to_start_time = 19;
  std::string boot;
  std::ifstream("/proc/sys/kernel/random/boot_id") >> boot;
  std::string status;
  std::getline(std::ifstream(fmt::format("/proc/{}/stat", id)), status);
  std::istringstream fields(status.substr(status.rfind(')') + 1));
  std::string field;
  if (!(fields >> field) || field == "Z") return "";
  for (int skipped = 0; skipped < fields_from_state_to_start_time; ++skipped) fields >> field;
  return boot + '+' + field;
}

void write_process_record(pid_t id, const ServerFlags& flags) {
  write_private_file(
      own_server_file(".process"),
      fmt::format("{} {} {} {} {:d}\n", id, start_time_of(id), to_string(flags.listen),
                  flags.page ? to_string(*flags.page) : "-", flags.is_lan),
      IfPresent::replace);
}

std::optional<ProcessRecord> read_process_record() {
  try {
    ProcessRecord record;
    std::string listen;
    std::string page;
    std::istringstream text(read_file(own_server_file(".process")).value_or(""));
    if (!(text >> record.id >> record.start_time >> listen >> page >> record.flags.is_lan))
      return std::nullopt;
    record.flags.listen = parse_address(listen);
    if (page != "-") record.flags.page = parse_address(page);
    return record;
  } catch (const UsageError&) {
    return std::nullopt;  // The record is damaged, and the next start writes it anew.
  }
}

bool is_running(const ProcessRecord& record) {
  return start_time_of(record.id) == record.start_time;
}

// Starts the server in a session of its own, so that no signal meant for the client reaches it.
pid_t spawn_server(const ServerFlags& flags, const fs::path& log) {
  const fs::path program = fs::read_symlink("/proc/self/exe").replace_filename("warren-server");
  std::vector<std::string> words{
      program, "serve", "--listen", to_string(flags.listen), "--stop-when-idle", idle_seconds};
  if (flags.page) words.insert(words.end(), {"--http", to_string(*flags.page)});
  if (flags.is_lan) words.emplace_back("--lan");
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

// Returns the address in the log's line that starts with `prefix`, which may be in a URL. Returns
// nothing until that line is complete.
std::optional<Address> address_in_log(const std::string& log, const std::string& prefix) {
  const std::size_t line = ('\n' + log).find('\n' + prefix);
  const std::size_t end = line == std::string::npos ? line : log.find('\n', line);
  if (end == std::string::npos) return std::nullopt;
  return parse_pasted_address(log.substr(line + prefix.size(), end - line - prefix.size()));
}

}  // namespace

fs::path server_log_file() { return xdg_folder("XDG_STATE_HOME", ".local/state") / "server.log"; }

std::string last_line_of_server_log() {
  std::string text = read_file(server_log_file()).value_or("");
  text.erase(text.find_last_not_of('\n') + 1);
  return printable(text.substr(text.rfind('\n') + 1));
}

// The server prints all of its addresses in one write.
std::optional<Address> start_server_process(ServerFlags flags,
                                            std::chrono::steady_clock::time_point deadline) {
  const pid_t id = spawn_server(flags, server_log_file());
  while (::waitpid(id, nullptr, WNOHANG) == 0 && std::chrono::steady_clock::now() < deadline) {
    const std::string log = read_file(server_log_file()).value_or("");
    if (const std::optional<Address> game = address_in_log(log, "listening on ")) {
      flags.listen.port = game->port;
      if (flags.page && flags.page->port == 0)
        flags.page->port = address_in_log(log, "web page on ").value_or(*flags.page).port;
      write_process_record(id, flags);
      return connect_address_for(*game);
    }
    std::this_thread::sleep_for(process_poll_interval);
  }
  return std::nullopt;
}

std::optional<ServerFlags> last_server_flags() {
  const std::optional<ProcessRecord> record = read_process_record();
  return record ? std::optional(record->flags) : std::nullopt;
}

bool is_server_process_running() {
  const std::optional<ProcessRecord> record = read_process_record();
  return record && is_running(*record);
}

void stop_server_process(std::chrono::steady_clock::time_point deadline,
                         const std::function<void()>& while_waiting) {
  const std::optional<ProcessRecord> record = read_process_record();
  if (!record || !is_running(*record)) return;
  ::kill(record->id, SIGTERM);
  while (is_running(*record)) {
    if (std::chrono::steady_clock::now() >= deadline)
      throw std::runtime_error("the local server did not stop. See " + server_log_file().string());
    while_waiting();
    std::this_thread::sleep_for(process_poll_interval);
  }
  ::waitpid(record->id, nullptr, WNOHANG);  // It may be a child of this process.
}

}  // namespace warren::client
