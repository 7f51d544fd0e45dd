// A world's watchers: who is let in, their chat, and what players and the lobby are told of them.
// It is used on the world's strand, and gives the rules no command.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/rate_limiter.hpp"
#include "service/seats/world_with_seats.hpp"
#include "service/spectating/hero_status.hpp"

namespace warren {

inline constexpr std::chrono::seconds report_interval{1};

class Gallery {
 public:
  using Outboxes = std::vector<std::shared_ptr<Outbox>>;
  using Report = std::function<void(std::vector<Bulletin>)>;

  Gallery(const Host& host, SeatedWorld& state, Outgoing& outgoing, Report report)
      : host_(host), state_(state), outgoing_(outgoing), report_(std::move(report)) {}

  // The seat that they now watch, or null with a refusal sent.
  Seat* admit(const std::shared_ptr<Outbox>& outbox, const Viewer& viewer,
              const std::string& player);
  void say(Outbox& outbox, const Viewer& speaker, const std::string& text);
  void usher(Seat& player, v1::Wishes wishes);
  // Those whom the audience no longer admits. They have been told.
  [[nodiscard]] Outboxes show_out_the_unwanted();

  // For a player who is being admitted. The others are told if that has changed anything.
  [[nodiscard]] v1::Spectators spectators_for(const std::string& account);

  // After anything has happened, and at the time that it returns. It sends watchers what has come
  // due, and reports what has changed, at once if that is pressing.
  [[nodiscard]] std::optional<Instant> review(bool is_pressing);
  [[nodiscard]] bool holds_updates() const;

 private:
  // All that Spectators can change with.
  struct Grounds {
    std::uint64_t comings_and_goings = 0;
    v1::Wishes::Visibility visibility{};
    std::uint32_t delay_seconds = 0;
    friend bool operator==(const Grounds&, const Grounds&) = default;
  };

  [[nodiscard]] Frame objection_to_speech(const Viewer& speaker, const std::string& text);
  [[nodiscard]] v1::Spectators count_spectators() const;
  void tell_players();
  void report();

  const Host& host_;
  SeatedWorld& state_;
  Outgoing& outgoing_;
  Report report_;
  Allowances chat_by_account_;
  Allowance chat_of_all_;
  std::string told_;  // The last Spectators, but for their own wishes.
  std::optional<Grounds> counted_on_;
  std::vector<Bulletin> reported_;
  Instant reported_at_;
};

// It is no part of the world, so it waits for neither the store nor a delay.
void tell_watchers_now(const SeatedWorld& state, const Frame& chat);

}  // namespace warren
