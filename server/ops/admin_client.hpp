// Sends a request from `warren-server admin` to the server that is running on a data folder.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/files.hpp"
#include "warren/v1/hosting.pb.h"

namespace warren::ops {

inline constexpr std::size_t max_admin_request_bytes = 262'144;

// Returns a path to the admin socket that fits in a socket address, however deep the folder is.
[[nodiscard]] std::string admin_socket_path(const OpenFile& folder);

// Returns the lines of the reply. Throws if no server is running, or if the server refuses.
[[nodiscard]] std::vector<std::string> send_admin_request(const std::filesystem::path& folder,
                                                          const v1::AdminRequest& request);

}  // namespace warren::ops
