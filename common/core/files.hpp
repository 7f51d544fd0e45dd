// Small files that hold secrets, and where they live.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace warren {

// Warren's folder under an XDG variable, or under its default in the home folder.
[[nodiscard]] std::filesystem::path xdg_folder(const char* variable, std::string_view in_home);

// Nothing if there is no such file.
[[nodiscard]] std::optional<std::string> read_file(const std::filesystem::path& path);

enum class IfPresent : std::uint8_t { keep, replace };

// Writes all of a file or none of it, for its owner's eyes only, and makes its folders.
void write_private_file(const std::filesystem::path& path, std::string_view bytes,
                        IfPresent if_present);

}  // namespace warren
