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

  Spectators(const ServerContext& context, WorldWithSeats& state, CommitBuffer& output,
             Report report)
      : context_(context), state_(state), output_(output), report_(std::move(report)) {}

  // Adds a watcher, and returns the seat that they watch. Otherwise sends a refusal and returns
  // null.
  Seat* admit(const std::shared_ptr<Outbox>& outbox, const Viewer& viewer,
              const std::string& player);
  void say(Outbox& outbox, const Viewer& speaker, const std::string& text);
  void set_wishes(Seat& player, v1::Wishes wishes);
  // Makes guests of the founder's out of the signed-in watchers who may no longer watch. Call it
  // when that is only because of a newcomer's default wishes.
  void keep_watchers_as_guests();
  // Removes the watchers who may no longer watch, tells them so, and returns their outboxes.
  [[nodiscard]] Outboxes remove_unauthorised();

  // Returns the Spectators message for a player who is entering. If the message has changed, the
  // other players are sent it too.
  [[nodiscard]] v1::Spectators spectators_for(const std::string& account);

  // Sends watchers the updates that have come due, and reports changes: at once if `is_urgent`, and
  // otherwise once in each report_interval. Call it after anything has happened, and again at the
  // time that it returns.
  [[nodiscard]] std::optional<Instant> update(bool is_urgent);
  [[nodiscard]] bool has_delayed_updates() const;

 private:
  // The v1::Spectators message can change only when one of these values does.
  struct CountInputs {
    std::uint64_t membership_changes = 0;
    v1::Wishes::Visibility visibility{};
    std::uint32_t delay_seconds = 0;
    friend bool operator==(const CountInputs&, const CountInputs&) = default;
  };

  [[nodiscard]] wire::Frame check_watcher_chat(const Viewer& speaker, const std::string& text);
  [[nodiscard]] v1::Spectators count_spectators() const;
  void send_counts_to_players();
  void report();

  const ServerContext& context_;
  WorldWithSeats& state_;
  CommitBuffer& output_;
  Report report_;
  KeyedRateLimiter chat_by_account_;
  RateLimiter total_chat_;
  // The last v1::Spectators sent, serialised, without any player's own wishes.
  std::string last_sent_;
  std::optional<CountInputs> last_inputs_;
  std::vector<HeroStatus> reported_;
  Instant reported_at_;
};

// Chat is not part of the world's state, so it waits for neither the store nor a delay.
void send_to_watchers_now(const WorldWithSeats& state, const wire::Frame& chat);

}  // namespace warren::service
