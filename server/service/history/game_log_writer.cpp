#include "service/history/game_log_writer.hpp"

#include <map>
#include <utility>

#include <spdlog/spdlog.h>

#include "service/base/watch_permission.hpp"
#include "service/events/shared_dungeons.hpp"

namespace warren::service {
namespace {

constexpr int max_lines_at_once = 50;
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

GameLogWriter::GameLogWriter(const ServerContext& context, Append append)
    : context_(context), append_(std::move(append)), strand_(context.runtime.make_strand()) {
  wake();
}

void GameLogWriter::wake() {
  strand_->post([this] { load_due_lines(); });
}

void GameLogWriter::stop(Task when_stopped) {
  strand_->post([this, when_stopped = std::move(when_stopped)] {
    when_stopped_ = when_stopped;
    load_due_lines();
  });
}

void GameLogWriter::load_due_lines() {
  has_more_ = std::exchange(is_busy_, true);
  if (has_more_) return;
  strand_->set_timer(std::nullopt, {});
  context_.store.load_log_lines(to_unix_seconds(context_.runtime.now()), max_lines_at_once,
                                [this](store::StoreResult<store::PendingLogLines> loaded) {
                                  strand_->post([this, loaded = std::move(loaded)] {
                                    loaded.error ? fail(*loaded.error)
                                                 : on_lines_loaded(loaded.value);
                                  });
                                });
}

void GameLogWriter::on_lines_loaded(const store::PendingLogLines& pending) {
  if (pending.due.empty()) {
    is_failing_ = false;
    const std::optional<std::int64_t>& next = pending.next_due;
    return sleep_until(next ? std::optional(Instant(std::chrono::seconds(*next))) : std::nullopt);
  }
  const auto on_updated = [this](const store::StoreResult<store::WriteResult>& updated) {
    strand_->post([this, updated] {
      if (updated.error) return fail(*updated.error);
      is_busy_ = false;
      load_due_lines();
    });
  };
  look_up_shared_dungeons(context_, {},
                          [this, due = pending.due, on_updated](const Viewer& anybody) {
                            context_.runtime.run_in_background([this, due, anybody, on_updated] {
                              try {
                                context_.store.update_log_lines(write(due, anybody), on_updated);
                              } catch (const std::exception& error) {
                                on_updated({.error = error.what()});
                              }
                            });
                          });
}

// Appends the lines that may now be made public, and returns what the store is to do with each due
// line. The logs are public, so permission is checked as for anybody. A livelog line may be
// withheld, but an xlogfile line is a score, and is at most delayed.
std::vector<store::LogLineUpdate> GameLogWriter::write(const std::vector<store::LogLine>& due,
                                                       const Viewer& anybody) const {
  const Instant now = context_.runtime.now();
  std::map<store::GameLog, std::vector<std::string>> lines;
  std::vector<store::LogLineUpdate> updates;
  for (const auto& [log, line, time, audience] : due) {
    const WatchPermission permission = watch_permission(stored_audience(audience), anybody, now);
    std::optional<std::int64_t> later;
    if (log == store::GameLog::livelog && !permission.is_granted()) {
      if (permission.denied_until) later = to_unix_seconds(*permission.denied_until);
    } else if (permission.is_hidden_by_delay(time, now)) {
      later = time + permission.delay.count();
    } else {
      lines[log].push_back(permission.is_secret ? without_world(line) : line);
    }
    updates.emplace_back(line, later);
  }
  for (const auto& [log, log_lines] : lines) append_(log, log_lines);
  return updates;
}

void GameLogWriter::fail(const std::string& error) {
  if (!std::exchange(is_failing_, true))
    spdlog::error("lines for the xlogfile and livelog are kept until they can be written: {}",
                  error);
  has_more_ = false;
  sleep_until(context_.runtime.now() + retry_interval);
}

void GameLogWriter::sleep_until(std::optional<Instant> when) {
  is_busy_ = false;
  if (has_more_) return load_due_lines();
  if (when_stopped_) return std::exchange(when_stopped_, {})();
  strand_->set_timer(when, [this] { load_due_lines(); });
}

}  // namespace warren::service
