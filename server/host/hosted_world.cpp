#include "host/hosted_world.hpp"

#include <spdlog/spdlog.h>

#include "core/text.hpp"
#include "game/time/scheduler.hpp"
#include "host/replies.hpp"
#include "save/journal.hpp"

namespace warren {
namespace {

// The fallen stay in a world's state, so there must be an end to coming back.
constexpr std::size_t max_absent_heroes = 1'000;

std::string random_id(Machine& machine) {
  const Key key = machine.random_key();
  return to_hex(std::string(key.begin(), key.begin() + 16));
}

}  // namespace

HostedWorld::HostedWorld(const Host& host, const std::string& name, const std::string& seed,
                         Reporter report)
    : host_(host),
      strand_(host.machine.make_strand()),
      id_(random_id(host.machine)),
      seed_(seed),
      report_(std::move(report)),
      outgoing_(std::make_shared<Outgoing>(host.store, strand_, id_)) {
  const Seeds seeds =
      seed.empty() ? Seeds{host.machine.random_key(), host.machine.random_key()} : seeds_from(seed);
  world_ = found_world(host.content, name, seeds);
  outgoing_->record(founding_entry(name, seeds));
}

void HostedWorld::play(PlayRequest request, Task if_ended) {
  const Caller caller = request.caller;
  run(caller, [this, request = std::move(request), if_ended = std::move(if_ended)] {
    ended_ ? if_ended() : admit_player(request);
  });
}

void HostedWorld::watch(Caller caller, std::string account) {
  const auto outbox = caller.outbox;
  run(std::move(caller), [this, outbox, account = std::move(account)] {
    const auto seat = seats_.find(account);
    if (ended_ || seat == seats_.end()) {
      outgoing_->send(outbox, refusal(v1::Refusal::NOT_FOUND, "That game has just ended."));
      return;
    }
    seat->second.admit_watcher(outbox);
    attending_[outbox.get()] = &seat->second;
  });
}

void HostedWorld::command(Caller caller, v1::Command message) {
  const auto outbox = caller.outbox;
  run(std::move(caller), [this, outbox, message = std::move(message)] {
    const auto seat = attending_.find(outbox.get());
    if (seat != attending_.end() && seat->second->is_played_by(*outbox)) {
      receive(*seat->second, message);
    } else {
      outgoing_->send(outbox, refusal(v1::Refusal::NOT_PLAYING, "You are not playing a hero."));
    }
  });
}

void HostedWorld::leave(Caller caller, Absence why) {
  const auto outbox = caller.outbox;
  run(std::move(caller), [this, outbox, why] {
    const auto attendance = attending_.extract(outbox.get());
    if (attendance.empty()) return;
    Seat& seat = *attendance.mapped();
    const bool was_player = seat.is_played_by(*outbox);
    seat.remove(outbox);
    if (was_player && !world_.is_absent(seat.hero())) show(apply(StepOut{seat.hero(), why}));
  });
}

// Every message and timer takes this same way through the world.
void HostedWorld::run(Caller caller, Task work) {
  strand_->post(
      [this, self = shared_from_this(), caller = std::move(caller), work = std::move(work)] {
        try {
          work();
          if (!ended_) {
            do {
              play_queued_actions();
              take_a_step_of_each_journey();
              play_queued_actions();
            } while (step_out_an_idler());
            recover_relic();
            review_waits();
            report_presence();
          }
        } catch (const std::exception& error) {
          fail(caller, error);
        }
        outgoing_->then([receipt = caller.receipt] {});
        outgoing_->commit();
      });
}

// A bug stops the world that it is in, and no other.
void HostedWorld::fail(const Caller& caller, const std::exception& error) {
  spdlog::error("world {} stopped by a fault: {}", world_.name, error.what());
  const Frame last_words =
      goodbye(v1::Goodbye::WORLD_FAILED, "A fault in the server has stopped this world.");
  for (auto& [account, seat] : seats_) seat.dismiss_everybody(last_words, "its world failed");
  if (caller.outbox && !attending_.contains(caller.outbox.get())) {
    outgoing_->send(caller.outbox, last_words);
    outgoing_->then([outbox = caller.outbox] { outbox->close("its world failed"); });
  }
  attending_.clear();
  strand_->wake_at(std::nullopt, {});
  if (!std::exchange(ended_, true)) report_({});
}

void HostedWorld::admit_player(const PlayRequest& request) {
  const auto& [caller, account, play] = request;
  if (const Frame objection = objection_to(request)) {
    outgoing_->send(caller.outbox, objection);
    return;
  }
  const auto [place, is_new] = seats_.try_emplace(account.id, *outgoing_);
  Seat& seat = place->second;
  seat.dismiss_player();
  if (is_new || (seat.has_finished() && play.ticket().empty())) {
    const Events events = apply(Join{account.name, play.role()});
    seat.take_hero(events_of<Joined>(events).at(0).who.id, random_id(host_.machine));
    show(events);
    spdlog::info("{} joins world {}", account.name, world_.name);
  } else if (can_come_back(world_, seat.hero())) {
    bring_back(seat);
  }
  std::string note;
  if (!play.seed().empty() && play.seed() != seed_) {
    note = "This world already exists, so your seed was not used.";
  } else if (play.ticket().empty() && play.role() != seat.status().role) {
    note = fmt::format("You go on with the {} that you already have here.", seat.status().role);
  }
  seat.admit_player(caller.outbox, note, host_.machine.now());
  attending_[caller.outbox.get()] = &seat;
}

Frame HostedWorld::objection_to(const PlayRequest& request) const {
  const auto place = seats_.find(request.account.id);
  const Seat* const seat = place == seats_.end() ? nullptr : &place->second;
  if (!request.play.ticket().empty()) {
    if (seat != nullptr && seat->ticket() == request.play.ticket()) return nullptr;
    return refusal(v1::Refusal::NOT_FOUND, "Your hero is no longer in this world.");
  }
  if (seat != nullptr && !seat->has_finished()) return nullptr;
  if (std::ssize(world_.living_heroes()) < host_.settings.heroes_per_world &&
      world_.absent.size() < max_absent_heroes) {
    return nullptr;
  }
  return refusal(
      v1::Refusal::FULL,
      fmt::format("The world {} has no room for another hero. Choose another world.", world_.name));
}

void HostedWorld::report_presence() {
  std::vector<Presence> present;
  for (const auto& [account, seat] : seats_) {
    if (seat.has_finished()) continue;
    present.push_back({account, seat.status().name, seat.status().depth, seat.is_connected()});
  }
  if (present.empty()) {
    ended_ = true;
    spdlog::info("world {} ends: {}", world_.name,
                 world_.won ? "it is won" : "no hero is left alive");
    outgoing_->then([&store = host_.store, id = id_] { store.erase(id); });
  }
  if (ended_ || present != reported_) report_(present);
  reported_ = std::move(present);
}

}  // namespace warren
