// The way from `warren-server admin` to the server that holds a data folder.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/files.hpp"
#include "warren/v1/hosting.pb.h"

namespace warren::ops {

// A path to the admin socket that is short enough for a socket's address, however deep the folder.
[[nodiscard]] std::string admin_socket_path(const OpenFile& folder);

// The lines of the reply. It throws if there is no server, or it refuses.
[[nodiscard]] std::vector<std::string> send_admin_request(const std::filesystem::path& folder,
                                                          const v1::AdminRequest& order);

}  // namespace warren::ops
