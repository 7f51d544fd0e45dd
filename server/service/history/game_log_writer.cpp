#include "service/history/game_log_writer.hpp"

#include <map>
#include <utility>

#include <spdlog/spdlog.h>

#include "service/base/watch_permission.hpp"

namespace warren {
namespace {

constexpr int most_lines_at_once = 50;
constexpr std::chrono::seconds retry_interval{10};

std::string without_world(std::string line) {
  constexpr std::string_view key = "\tworld=";
  if (const std::size_t field = line.find(key); field != std::string::npos) {
    const std::size_t value = field + key.size();
    line.erase(value, line.find('\t', value) - value);
  }
  return line;
}

}  // namespace

Chronicler::Chronicler(const Host& host, Append append)
    : host_(host), append_(std::move(append)), strand_(host.machine.make_strand()) {
  poke();
}

void Chronicler::poke() {
  strand_->post([this] { look(); });
}

void Chronicler::stop(Task when_stopped) {
  strand_->post([this, when_stopped = std::move(when_stopped)] {
    when_stopped_ = when_stopped;
    look();
  });
}

void Chronicler::look() {
  is_poked_ = std::exchange(is_busy_, true);
  if (is_poked_) return;
  strand_->wake_at(std::nullopt, {});
  host_.store.load_chronicle(to_unix_seconds(host_.machine.now()), most_lines_at_once,
                             [this](StoreResult<Chronicle> loaded) {
                               strand_->post([this, loaded = std::move(loaded)] {
                                 loaded.trouble ? fail(*loaded.trouble) : take(loaded.value);
                               });
                             });
}

void Chronicler::take(const Chronicle& chronicle) {
  if (chronicle.due.empty()) {
    is_failing_ = false;
    const std::optional<std::int64_t>& next = chronicle.next_due;
    return rest_until(next ? std::optional(Instant(std::chrono::seconds(*next))) : std::nullopt);
  }
  const auto go_on = [this](const StoreResult<Written>& settled) {
    strand_->post([this, settled] {
      if (settled.trouble) return fail(*settled.trouble);
      is_busy_ = false;
      look();
    });
  };
  host_.machine.run_aside([this, due = chronicle.due, go_on] {
    try {
      host_.store.settle_chronicle(write(due), go_on);
    } catch (const std::exception& error) {
      go_on({.trouble = error.what()});
    }
  });
}

// Anybody may read them. The xlogfile is of scores, which are only ever delayed.
std::vector<Settlement> Chronicler::write(const std::vector<Tidings>& due) const {
  const Instant now = host_.machine.now();
  std::map<Log, std::vector<std::string>> lines;
  std::vector<Settlement> settlements;
  for (const auto& [log, line, time, audience] : due) {
    const Permit allowed = permit(stored_audience(audience), {}, now);
    std::optional<std::int64_t> later;
    if (log == Log::livelog && !allowed.is_given()) {
      if (allowed.lapses) later = to_unix_seconds(*allowed.lapses);
    } else if (allowed.holds_back(time, now)) {
      later = time + allowed.delay.count();
    } else {
      lines[log].push_back(allowed.is_secret ? without_world(line) : line);
    }
    settlements.emplace_back(line, later);
  }
  for (const auto& [log, its_lines] : lines) append_(log, its_lines);
  return settlements;
}

void Chronicler::fail(const std::string& trouble) {
  if (!std::exchange(is_failing_, true))
    spdlog::error("lines for the xlogfile and livelog are kept until they can be written: {}",
                  trouble);
  is_poked_ = false;
  rest_until(host_.machine.now() + retry_interval);
}

void Chronicler::rest_until(std::optional<Instant> when) {
  is_busy_ = false;
  if (is_poked_) return look();
  if (when_stopped_) return std::exchange(when_stopped_, {})();
  strand_->wake_at(when, [this] { look(); });
}

}  // namespace warren
