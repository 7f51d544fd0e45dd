// A data folder as one file, and back. Each returns a line on what it did.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "core/files.hpp"

namespace warren {

// A copy of one moment, which a running server does not wait for. It includes the certificate.
[[nodiscard]] std::string back_up(const std::filesystem::path& folder,
                                  const std::filesystem::path& file, IfPresent if_present);

// It is refused while a server has the folder. What the folder held is kept, in a folder within it.
[[nodiscard]] std::string restore(const std::filesystem::path& file,
                                  const std::filesystem::path& folder, std::int64_t rules);

}  // namespace warren
