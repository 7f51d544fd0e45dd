// Starts and stops the warren-server process that bare `warren` plays on, and keeps a record of it.
#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "core/address.hpp"

namespace warren::client {

struct ServerFlags {
  Address listen;
  std::optional<Address> page;  // If this is not set, the server's own settings decide.
  bool is_lan = false;
};

[[nodiscard]] std::filesystem::path server_log_file();
[[nodiscard]] std::string last_line_of_server_log();

// Starts the warren-server that is beside this program, and returns the address at which to reach
// it. Returns nothing if it exits, or is not listening by the deadline.
[[nodiscard]] std::optional<Address> start_server_process(
    ServerFlags flags, std::chrono::steady_clock::time_point deadline);

// The flags of the last server that was started, with the ports that it took in place of any 0.
[[nodiscard]] std::optional<ServerFlags> last_server_flags();
// Whether that server is still running.
[[nodiscard]] bool is_server_process_running();

// Tells that server to stop, and calls `while_waiting` until it has saved its worlds and exited.
// Throws if it has not done so by the deadline.
void stop_server_process(std::chrono::steady_clock::time_point deadline,
                         const std::function<void()>& while_waiting);

}  // namespace warren::client
