#include "support/load/virtual_clients.hpp"

#include <array>
#include <utility>

#include "core/errors.hpp"
#include "warren/v1/wire.pb.h"
#include "wire/actions.hpp"

namespace warren::load {
namespace {

v1::ClientMessage hello() {
  v1::ClientMessage message;
  message.mutable_hello()->set_protocol_version(wire::protocol_version);
  return message;
}

// One message serves all, since clearing it is cheaper than making another.
const v1::ServerMessage& parsed(std::string_view payload) {
  thread_local v1::ServerMessage message;
  wire::decode_payload(payload, message);
  if (message.has_goodbye())
    throw std::runtime_error("the server said: " + message.goodbye().text());
  return message;
}

class Player : public VirtualClient {
 public:
  Player(std::string name, std::string world, PlayStyle wits, unsigned number)
      : name_(std::move(name)), world_(std::move(world)), wits_(wits), number_(number) {}

  void greet() override {
    say(hello());
    v1::ClientMessage message;
    message.mutable_sign_in()->set_name(name_);
    message.mutable_sign_in()->set_key(std::string(wire::name_key_bytes, 'k'));
    say(message);
    ask_to_play();
  }

  void hear(std::string_view payload, LoadStats& tally) override {
    const v1::ServerMessage& message = parsed(payload);
    if (message.has_refusal())
      throw std::runtime_error(name_ + " was refused: " + message.refusal().text());
    if (message.has_playing()) {
      next_command_ = message.playing().next_command();
      mind_ = make_mind(wits_, number_ + 100'003 * ++games_);
    }
    if (message.has_update()) see(message.update(), tally);
    if (message.has_answer()) take(message.answer(), tally);
    if (has_ended() && moves_owed() == 0 && !is_between_games_) {
      ++tally.endings;
      ask_to_play();
    }
  }

  [[nodiscard]] bool is_held_up() const override { return standing_ == v1::Status::WAITING; }

  void move(Clock::time_point due, LoadStats& tally) override {
    if (is_between_games_ || has_ended() || is_held_up()) return void(++tally.skipped);
    VirtualClient::move(due, tally);
  }

 private:
  [[nodiscard]] bool has_ended() const {
    return standing_ == v1::Status::DEAD || standing_ == v1::Status::WON;
  }

  void ask_to_play() {
    static constexpr std::array roles{"fighter", "ranger", "rogue", "wizard"};
    v1::ClientMessage message;
    message.mutable_play()->set_world(world_);
    message.mutable_play()->set_role(roles.at(number_ % roles.size()));
    say(message);
    is_between_games_ = true;
  }

  void see(const v1::Update& update, LoadStats& tally) {
    const v1::Status& status = update.diff().status();
    if (update.keyframe()) {
      note_arrival();
      is_between_games_ = false;
    } else {
      ensure(update.number() == seen_ + 1, "an update was lost");
      tally.changes_of_level += status.has_depth() ? 1 : 0;
    }
    if (update.keyframe() || status.has_standing()) standing_ = status.standing();
    if (status.has_depth()) depth_ = status.depth();
    seen_ = update.number();
    ++tally.updates;
    mind_->see(update);
  }

  void take(const v1::Answer& answer, LoadStats& tally) {
    ensure(answer.command() == next_command_++, "an answer was out of order");
    const Clock::time_point due = settle_move();
    if (answer.outcome() == v1::Answer::DONE && takes_time_) {
      tally.add_move(due);
      tally.depths += depth_;
    } else {
      ++tally.wasted;
    }
    if (answer.outcome() == v1::Answer::REFUSED) mind_->take_refusal();
    if (has_ended()) {
      tally.skipped += static_cast<std::int64_t>(moves_owed());
      forget_moves();
    }
    if (moves_owed() > 0) send_move();
  }

  void send_move() override {
    v1::ClientMessage message;
    v1::Command& command = *message.mutable_command();
    command.set_number(next_command_);
    command.set_seen(seen_);
    wire::write_action(mind_->choose(), *command.mutable_action());
    takes_time_ = !command.action().has_call();
    say(message);
  }

  std::string name_;
  std::string world_;
  PlayStyle wits_;
  unsigned number_;
  unsigned games_ = 0;
  std::unique_ptr<MoveChooser> mind_;
  std::uint64_t next_command_ = 1;
  std::uint64_t seen_ = 0;
  v1::Status::Standing standing_ = v1::Status::TO_MOVE;
  int depth_ = 1;
  bool is_between_games_ = true;
  bool takes_time_ = true;
};

// When the game ends or cannot be found, it asks again at its next move.
class Watcher : public VirtualClient {
 public:
  explicit Watcher(std::string player) : player_(std::move(player)) {}

  void greet() override {
    say(hello());
    ask_to_watch();
  }

  void hear(std::string_view payload, LoadStats& tally) override {
    const v1::ServerMessage& message = parsed(payload);
    const v1::Update& update = message.update();
    if (message.has_refusal() || update.keyframe()) note_arrival();
    if (message.has_refusal() || update.diff().ending().is_last()) has_nothing_to_see_ = true;
    if (!message.has_update()) return;
    ensure(update.keyframe() || update.number() == seen_ + 1, "a watcher missed an update");
    seen_ = update.number();
    ++tally.updates;
  }

  void move(Clock::time_point /*due*/, LoadStats& /*tally*/) override {
    if (has_nothing_to_see_) ask_to_watch();
  }

 private:
  void ask_to_watch() {
    v1::ClientMessage message;
    message.mutable_watch()->set_player(player_);
    say(message);
    has_nothing_to_see_ = false;
  }

  std::string player_;
  std::uint64_t seen_ = 0;
  bool has_nothing_to_see_ = false;
};

// It sends a frame as long as a move, and takes its echo for the answer.
class EchoCaller : public VirtualClient {
 public:
  void greet() override { say(hello()); }

  void hear(std::string_view payload, LoadStats& tally) override {
    note_arrival();
    if (payload != command_.SerializeAsString()) return;
    tally.add_move(settle_move());
    if (moves_owed() > 0) send_move();
  }

 private:
  void send_move() override {
    v1::Command& command = *command_.mutable_command();
    command.set_number(command.number() + 1);
    command.set_seen(command.number());
    command.mutable_action()->set_move(v1::E);
    say(command_);
  }

  v1::ClientMessage command_;
};

}  // namespace

void VirtualClient::move(Clock::time_point due, LoadStats& /*tally*/) {
  owed_.push_back(due);
  if (owed_.size() == 1) send_move();
}

Clock::time_point VirtualClient::settle_move() {
  const Clock::time_point due = owed_.at(0);
  owed_.erase(owed_.begin());
  return due;
}

void VirtualClient::keep_alive() {
  if (line && !has_spoken_) {
    v1::ClientMessage ping;
    ping.mutable_ping();
    say(ping);
  }
  has_spoken_ = false;
}

void VirtualClient::hang_up() {
  line.reset();
  owed_.clear();
  has_arrived_ = false;
}

void VirtualClient::say(const google::protobuf::MessageLite& message) {
  line->send(*wire::encode_frame(message));
  has_spoken_ = true;
}

std::unique_ptr<VirtualClient> make_player(std::string name, std::string world, PlayStyle wits,
                                           unsigned number) {
  return std::make_unique<Player>(std::move(name), std::move(world), wits, number);
}

std::unique_ptr<VirtualClient> make_watcher(std::string player) {
  return std::make_unique<Watcher>(std::move(player));
}
std::unique_ptr<VirtualClient> make_echo_caller() { return std::make_unique<EchoCaller>(); }

}  // namespace warren::load
