#include "support/temp_home.hpp"

#include <cstdlib>
#include <fstream>

#include "core/errors.hpp"

namespace warren {

TempHome::TempHome() {
  std::string name = std::filesystem::temp_directory_path() / "warren-test-XXXXXX";
  ensure(mkdtemp(name.data()) != nullptr, "cannot make a temporary folder");
  path_ = name;
}

TempHome::~TempHome() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempHome::file(const std::string& text) {
  std::filesystem::path path = path_ / std::to_string(++files_);
  std::ofstream(path) << text;
  return path;
}

void TempHome::configure(const std::string& text) const {
  std::filesystem::create_directories(path_ / ".config/warren");
  std::ofstream(path_ / ".config/warren/config.toml") << text;
}

}  // namespace warren
