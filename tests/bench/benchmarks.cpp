#include "bench/benchmarks.hpp"

#include "bench/deep_worlds.hpp"
#include "core/address.hpp"

namespace warren {

BenchServer::BenchServer(int deep_worlds, const std::string& more_settings) {
  if (deep_worlds > 0) store_deep_worlds(home_.path(), "deep", deep_worlds);
  const std::string settings = more_settings + R"(
      limits.connections_per_address = 20000
      limits.connects_per_second = 20000
      limits.daily_games_per_account = 10000000
      limits.daily_games_per_address = 10000000
      limits.daily_accounts_per_address = 100000)";
  server_.emplace(home_, Arguments{"--data", home_.path(), "--config", home_.file(settings)});
}

double BenchServer::stored_megabytes() const {
  std::uintmax_t bytes = 0;
  for (const auto& file : std::filesystem::directory_iterator(home_.path())) {
    if (file.path().stem() == "warren") bytes += file.file_size();
  }
  return static_cast<double>(bytes) / 1e6;
}

EchoServer::EchoServer(int callers)
    : server(home, {WARREN_ECHO}),
      generator(std::to_string(parse_address(await_address(server)).port)) {
  for (int caller = 0; caller < callers; ++caller) generator.add(load::make_echo_caller());
}

Measurement measure_play(load::LoadGenerator& generator, const Process& server,
                         double moves_a_second_each, load::Seconds time) {
  const auto cpu = server.cpu_time();
  const auto start = load::Clock::now();
  return {generator.play(moves_a_second_each, time),
          std::chrono::duration<double, std::micro>(server.cpu_time() - cpu).count(),
          load::Seconds(load::Clock::now() - start).count()};
}

}  // namespace warren
