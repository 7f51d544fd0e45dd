// The main() of every GoogleTest program.
#include <cstdlib>

#include <gmock/gmock.h>
#include <spdlog/spdlog.h>

int main(int argc, char** argv) {
  // Property tests use a fixed seed. Set RC_PARAMS yourself to try other cases, or more of them.
  setenv("RC_PARAMS", "seed=1 max_success=200", 0);
  spdlog::set_level(spdlog::level::off);
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
}
