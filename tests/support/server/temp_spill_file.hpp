// A real spill file for tests and benchmarks.
#pragma once

#include "store/spill_file.hpp"

namespace warren {

[[nodiscard]] inline std::shared_ptr<SpillArea> temp_spill_file() {
  return std::make_shared<store::SpillFile>(std::filesystem::temp_directory_path());
}

}  // namespace warren
