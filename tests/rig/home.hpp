// A folder for one test.
#pragma once

#include <filesystem>
#include <string>

namespace warren {

// A home folder that is gone after the test.
class Home {
 public:
  Home();
  Home(const Home&) = delete;
  Home& operator=(const Home&) = delete;
  ~Home();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  // A new file with this text.
  std::filesystem::path file(const std::string& text = "");

 private:
  std::filesystem::path path_;
  int files_ = 0;
};

}  // namespace warren
