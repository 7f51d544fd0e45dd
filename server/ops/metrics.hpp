// What the server counts and times, for Prometheus. All methods are thread-safe.
#pragma once

#include <chrono>
#include <memory>
#include <string>

namespace warren::ops {

class Metrics {
 public:
  using Seconds = std::chrono::duration<double>;

  // Values that are sampled each time the metrics are requested.
  struct Gauges {
    int in_lobby = 0;
    int players = 0;
    int watchers = 0;
    std::size_t worlds_in_memory = 0;
    std::size_t worlds = 0;
    std::size_t worlds_held = 0;
    int worlds_paused = 0;
    bool is_ready = false;
    bool is_overloaded = false;
  };

  Metrics();
  ~Metrics();

  void time_move(Seconds time);
  void time_commit(Seconds time);
  // Reasons are spelt as in wire.proto.
  void count_refusal(const std::string& reason);
  void count_goodbye(const std::string& reason);

  [[nodiscard]] std::string report(const Gauges& gauges) const;

 private:
  struct Instruments;
  std::unique_ptr<Instruments> instruments_;
};

}  // namespace warren::ops
