// A world's watchers: who is let in, their chat, and what players and the lobby are told of them.
// It is used on the world's strand, and gives the rules no command.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/rate_limiter.hpp"
#include "service/base/server_context.hpp"
#include "service/seats/world_with_seats.hpp"
#include "service/spectating/hero_status.hpp"

namespace warren::service {

inline constexpr std::chrono::seconds report_interval{1};

class Spectators {
 public:
  using Outboxes = std::vector<std::shared_ptr<Outbox>>;
  using Report = std::function<void(std::vector<HeroStatus>)>;

  Spectators(const ServerContext& context, WorldWithSeats& state, PendingOutput& output,
             Report report)
      : context_(context), state_(state), output_(output), report_(std::move(report)) {}

  // The seat that they now watch, or null with a refusal sent.
  Seat* admit(const std::shared_ptr<Outbox>& outbox, const Viewer& viewer,
              const std::string& player);
  void say(Outbox& outbox, const Viewer& speaker, const std::string& text);
  void set_wishes(Seat& player, v1::Wishes wishes);
  // Those whom the audience no longer admits. They have been told.
  [[nodiscard]] Outboxes remove_unauthorised();

  // For a player who is being admitted. The others are told if that has changed anything.
  [[nodiscard]] v1::Spectators spectators_for(const std::string& account);

  // After anything has happened, and at the time that it returns. It sends watchers what has come
  // due, and reports what has changed, at once if that is pressing.
  [[nodiscard]] std::optional<Instant> update(bool is_pressing);
  [[nodiscard]] bool has_delayed_updates() const;

 private:
  // All that Spectators can change with.
  struct CountInputs {
    std::uint64_t membership_changes = 0;
    v1::Wishes::Visibility visibility{};
    std::uint32_t delay_seconds = 0;
    friend bool operator==(const CountInputs&, const CountInputs&) = default;
  };

  [[nodiscard]] wire::Frame check_speech(const Viewer& speaker, const std::string& text);
  [[nodiscard]] v1::Spectators count_spectators() const;
  void send_counts_to_players();
  void report();

  const ServerContext& context_;
  WorldWithSeats& state_;
  PendingOutput& output_;
  Report report_;
  KeyedRateLimiter chat_by_account_;
  RateLimiter chat_of_all_;
  std::string last_sent_;  // The last Spectators, but for their own wishes.
  std::optional<CountInputs> last_inputs_;
  std::vector<HeroStatus> reported_;
  Instant reported_at_;
};

// It is no part of the world, so it waits for neither the store nor a delay.
void send_to_watchers_now(const WorldWithSeats& state, const wire::Frame& chat);

}  // namespace warren::service
