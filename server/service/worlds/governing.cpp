#include "service/worlds/governing.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "core/text.hpp"
#include "service/base/replies.hpp"
#include "service/seats/charter.hpp"
#include "service/worlds/admission.hpp"
#include "service/worlds/party_request_handler.hpp"

namespace warren::service {
namespace {

constexpr std::uint32_t max_go_on_seconds = 600;
constexpr std::size_t max_suspended_heroes = 8;

void erase_account(google::protobuf::RepeatedPtrField<std::string>& accounts,
                   const std::string& account) {
  if (const auto found = std::ranges::find(accounts, account); found != accounts.end())
    accounts.erase(found);
}

wire::Frame no_such_player() {
  return refusal_reply(v1::Refusal::NOT_FOUND, "No player of this world has that name.");
}

// True if no other person has a hero in the party. Bots end with the last person's hero.
bool is_last_person(const WorldWithSeats& state, const Seat& seat) {
  return seat.is_in_party() && std::ranges::none_of(state.seats(), [&](const auto& entry) {
           const Seat& other = entry.second;
           return &other != &seat && other.is_in_party() && !other.is_companion();
         });
}

// One request of a governor's. Each method makes its change and returns null, or else changes
// nothing and returns a refusal.
class Decision {
 public:
  Decision(LoadedWorld& world, const Seat& sender)
      : world_(world),
        state_(*world.state),
        sender_(sender),
        founder_(*governors_of(state_).at(0)),
        options_(state_.options()) {}

  wire::Frame carry_out(const v1::Govern& request) {
    switch (request.kind_case()) {
      case v1::Govern::kLock: options_.set_locked(request.lock()); return save();
      case v1::Govern::kRenewInvite: return renew_invite();
      case v1::Govern::kRemove: return remove(request.remove());
      case v1::Govern::kGoOnSeconds: return set_go_on_seconds(request.go_on_seconds());
      case v1::Govern::kReadmit: return readmit(request.readmit());
      case v1::Govern::kAppoint: return set_deputy(request.appoint(), true);
      case v1::Govern::kDismiss: return set_deputy(request.dismiss(), false);
      case v1::Govern::kWaitForLeader: return set_waits_for_leader(request.wait_for_leader());
      case v1::Govern::kAddCompanion:
        return add_companion(world_, fold_name(request.add_companion()));
      case v1::Govern::KIND_NOT_SET: break;
    }
    return refusal_reply(v1::Refusal::BAD_REQUEST, unknown_request_notice);
  }

 private:
  [[nodiscard]] Instant now() const { return world_.context.runtime.now(); }

  wire::Frame save() {
    state_.set_options(options_);
    return nullptr;
  }

  [[nodiscard]] Seat* player_named(const std::string& name) const {
    Seat* const seat = state_.seat_named(name);
    return seat == nullptr || is_removed(options_, seat->account()) ? nullptr : seat;
  }

  [[nodiscard]] wire::Frame check_is_founder() const {
    if (&sender_ == &founder_) return nullptr;
    return refusal_reply(v1::Refusal::NOT_ALLOWED,
                         fmt::format("That is for {} to decide.", founder_.name()));
  }

  wire::Frame renew_invite() {
    if (options_.kind() != v1::Charter::PRIVATE)
      return refusal_reply(v1::Refusal::BAD_REQUEST,
                           "Only a private world has an invite to renew.");
    options_.set_invite(random_invite(world_.context.runtime));
    return save();
  }

  wire::Frame set_go_on_seconds(std::uint32_t seconds) {
    if (seconds > max_go_on_seconds) {
      return refusal_reply(v1::Refusal::BAD_REQUEST,
                           fmt::format("The wait is {} seconds at most.", max_go_on_seconds));
    }
    options_.set_go_on_seconds(seconds);
    return save();
  }

  wire::Frame set_waits_for_leader(bool waits) {
    if (options_.kind() != v1::Charter::OPEN)
      return refusal_reply(v1::Refusal::BAD_REQUEST, "Only an open world waits for its leader.");
    options_.set_waits_for_leader(waits);
    return save();
  }

  wire::Frame set_deputy(const std::string& name, bool is_to_be) {
    if (wire::Frame refusal = check_is_founder()) return refusal;
    const Seat* const seat = player_named(name);
    if (seat == nullptr) return no_such_player();
    if (seat == &founder_ || seat->is_companion())
      return refusal_reply(v1::Refusal::BAD_REQUEST, "Neither the founder nor a bot is a deputy.");
    erase_account(*options_.mutable_deputies(), seat->account());
    if (is_to_be) options_.add_deputies(seat->account());
    return save();
  }

  wire::Frame remove(const std::string& name) {
    Seat* const seat = player_named(name);
    if (seat == nullptr) return no_such_player();
    if (seat == &founder_)
      return refusal_reply(v1::Refusal::NOT_ALLOWED, "Nobody can remove the world's founder.");
    if (wire::Frame refusal = is_deputy(options_, seat->account()) ? check_is_founder() : nullptr)
      return refusal;
    if (is_last_person(state_, *seat)) {
      return refusal_reply(v1::Refusal::NOT_ALLOWED,
                           "That would end the game, since nobody else has a hero. Start a new "
                           "hero first.");
    }

    spdlog::info("{} removes {} from world {}", sender_.name(), seat->name(), world_.name);
    options_.add_removed(seat->account());
    erase_account(*options_.mutable_deputies(), seat->account());
    if (options_.kind() == v1::Charter::PRIVATE && !seat->is_companion())
      options_.set_invite(random_invite(world_.context.runtime));
    state_.set_options(options_);
    if (!seat->has_finished()) take_hero_away(*seat);
    world_.connections.disconnect_removed_player(*seat, world_.name);
    return nullptr;
  }

  void take_hero_away(const Seat& seat) {
    state_.apply(game::Suspend{seat.hero()}, now());
    if (seat.is_companion()) return state_.apply(game::Retire{seat.hero(), true}, now());
    std::vector<game::CreatureId> suspended;  // Oldest first.
    for (const std::string& account : options_.removed()) {
      const auto found = state_.seats().find(account);
      if (found != state_.seats().end() && found->second.is_suspended())
        suspended.push_back(found->second.hero());
    }
    if (suspended.size() > max_suspended_heroes)
      state_.apply(game::Retire{suspended.front(), true}, now());
  }

  wire::Frame readmit(const std::string& name) {
    const std::vector<std::string> accounts = readmittable_accounts(state_);
    const auto account = std::ranges::find(accounts, fold_name(name), [&](const std::string& one) {
      return fold_name(name_in_world(state_, one));
    });
    if (account == accounts.end())
      return refusal_reply(v1::Refusal::NOT_FOUND, "Nobody of that name can be readmitted here.");
    const auto seat = state_.seats().find(*account);
    const bool has_hero = seat != state_.seats().end() && seat->second.is_suspended();
    if (wire::Frame refusal = has_hero ? check_room(world_, *account) : nullptr) return refusal;

    erase_account(*options_.mutable_removed(), *account);
    if (has_hero) state_.apply(game::Reinstate{seat->second.hero()}, now());
    return save();
  }

  LoadedWorld& world_;
  WorldWithSeats& state_;
  const Seat& sender_;
  const Seat& founder_;
  v1::WorldOptions options_;
};

}  // namespace

void govern(LoadedWorld& world, Seat& sender, const v1::Govern& request) {
  WorldWithSeats& state = *world.state;
  if (!is_governor(state, sender.account())) {
    return sender.player()->send(
        refusal_reply(v1::Refusal::NOT_ALLOWED,
                      fmt::format("That is for {} to decide.", names_of_governors(state))));
  }
  if (const wire::Frame refusal = Decision(world, sender).carry_out(request))
    return sender.player()->send(refusal);
  announce_charter(state, world.context.settings);
  sender.send_to_player(done_reply());
}

void remove_deleted_account(LoadedWorld& world, Seat& seat) {
  WorldWithSeats& state = *world.state;
  v1::WorldOptions options = state.options();
  if (std::ranges::find(options.deleted(), seat.account()) != options.deleted().end()) return;
  options.add_deleted(seat.account());
  if (!is_removed(options, seat.account())) options.add_removed(seat.account());
  erase_account(*options.mutable_deputies(), seat.account());
  state.set_options(std::move(options));
  if (!seat.has_finished())
    state.apply(game::Retire{seat.hero(), true}, world.context.runtime.now());
  world.connections.disconnect_removed_player(seat, world.name);
  announce_charter(state, world.context.settings);
  world.remove_unauthorised_watchers();
}

}  // namespace warren::service
