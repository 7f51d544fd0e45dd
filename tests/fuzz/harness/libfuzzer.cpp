// The entry points that libFuzzer calls. With `--prepare FOLDER`, the program only writes its seeds
// and dictionary to that folder.
#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include <fmt/core.h>

#include "fuzz/harness/mutation.hpp"
#include "fuzz/harness/target.hpp"
#include "warren/v1/wire.pb.h"
#include "wire/frames.hpp"

namespace warren::fuzz {
namespace {

constexpr std::size_t max_word_bytes = 64;  // libFuzzer's limit on a dictionary entry.

void prepare(const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder / "corpus");
  int number = 0;
  for (const std::string& seed : target.seeds()) {
    std::ofstream(folder / "corpus" / fmt::format("seed-{}", number++), std::ios::binary) << seed;
  }
  std::ofstream dictionary(folder / "words");
  for (const Texts& words : {target.words(), awkward_texts()}) {
    for (const std::string& word : words) {
      if (word.empty() || word.size() > max_word_bytes) continue;
      dictionary << '"';
      for (const unsigned char byte : word) dictionary << fmt::format("\\x{:02x}", byte);
      dictionary << "\"\n";
    }
  }
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter)
extern "C" {

int LLVMFuzzerInitialize(int* argc, char*** argv) {
  // The first call turns off protobuf's log, which would report each string that is not UTF-8.
  warren::v1::ClientMessage nothing;
  warren::wire::decode_payload("", nothing);
  if (*argc != 3 || std::string_view((*argv)[1]) != "--prepare") return 0;
  prepare((*argv)[2]);
  std::exit(0);
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  target.run({reinterpret_cast<const char*>(data), size});
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                    unsigned seed) {
  if (target.frames_of == nullptr || seed % 10 == 0) return LLVMFuzzerMutate(data, size, max_size);
  const std::string changed = mutate_frames({reinterpret_cast<const char*>(data), size}, seed);
  if (changed.empty() || changed.size() > max_size) return LLVMFuzzerMutate(data, size, max_size);
  std::ranges::copy(changed, data);
  return changed.size();
}
}
// NOLINTEND(readability-identifier-naming,readability-non-const-parameter)

}  // namespace warren::fuzz
