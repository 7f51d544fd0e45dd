#include "service/seats/charter.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "core/text.hpp"
#include "service/accounts/secrets.hpp"
#include "service/base/companion_names.hpp"
#include "service/base/quests.hpp"
#include "service/base/replies.hpp"
#include "service/base/watch_permission.hpp"

namespace warren::service {
namespace {

constexpr std::size_t invite_letters = 12;

wire::Frame not_allowed(const std::string& text) {
  return refusal_reply(v1::Refusal::NOT_ALLOWED, text);
}

// Returns a refusal, or null if somebody who has no seat may take one.
wire::Frame check_newcomer(const WorldWithSeats& state, const Identity& who, const v1::Play& play) {
  const v1::WorldOptions& options = state.options();
  const std::string& world = state.world().name;
  if (options.kind() == v1::Charter::SOLO || options.kind() == v1::Charter::DAILY)
    return not_allowed(fmt::format("Somebody plays alone in the world {}. Choose another.", world));
  if (options.kind() == v1::Charter::OPEN && play.kind() != v1::Charter::OPEN) {
    return not_allowed(fmt::format(
        "The world {} exists already, and is open to anybody. Choose another name.", world));
  }
  if (options.kind() == v1::Charter::PRIVATE &&
      !is_same_hash(hash_code(play.invite()), hash_code(options.invite()))) {
    return not_allowed(
        fmt::format("The world {} is private{}. Ask one of its players for {} invite.", world,
                    play.invite().empty() ? "" : ", and that invite is wrong or has been renewed",
                    play.invite().empty() ? "an" : "a new"));
  }
  // Without this check, joining would be a way round the governors' wishes about who may watch.
  // Other players' wishes keep nobody out, or any stranger could lock the world.
  std::vector<std::string> governors;
  for (const Seat* seat : governors_of(state)) governors.push_back(seat->account());
  const v1::Audience audience = audience_of(options, world, governors);
  if (std::ranges::find(audience.barred(), who.folded_name()) != audience.barred().end() ||
      (options.kind() == v1::Charter::OPEN && audience.visibility() == v1::Wishes::PARTY))
    return not_allowed(fmt::format("The players of the world {} have made it private.", world));
  if (!options.locked()) return nullptr;
  return not_allowed(fmt::format("The world {} is locked. Ask its players to unlock it.", world));
}

// The founder's is the one removal that only a deleted account can explain. That tells it apart in
// worlds from Warren 0.1.0, which have no list of deleted accounts.
bool is_deleted(const WorldWithSeats& state, const std::string& account) {
  const auto& deleted = state.options().deleted();
  if (std::ranges::find(deleted, account) != deleted.end()) return true;
  const auto found = state.seats().find(account);
  if (found == state.seats().end()) return false;
  const Seat& seat = found->second;
  const std::vector<const Seat*> governors = governors_of(state);
  return state.has_lost_its_name(seat) || governors.empty() ||
         seat.first_hero() < governors.front()->first_hero();
}

void write_members(const WorldWithSeats& state, v1::Charter& charter) {
  for (const Seat* seat : players_of(state)) {
    charter.add_players(seat->name());
    if (!seat->is_companion()) continue;
    charter.add_companions(seat->name());
    charter.add_companion_roles(seat->status().role);
  }
  for (const std::string& account : readmittable_accounts(state))
    charter.add_removed(name_in_world(state, account));
}

void write_governors(const WorldWithSeats& state, const Seat* arriving, v1::Charter& charter) {
  const std::vector<const Seat*> governors = governors_of(state);
  if (governors.empty()) return;
  const auto leader = std::ranges::find_if(
      governors, [&](const Seat* seat) { return seat->is_connected() || seat == arriving; });
  charter.set_leader((leader == governors.end() ? governors.front() : *leader)->name());
  for (const Seat* seat : governors) {
    if (seat != governors.front()) charter.add_deputies(seat->name());
  }
}

}  // namespace

v1::WorldOptions initial_options(const v1::Play& play, Runtime& runtime) {
  v1::WorldOptions options;
  options.set_kind(play.kind());
  options.set_waits_for_leader(play.kind() == v1::Charter::OPEN);
  if (play.kind() == v1::Charter::PRIVATE)
    options.set_invite(play.invite().empty() ? random_invite(runtime) : play.invite());
  return options;
}

std::string random_invite(Runtime& runtime) {
  std::string invite = fold_name(make_login_code(runtime.random_key()));
  std::erase(invite, '-');
  return invite;
}

bool could_be_invite(const std::string& text) {
  return text.size() == invite_letters && std::ranges::all_of(text, [](char letter) {
           return std::isalnum(static_cast<unsigned char>(letter)) != 0;
         });
}

std::string name_in_world(const WorldWithSeats& state, const std::string& account) {
  const auto seat = state.seats().find(account);
  return seat == state.seats().end() ? store::folded_name_in(account) : seat->second.name();
}

std::vector<std::string> readmittable_accounts(const WorldWithSeats& state) {
  std::vector<std::string> accounts;
  for (const std::string& account : state.options().removed()) {
    if (!is_companion_account(account) && !is_deleted(state, account)) accounts.push_back(account);
  }
  return accounts;
}

wire::Frame check_entry(const WorldWithSeats& state, const Identity& who, const v1::Play& play,
                        Instant now) {
  const std::string& account = who.account;
  if (is_removed(state.options(), account))
    return not_allowed(fmt::format("You were removed from the world {}.", state.world().name));
  if (!state.seats().empty() && !state.seats().contains(account)) {
    if (wire::Frame refusal = check_newcomer(state, who, play)) return refusal;
  }
  const std::string wait = leader_wait_notice(state, account, now);
  return wait.empty() ? nullptr : not_allowed(wait);
}

wire::Frame check_role(const game::Content& content, const std::string& role) {
  if (role.empty() || content.roles.contains(role)) return nullptr;
  std::vector<std::string> roles;
  roles.reserve(content.roles.size());
  for (const auto& [key, known] : content.roles) roles.push_back(key);
  return refusal_reply(
      v1::Refusal::BAD_REQUEST,
      fmt::format("There is no role \"{}\". Choose from: {}.", role, fmt::join(roles, ", ")));
}

const Seat* seat_to_free(const WorldWithSeats& state) {
  const std::vector<const Seat*> governors = governors_of(state);
  const auto& wishers = state.options().wishers();
  const Seat* oldest = nullptr;
  for (const auto& [account, seat] : state.seats()) {
    const bool is_in_use = !seat.has_finished() || seat.is_connected() ||
                           !seat.feed().watchers().empty() || seat.feed().next_release();
    const bool has_wishes =
        !is_removed(state.options(), account) &&
        std::ranges::find(wishers, account, &v1::WorldOptions::Wisher::account) != wishers.end();
    const bool governs = std::ranges::find(governors, &seat) != governors.end();
    if (is_in_use || has_wishes || governs || seat.is_companion()) continue;
    if (oldest == nullptr || seat.hero() < oldest->hero()) oldest = &seat;
  }
  return oldest;
}

std::chrono::seconds go_on_wait(const v1::WorldOptions& options,
                                const settings::Settings& settings) {
  return options.has_go_on_seconds() ? std::chrono::seconds(options.go_on_seconds())
                                     : settings.go_on_wait;
}

v1::Charter charter_of(const WorldWithSeats& state, const settings::Settings& settings,
                       const Seat* arriving) {
  const v1::WorldOptions& options = state.options();
  v1::Charter charter;
  charter.set_kind(options.kind());
  charter.set_locked(options.locked());
  charter.set_invite(options.invite());
  charter.set_go_on_seconds(static_cast<std::uint32_t>(go_on_wait(options, settings).count()));
  write_quest_keys(state.world(), charter);
  charter.set_waits_for_leader(options.waits_for_leader());
  charter.set_day(options.day());
  charter.set_event(options.event());
  charter.set_event_name(options.event_name());
  write_members(state, charter);
  write_governors(state, arriving, charter);
  return charter;
}

}  // namespace warren::service
