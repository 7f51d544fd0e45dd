#include "host/hosted_world.hpp"

#include <spdlog/spdlog.h>

#include "core/text.hpp"
#include "game/game.hpp"
#include "game/heroes/joining.hpp"
#include "game/perception/reasons.hpp"
#include "game/time/scheduler.hpp"
#include "host/replies.hpp"
#include "save/journal.hpp"
#include "wire/actions.hpp"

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
  const bool seed_is_late = !play.seed().empty() && play.seed() != seed_;
  seat.admit_player(caller.outbox,
                    seed_is_late ? "This world already exists, so your seed was not used." : "",
                    host_.machine.now());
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

void HostedWorld::receive(Seat& seat, const v1::Command& message) {
  CommandQueue& commands = seat.commands();
  const auto number = commands.admit(message.number());
  if (!number) return;
  seat.note_activity(host_.machine.now());
  seat.end_journey();

  if (seat.has_finished()) {
    commands.answer(*number, v1::Answer::DROPPED, "Your game is over.");
  } else if (can_come_back(world_, seat.hero())) {
    bring_back(seat);
    commands.answer(*number, v1::Answer::CAME_BACK);
  } else if (message.has_come_back()) {
    commands.answer(*number, v1::Answer::REFUSED, describe(Refusal::not_stepped_out));
  } else if (message.has_go_on()) {
    if (seat.waiting_since() && !seat.may_go_on(seat.seen_by(message))) {
      commands.answer(*number, v1::Answer::REFUSED, "Give your friends a moment more.");
    } else {
      attempt(seat, *number, GoOn{seat.hero()});
    }
  } else if (message.has_stop()) {
    commands.answer(*number, v1::Answer::DONE);
  } else if (message.has_rejoin() && seat.may_rejoin()) {
    attempt(seat, *number, Rejoin{seat.hero()});
  } else if (message.has_rejoin()) {
    commands.answer(*number, v1::Answer::REFUSED, describe(Refusal::not_left_behind));
  } else {
    enqueue(seat, *number, message);
  }
}

void HostedWorld::enqueue(Seat& seat, std::uint64_t number, const v1::Command& message) {
  if (auto action = read_action(message.action())) {
    seat.commands().push({number, seat.seen_by(message), ++arrivals_, std::move(*action)});
  } else if (auto journey = read_journey(message.journey())) {
    seat.commands().push({number, seat.seen_by(message), ++arrivals_, std::move(*journey)});
  } else {
    seat.commands().answer(number, v1::Answer::REFUSED,
                           "This server does not know that command, or it lacks a part.");
  }
}

void HostedWorld::bring_back(Seat& seat) {
  const std::optional<Instant> since = seat.absent_since();
  show(apply(Return{seat.hero()}));
  if (since && host_.machine.now() - *since > host_.settings.rejoin_wait) {
    seat.offer_rejoining(is_left_behind(world_, seat.hero()));
  }
}

void HostedWorld::attempt(Seat& seat, std::uint64_t number, const Command& command) {
  if (const auto why_not = check(world_, command)) {
    seat.commands().answer(number, v1::Answer::REFUSED, describe(*why_not));
    return;
  }
  show(apply(command));
  seat.offer_rejoining(false);
  seat.commands().answer(number, v1::Answer::DONE);
}

Events HostedWorld::apply(const Command& command) {
  Events events = execute(world_, command);
  outgoing_->record(journal_entry(command, world_));
  return events;
}

void HostedWorld::show(const Events& events) {
  const Instant now = host_.machine.now();
  for (auto& [account, seat] : seats_) seat.show(world_, events, now);
}

void HostedWorld::play_queued_actions() {
  while (Seat* const seat = next_to_act()) {
    const QueuedAction queued = seat->commands().pop();
    seat->end_journey();
    if (const auto* journey = std::get_if<Journey>(&queued.order)) {
      seat->begin_journey(queued.number, *journey);
    } else {
      attempt(*seat, queued.number, Act{seat->hero(), std::get<Action>(queued.order)});
    }
  }
}

// The next steps are a task of their own, which is posted once these are stored. So a key, a
// friend's move and any other world all get their turn in between.
void HostedWorld::take_a_step_of_each_journey() {
  if (is_storing_steps_) return;
  for (auto& [account, seat] : seats_) {
    const std::optional<Action> step = seat.next_step();
    if (!step) continue;
    const Command command = Act{seat.hero(), *step};
    if (const auto why_not = check(world_, command)) {
      seat.end_journey(describe(*why_not));
      continue;
    }
    seat.note_activity(host_.machine.now());
    seat.offer_rejoining(false);
    show(apply(command));
    is_storing_steps_ = true;
  }
  if (!is_storing_steps_) return;
  outgoing_->then([self = shared_from_this()] {
    self->run({}, [world = self.get()] { world->is_storing_steps_ = false; });
  });
}

// Clears the queues of what no longer counts. Of the heroes to move, it finds the one whose command
// arrived first.
Seat* HostedWorld::next_to_act() {
  Seat* first = nullptr;
  for (auto& [account, seat] : seats_) {
    CommandQueue& commands = seat.commands();
    if (seat.has_finished()) commands.drop_all("your game is over");
    commands.drop_overtaken();
    if (commands.front() == nullptr || seat.status().standing != Standing::to_move) continue;
    if (first == nullptr || commands.front()->arrival < first->commands().front()->arrival) {
      first = &seat;
    }
  }
  return first;
}

// One at a time, since the last idler left on a level is in nobody's way.
bool HostedWorld::step_out_an_idler() {
  for (auto& [account, seat] : seats_) {
    if (const auto deadline = idle_deadline(seat); deadline && *deadline <= host_.machine.now()) {
      show(apply(StepOut{seat.hero(), Absence::idle}));
      return true;
    }
  }
  return false;
}

std::optional<Instant> HostedWorld::idle_deadline(const Seat& seat) const {
  const auto since = seat.idle_since();
  if (!since || world_.levels.at(seat.status().depth).heroes.size() < 2) return std::nullopt;
  return *since + host_.settings.idle_wait;
}

std::optional<Instant> HostedWorld::relic_deadline(const Seat& seat) const {
  const auto since = seat.absent_since();
  if (!since || !withholds_relic(world_, seat.hero())) return std::nullopt;
  return *since + host_.settings.rejoin_wait;
}

void HostedWorld::recover_relic() {
  for (auto& [account, seat] : seats_) {
    if (const auto deadline = relic_deadline(seat); deadline && *deadline <= host_.machine.now()) {
      show(apply(Relinquish{seat.hero()}));
    }
  }
}

// Offers going on to those who have waited long enough, and sets the timer for the next deadline.
void HostedWorld::review_waits() {
  const Instant now = host_.machine.now();
  std::optional<Instant> next;
  const auto wake_by = [&](Instant deadline) {
    next = std::min(deadline, next.value_or(deadline));
  };
  for (auto& [account, seat] : seats_) {
    if (const auto deadline = idle_deadline(seat)) wake_by(*deadline);
    if (const auto deadline = relic_deadline(seat)) wake_by(*deadline);
    if (const auto since = seat.waiting_since()) {
      const Instant deadline = *since + host_.settings.go_on_wait;
      seat.offer_go_on(deadline <= now);
      if (deadline > now) wake_by(deadline);
    }
  }
  if (std::exchange(timer_, next) == next) return;
  strand_->wake_at(next, [weak = weak_from_this()] {
    if (const auto self = weak.lock()) self->run({}, [] {});
  });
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
