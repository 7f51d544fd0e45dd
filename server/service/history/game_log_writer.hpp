// Moves lines from the store to the xlogfile and livelog, each once, when anybody may read it. Its
// methods may be called from anywhere.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "service/base/runtime.hpp"

namespace warren {

class Chronicler {
 public:
  // It throws if it cannot. It must pass over lines that it has lately been given already, since a
  // crash may come between their writing and their leaving the store.
  using Append = std::function<void(Log, const std::vector<std::string>&)>;

  // It starts on whatever the last run left.
  Chronicler(const Host& host, Append append);

  // There may be more.
  void poke();
  // Once it has written what is due.
  void stop(Task when_stopped);

 private:
  void look();
  void take(const Chronicle& chronicle);
  [[nodiscard]] std::vector<Settlement> write(const std::vector<Tidings>& due) const;
  void fail(const std::string& trouble);
  void rest_until(std::optional<Instant> when);

  Host host_;
  Append append_;
  std::shared_ptr<Strand> strand_;
  bool is_busy_ = false;
  bool is_poked_ = false;
  bool is_failing_ = false;
  Task when_stopped_;
};

}  // namespace warren
