#include "cli/pipe.hpp"

#include <array>
#include <iostream>
#include <optional>
#include <utility>

#include <fmt/core.h>
#include <google/protobuf/util/json_util.h>
#include <poll.h>
#include <unistd.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "session/refusals.hpp"
#include "wire/frames.hpp"
#include "wire/json.hpp"

namespace warren::client {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t max_line_bytes = 65'536;
// A command can wait a long time for a friend's move, so the wait for the last replies is limited.
constexpr std::chrono::seconds max_final_silence{10};

// Whether a message completes the reply to a request. The reply to Play ends with its keyframe, not
// with Playing. The reply to Watch ends with Watching, since a watcher's keyframe may be delayed by
// minutes.
bool is_last_of_a_reply(const v1::ServerMessage& message, bool is_watching) {
  if (message.has_update()) return message.update().keyframe() && !is_watching;
  if (message.has_left()) return message.left().text().empty();
  return message.has_answer() || message.has_refusal() || message.has_signed_in() ||
         message.has_game_list() || message.has_watching() || message.has_pong() ||
         message.has_key_list() || message.has_code() || message.has_done() ||
         message.has_overview() || message.has_lore() || message.has_score_list() ||
         message.has_index() || message.has_footage() || message.has_summary() ||
         message.has_inspection() || message.has_profile() || message.has_report() ||
         message.has_event_list() || message.has_event_page();
}

class Pipe {
 public:
  explicit Pipe(RemoteServer& remote) : remote_(remote) {}

  void sign_in(const std::string& name) {
    remote_.sign_in(name);
    is_signing_in_ = true;
    ++unanswered_;
  }

  void run() {
    while (true) {
      for (const v1::ServerMessage& message : remote_.receive()) print(message);
      send_whole_lines();
      if (input_ended_ && input_.empty() && unanswered_ == 0 && !watching_) break;
      if (input_ended_ && unanswered_ > 0 && Clock::now() - last_activity_ > max_final_silence) {
        throw std::runtime_error(fmt::format("{} requests were never answered", unanswered_));
      }
      wait_and_read();
    }
    if (bad_lines_ > 0) throw UsageError(fmt::format("lines not understood: {}", bad_lines_));
    if (name_.empty() && sign_in_refusal_)
      throw std::runtime_error("the sign-in was refused: " + *sign_in_refusal_);
  }

 private:
  void print(const v1::ServerMessage& message) {
    if (!(std::cout << printable(wire::to_json(message)) << '\n' << std::flush))
      throw std::runtime_error("cannot write the output");
    last_activity_ = Clock::now();
    if (message.has_signed_in()) name_ = message.signed_in().name();
    if (message.has_refusal() && std::exchange(is_signing_in_, false))
      sign_in_refusal_ = explain_refusal(message.refusal(), remote_, remote_.last_name_sent());
    const bool is_own_chat = message.has_chat() && message.chat().sender() == name_;
    if ((is_last_of_a_reply(message, watching_) || is_own_chat) && unanswered_ > 0) --unanswered_;
    if (message.has_watching()) watching_ = true;
    if (message.has_playing() || message.has_left()) watching_ = false;
  }

  void send_whole_lines() {
    while (unanswered_ < wire::max_unanswered_commands) {
      const auto end = input_.find('\n');
      if (end == std::string::npos) break;
      send(input_.substr(0, end));
      input_.erase(0, end + 1);
    }
  }

  void send(std::string line) {
    if (++line_number_ == 1) strip_byte_order_mark(line);
    if (line.find_first_not_of(" \t\r") == std::string::npos) return;
    v1::ClientMessage message;
    const auto status = google::protobuf::util::JsonStringToMessage(line, &message);
    if (status.ok()) {
      remote_.send(message);
      is_signing_in_ = is_signing_in_ || message.has_sign_in();
      ++unanswered_;
      last_activity_ = Clock::now();
    } else {
      const std::string cause(status.message());
      std::cerr << fmt::format("warren: line {}: {}\n", line_number_,
                               printable(cause.substr(0, cause.find('\n'))));
      ++bad_lines_;
    }
  }

  void wait_and_read() {
    const bool wants_input = !input_ended_ && unanswered_ < wire::max_unanswered_commands;
    std::array<pollfd, 2> ready{
        {{wants_input ? STDIN_FILENO : -1, POLLIN}, {remote_.descriptor(), POLLIN}}};
    if (::poll(ready.data(), ready.size(), 200) <= 0 || ready[0].revents == 0) return;
    if (input_.size() > max_line_bytes) {
      throw UsageError(fmt::format("line {} is over {} bytes", line_number_ + 1, max_line_bytes));
    }
    std::array<char, 4'096> chunk{};
    const auto size = ::read(STDIN_FILENO, chunk.data(), chunk.size());
    input_ended_ = size <= 0;
    input_ += input_ended_ ? std::string_view("\n") : std::string_view(chunk.data(), size);
  }

  RemoteServer& remote_;
  std::string name_;
  std::string input_;
  bool is_signing_in_ = false;
  std::optional<std::string> sign_in_refusal_;  // Reported only if no sign-in succeeds.
  bool input_ended_ = false;
  bool watching_ = false;
  std::size_t unanswered_ = 0;
  int line_number_ = 0;
  int bad_lines_ = 0;
  Clock::time_point last_activity_ = Clock::now();
};

}  // namespace

void run_pipe(RemoteServer& remote, const std::string& name) {
  Pipe pipe(remote);
  if (!name.empty()) pipe.sign_in(name);
  pipe.run();
}

}  // namespace warren::client
