#include "service/seats/charter.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/text.hpp"
#include "service/base/replies.hpp"
#include "service/accounts/secrets.hpp"

namespace warren {
namespace {

constexpr std::size_t invite_letters = 12;

Frame not_allowed(const std::string& text) { return refusal(v1::Refusal::NOT_ALLOWED, text); }

}  // namespace

v1::Customs first_customs(const v1::Play& play, Machine& machine) {
  v1::Customs customs;
  customs.set_kind(play.kind());
  if (play.kind() == v1::Charter::PRIVATE)
    customs.set_invite(play.invite().empty() ? random_invite(machine) : play.invite());
  return customs;
}

std::string random_invite(Machine& machine) {
  std::string invite = folded(code_from(machine.random_key()));
  std::erase(invite, '-');
  return invite;
}

bool could_be_invite(const std::string& text) {
  return text.size() == invite_letters && std::ranges::all_of(text, [](char letter) {
           return std::isalnum(static_cast<unsigned char>(letter)) != 0;
         });
}

bool is_removed(const v1::Customs& customs, const std::string& account) {
  return std::ranges::find(customs.removed(), account) != customs.removed().end();
}

Frame objection_to_entry(const SeatedWorld& state, const std::string& account,
                         const v1::Play& play) {
  const v1::Customs& customs = state.customs();
  const std::string& world = state.world().name;
  if (is_removed(customs, account))
    return not_allowed(fmt::format("You were removed from the world {}.", world));
  if (state.seats().empty() || state.seats().contains(account)) return nullptr;

  if (customs.kind() == v1::Charter::SOLO || customs.kind() == v1::Charter::DAILY)
    return not_allowed(fmt::format("Somebody plays alone in the world {}. Choose another.", world));
  if (customs.kind() == v1::Charter::OPEN && play.kind() != v1::Charter::OPEN) {
    return not_allowed(fmt::format(
        "The world {} exists already, and is open to anybody. Choose another name.", world));
  }
  if (customs.kind() == v1::Charter::PRIVATE &&
      !is_same_hash(hash_code(play.invite()), hash_code(customs.invite()))) {
    return not_allowed(
        fmt::format("The world {} is private{}. Ask one of its players for {} invite.", world,
                    play.invite().empty() ? "" : ", and that invite is wrong or has been renewed",
                    play.invite().empty() ? "an" : "a new"));
  }
  // Or joining would be a way round its players' wishes about who may watch.
  const v1::Audience& audience = state.audience();
  if (std::ranges::find(audience.barred(), folded_name_in(account)) != audience.barred().end() ||
      (customs.kind() == v1::Charter::OPEN && audience.visibility() == v1::Wishes::PARTY))
    return not_allowed(fmt::format("The players of the world {} have made it private.", world));
  if (!customs.locked()) return nullptr;
  return not_allowed(fmt::format("The world {} is locked. Ask its players to unlock it.", world));
}

Frame objection_to_role(const Content& content, const std::string& role) {
  if (role.empty() || content.roles.contains(role)) return nullptr;
  std::vector<std::string> roles;
  roles.reserve(content.roles.size());
  for (const auto& [key, known] : content.roles) roles.push_back(key);
  return refusal(v1::Refusal::BAD_REQUEST, fmt::format("There is no role \"{}\". Choose from: {}.",
                                                       role, fmt::join(roles, ", ")));
}

const Seat* seat_to_free(const SeatedWorld& state) {
  const auto seniority = [](const auto& entry) { return entry.second.first_hero(); };
  const Seat& founder = std::ranges::min_element(state.seats(), {}, seniority)->second;
  const auto& wishers = state.customs().wishers();
  const Seat* oldest = nullptr;
  for (const auto& [account, seat] : state.seats()) {
    const bool is_in_use = !seat.has_finished() || seat.is_connected() ||
                           !seat.broadcast().watchers().empty() || seat.broadcast().next_release();
    const bool has_wishes =
        !is_removed(state.customs(), account) &&
        std::ranges::find(wishers, account, &v1::Customs::Wisher::account) != wishers.end();
    if (is_in_use || has_wishes || &seat == &founder) continue;
    if (oldest == nullptr || seat.hero() < oldest->hero()) oldest = &seat;
  }
  return oldest;
}

std::chrono::seconds go_on_wait(const v1::Customs& customs, const Settings& settings) {
  return customs.has_go_on_seconds() ? std::chrono::seconds(customs.go_on_seconds())
                                     : settings.go_on_wait;
}

v1::Charter charter_of(const SeatedWorld& state, const Settings& settings, const Seat* arriving) {
  const v1::Customs& customs = state.customs();
  v1::Charter charter;
  charter.set_kind(customs.kind());
  charter.set_locked(customs.locked());
  charter.set_invite(customs.invite());
  charter.set_go_on_seconds(static_cast<std::uint32_t>(go_on_wait(customs, settings).count()));

  std::vector<const Seat*> seats;
  for (const auto& [account, seat] : state.seats()) {
    if (!is_removed(customs, account) && !state.has_namesake_after(seat)) seats.push_back(&seat);
  }
  std::ranges::sort(seats, {}, &Seat::first_hero);
  for (const Seat* seat : seats) {
    charter.add_players(seat->status().name);
    if (charter.leader().empty() && (seat->is_connected() || seat == arriving))
      charter.set_leader(seat->status().name);
  }
  return charter;
}

}  // namespace warren
