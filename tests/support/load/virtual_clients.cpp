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

// The result is valid until the next call. One message is reused, since clearing it is cheaper than
// making another.
const v1::ServerMessage& parsed(std::string_view payload) {
  thread_local v1::ServerMessage message;
  wire::decode_payload(payload, message);
  if (message.has_goodbye())
    throw std::runtime_error("the server said: " + message.goodbye().text());
  return message;
}

class Player : public VirtualClient {
 public:
  Player(std::string name, std::string world, PlayStyle style, unsigned number)
      : name_(std::move(name)), world_(std::move(world)), style_(style), number_(number) {}

  void on_connected() override {
    say(hello());
    v1::ClientMessage message;
    message.mutable_sign_in()->set_name(name_);
    message.mutable_sign_in()->set_key(std::string(wire::name_key_bytes, 'k'));
    say(message);
    ask_to_play();
  }

  void on_frame(std::string_view payload, LoadStats& stats) override {
    const v1::ServerMessage& message = parsed(payload);
    if (message.refusal().reason() == v1::Refusal::FULL && is_admitted()) {
      ++stats.turned_away;
      next_request_ = Clock::now() + std::chrono::seconds(5);
      return;
    }
    if (message.has_refusal())
      throw std::runtime_error(name_ + " was refused: " + message.refusal().text());
    if (message.has_playing()) {
      next_command_ = message.playing().next_command();
      chooser_ = make_move_chooser(style_, number_ + 100'003 * ++games_);
    }
    if (message.has_update()) on_update(message.update(), stats);
    if (message.has_answer()) on_answer(message.answer(), stats);
    if (has_ended() && pending_moves() == 0 && !is_between_games_) {
      ++stats.endings;
      ask_to_play();
    }
  }

  [[nodiscard]] bool is_waiting_for_party() const override {
    return standing_ == v1::Status::WAITING;
  }

  void move(Clock::time_point due, LoadStats& stats) override {
    if (next_request_ && *next_request_ <= due) ask_to_play();
    if (is_between_games_ || has_ended() || is_waiting_for_party()) return void(++stats.skipped);
    VirtualClient::move(due, stats);
    if (is_hasty() && pending_moves() > 1) send_move();
  }

 private:
  [[nodiscard]] bool has_ended() const {
    return standing_ == v1::Status::DEAD || standing_ == v1::Status::WON;
  }

  [[nodiscard]] bool is_hasty() const { return style_ == PlayStyle::hasty_walker; }

  void ask_to_play() {
    next_request_.reset();
    static constexpr std::array roles{"fighter", "ranger", "rogue", "wizard"};
    v1::ClientMessage message;
    message.mutable_play()->set_world(world_);
    message.mutable_play()->set_role(roles.at(number_ % roles.size()));
    say(message);
    is_between_games_ = true;
  }

  void on_update(const v1::Update& update, LoadStats& stats) {
    const v1::Status& status = update.diff().status();
    if (update.keyframe()) {
      mark_admitted();
      is_between_games_ = false;
    } else {
      ensure(update.number() == seen_ + 1, "an update was lost");
      stats.changes_of_level += status.has_depth() ? 1 : 0;
    }
    if (update.keyframe() || status.has_standing()) standing_ = status.standing();
    if (status.has_depth()) depth_ = status.depth();
    seen_ = update.number();
    ++stats.updates;
    chooser_->on_update(update);
  }

  void on_answer(const v1::Answer& answer, LoadStats& stats) {
    ensure(answer.command() == next_command_++, "an answer was out of order");
    const Clock::time_point due = pop_pending_move();
    if (answer.outcome() == v1::Answer::DONE && takes_time_) {
      stats.add_move(due);
      stats.depths += depth_;
    } else {
      ++stats.wasted;
    }
    if (answer.outcome() == v1::Answer::DROPPED) ++stats.dropped;
    if (answer.outcome() == v1::Answer::REFUSED) chooser_->on_refusal();
    if (is_hasty()) return;
    if (has_ended()) {
      stats.skipped += static_cast<std::int64_t>(pending_moves());
      clear_pending_moves();
    }
    if (pending_moves() > 0) send_move();
  }

  void send_move() override {
    v1::ClientMessage message;
    v1::Command& command = *message.mutable_command();
    command.set_number(next_command_ + (is_hasty() ? pending_moves() - 1 : 0));
    command.set_seen(seen_);
    wire::write_action(chooser_->choose(), *command.mutable_action());
    takes_time_ = !command.action().has_call();
    say(message);
  }

  std::string name_;
  std::string world_;
  PlayStyle style_;
  unsigned number_;
  unsigned games_ = 0;
  std::unique_ptr<MoveChooser> chooser_;
  std::uint64_t next_command_ = 1;
  std::uint64_t seen_ = 0;
  v1::Status::Standing standing_ = v1::Status::TO_MOVE;
  int depth_ = 1;
  bool is_between_games_ = true;
  bool takes_time_ = true;
  std::optional<Clock::time_point> next_request_;  // Set while it has been turned away.
};

// Watches one player. If the game ends or cannot be found, the watcher asks again when its next
// move falls due.
class Watcher : public VirtualClient {
 public:
  explicit Watcher(std::string player) : player_(std::move(player)) {}

  void on_connected() override {
    say(hello());
    ask_to_watch();
  }

  void on_frame(std::string_view payload, LoadStats& stats) override {
    const v1::ServerMessage& message = parsed(payload);
    const v1::Update& update = message.update();
    if (message.has_refusal() || update.keyframe()) mark_admitted();
    if (message.has_refusal() || update.diff().ending().is_last()) has_nothing_to_see_ = true;
    if (!message.has_update()) return;
    ensure(update.keyframe() || update.number() == seen_ + 1, "a watcher missed an update");
    seen_ = update.number();
    ++stats.updates;
  }

  void move(Clock::time_point /*due*/, LoadStats& /*stats*/) override {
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

// Sends a frame of the same size as a move, and treats its echo as the answer.
class EchoCaller : public VirtualClient {
 public:
  void on_connected() override { say(hello()); }

  void on_frame(std::string_view payload, LoadStats& stats) override {
    mark_admitted();
    if (payload != command_.SerializeAsString()) return;
    stats.add_move(pop_pending_move());
    if (pending_moves() > 0) send_move();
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

void VirtualClient::move(Clock::time_point due, LoadStats& /*stats*/) {
  due_times_.push_back(due);
  if (due_times_.size() == 1) send_move();
}

Clock::time_point VirtualClient::pop_pending_move() {
  const Clock::time_point due = due_times_.at(0);
  due_times_.erase(due_times_.begin());
  return due;
}

void VirtualClient::keep_alive() {
  if (connection && !has_sent_) {
    v1::ClientMessage ping;
    ping.mutable_ping();
    say(ping);
  }
  has_sent_ = false;
}

void VirtualClient::hang_up() {
  connection.reset();
  due_times_.clear();
  is_admitted_ = false;
}

void VirtualClient::say(const google::protobuf::MessageLite& message) {
  connection->send(*wire::encode_frame(message));
  has_sent_ = true;
}

std::unique_ptr<VirtualClient> make_player(std::string name, std::string world, PlayStyle style,
                                           unsigned number) {
  return std::make_unique<Player>(std::move(name), std::move(world), style, number);
}

std::unique_ptr<VirtualClient> make_watcher(std::string player) {
  return std::make_unique<Watcher>(std::move(player));
}
std::unique_ptr<VirtualClient> make_echo_caller() { return std::make_unique<EchoCaller>(); }

}  // namespace warren::load
