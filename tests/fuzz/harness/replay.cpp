// The main() of a fuzz target in a build without libFuzzer. It runs the files that it is given, or
// else the target's seeds.
#include <iostream>

#include "core/files.hpp"
#include "fuzz/harness/target.hpp"

int main(int argc, char** argv) {
  using namespace warren;
  std::size_t done = 0;
  try {
    fuzz::Texts inputs = argc > 1 ? fuzz::Texts{} : fuzz::target.seeds();
    for (int i = 1; i < argc; ++i) inputs.push_back(read_file(argv[i]).value());
    for (; done < inputs.size(); ++done) fuzz::target.run(inputs[done]);
  } catch (const std::exception& error) {
    std::cerr << "After " << done << " good inputs: " << error.what() << '\n';
    return 1;
  }
  std::cout << done << " inputs passed\n";
  return done > 0 ? 0 : 1;
}
