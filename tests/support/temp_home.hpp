// A temporary home folder for one test, and the environment of the programs that run in it.
#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace warren {

// The destructor deletes the folder and everything in it.
class TempHome {
 public:
  TempHome();
  TempHome(const TempHome&) = delete;
  TempHome& operator=(const TempHome&) = delete;
  ~TempHome();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  // Writes a new file with this text, and returns its path.
  std::filesystem::path file(const std::string& text = "");
  // Writes the client's config.toml.
  void configure(const std::string& text) const;

  // The environment variables that programs get, besides HOME.
  std::map<std::string, std::string> variables{{"TERM", "xterm"}, {"LANG", "C.UTF-8"}};

 private:
  std::filesystem::path path_;
  int files_ = 0;
};

}  // namespace warren
