// A folder for one test.
#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace warren {

// A home folder that is gone after the test.
class TempHome {
 public:
  TempHome();
  TempHome(const TempHome&) = delete;
  TempHome& operator=(const TempHome&) = delete;
  ~TempHome();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  // A new file with this text.
  std::filesystem::path file(const std::string& text = "");
  // Writes the client's config.toml.
  void configure(const std::string& text) const;

  // Programs get these as NAME=VALUE, beside HOME.
  std::map<std::string, std::string> variables{{"TERM", "xterm"}, {"LANG", "C.UTF-8"}};

 private:
  std::filesystem::path path_;
  int files_ = 0;
};

}  // namespace warren
