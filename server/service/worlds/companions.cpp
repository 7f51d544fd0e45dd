#include "service/worlds/companions.hpp"

#include <algorithm>
#include <utility>

#include "game/game.hpp"
#include "game/heroes/actions.hpp"
#include "game/time/scheduler.hpp"
#include "service/base/companion_names.hpp"

namespace warren::service {
namespace {

// A bot needs more moves than its leader to catch up, or to fetch something on the way.
constexpr int moves_per_persons_move = 2;
constexpr int max_saved_moves = 12;
// A bot must be able to reach and raise a friend while the other people are thinking.
constexpr int moves_for_a_rescue = 30;
constexpr int max_free_actions = 8;
// Bots that play alone go slowly enough to be watched. If they get nowhere they step out, which
// lets a person go on.
constexpr std::chrono::milliseconds pace_alone{100};
constexpr int max_rounds_alone = 1'000;

bool is_living_companion(const Seat& seat) { return seat.is_companion() && !seat.has_finished(); }

// Bots that wait only for each other could fight for ever.
bool is_awaited_by_a_person(const Seat& seat) {
  return std::ranges::any_of(seat.view().party, [](const Companion& other) {
    return other.waits_for_you && !is_companion_name(other.name);
  });
}

}  // namespace

// Moves that were replayed from the journal earn the bots nothing.
Companions::Companions(const ServerContext& context, WorldWithSeats& state)
    : context_(context), state_(state), last_seen_{.moves = survey().moves} {}

bool Companions::has_companions() const {
  return std::ranges::any_of(state_.seats(),
                             [](const auto& entry) { return is_living_companion(entry.second); });
}

Companions::People Companions::survey() const {
  People people;
  for (const auto& [account, seat] : state_.seats()) {
    if (seat.is_companion()) continue;
    people.moves += seat.own_moves();
    people.is_any_alive = people.is_any_alive || seat.is_in_party();
    if (!state_.is_in_play(seat)) continue;
    people.is_any_in_play = true;
    people.is_any_connected = people.is_any_connected || seat.is_connected();
    people.is_any_standing = people.is_any_standing || !seat.has_plight();
    if (seat.status().teamwork.plight == Plight::down) ++people.down;
  }
  return people;
}

void Companions::keep_with_people() {
  if (!has_companions()) return players_.clear();
  const People people = survey();
  if (people.is_any_standing) rounds_alone_ = 0;
  const Instant now = context_.runtime.now();
  for (const auto& [account, seat] : state_.seats()) {
    if (!is_living_companion(seat)) {
      players_.erase(seat.hero());
    } else if (!people.is_any_alive) {
      state_.apply(game::Retire{seat.hero()}, now);
    } else if (!people.is_any_in_play || rounds_alone_ >= max_rounds_alone) {
      state_.step_out(seat, game::StepOutReason::chosen, now);
    } else if (game::can_come_back(state_.world(), seat.hero())) {
      state_.apply(game::Return{seat.hero()}, now);
    }
  }
}

bool Companions::step() {
  if (!has_companions()) return false;
  const People people = survey();
  grant_moves(people);
  const bool is_alone = !people.is_any_standing;
  if (!people.is_any_connected || (is_alone && next_step_time())) return false;

  bool has_acted = false;
  for (const auto& [account, seat] : state_.seats()) {
    if (!seat.is_companion() || seat.status().standing != Standing::to_move) continue;
    if (step(seat, is_alone || is_awaited_by_a_person(seat))) has_acted = true;
  }
  if (has_acted && is_alone) {
    ++rounds_alone_;
    last_round_alone_ = context_.runtime.now();
  }
  return has_acted;
}

std::optional<Instant> Companions::next_step_time() const {
  const Instant now = context_.runtime.now();
  const Instant next = last_round_alone_ + pace_alone;
  return last_round_alone_ <= now && now < next ? std::optional(next) : std::nullopt;
}

void Companions::grant_moves(const People& people) {
  const People before = std::exchange(last_seen_, people);
  const auto new_moves = static_cast<int>(std::min<std::uint64_t>(
      people.moves - std::min(people.moves, before.moves), max_saved_moves));
  for (const auto& [account, seat] : state_.seats()) {
    if (!is_living_companion(seat)) continue;
    int& left = players_[seat.hero()].moves_left;
    left = std::max(left, std::min(left + new_moves * moves_per_persons_move, max_saved_moves));
    if (people.down > before.down) left = moves_for_a_rescue;
  }
}

bool Companions::step(const Seat& seat, bool must_move) {
  Player& player = players_[seat.hero()];
  if (!must_move && (player.moves_left == 0 || player.rested_update == seat.update_number()))
    return false;
  std::optional<Action> action = choose(seat, player);
  if (!action && must_move) action = Wait{};
  if (!action || game::check(state_.world(), game::Act{seat.hero(), *action})) {
    player.rested_update = seat.update_number();
    return false;
  }
  const bool takes_time = game::takes_time(state_.world().hero(seat.hero()), *action);
  player.free_actions = takes_time ? 0 : player.free_actions + 1;
  player.moves_left = std::max(0, player.moves_left - 1);
  state_.apply(game::Act{seat.hero(), *action}, context_.runtime.now());
  return true;
}

// Returns an action that the rules allow, or nothing to stand still.
std::optional<Action> Companions::choose(const Seat& seat, Player& player) const {
  if (player.free_actions >= max_free_actions) return Wait{};
  for (int tries = 0; tries < 2; ++tries) {
    std::optional<Action> action = player.bot.choose(seat.view());
    if (!action || !game::check(state_.world(), game::Act{seat.hero(), *action})) return action;
    player.bot.on_refusal();
  }
  return std::nullopt;
}

}  // namespace warren::service
