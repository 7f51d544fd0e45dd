// Paths in tests/fixtures, which keeps the stored data and the protocol of each release. A
// release's folder is never changed once it is released. The `unreleased` folder is remade when
// WARREN_REMAKE_FIXTURES is set.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <vector>

namespace warren {

[[nodiscard]] inline std::filesystem::path unreleased_fixtures() {
  return WARREN_SOURCE_DIR "/tests/fixtures/unreleased";
}

[[nodiscard]] inline std::filesystem::path first_fixtures() {
  return unreleased_fixtures().parent_path() / "0.1.0";
}

[[nodiscard]] inline bool is_remaking_fixtures() {
  return std::getenv("WARREN_REMAKE_FIXTURES") != nullptr;
}

[[nodiscard]] inline std::vector<std::filesystem::path> fixture_folders() {
  return {std::filesystem::directory_iterator(unreleased_fixtures().parent_path()), {}};
}

}  // namespace warren
