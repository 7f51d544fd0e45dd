#include "terminal/main_loop.hpp"

#include <array>
#include <chrono>
#include <memory>

#include <poll.h>
#include <unistd.h>

#include "core/overloaded.hpp"
#include "draw/view_drawing.hpp"
#include "screens/lobby_screen.hpp"
#include "screens/pages.hpp"
#include "screens/play_screen.hpp"
#include "screens/watch_screen.hpp"
#include "terminal/terminal.hpp"

namespace warren {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int longest_poll_ms = 200;

class MainLoop {
 public:
  explicit MainLoop(Remote& remote) : remote_(remote) {}

  std::string run(const Next& first) {
    open(first);
    while (screen_) {
      // Keys come first, so that each is stamped with the update that was on show when it came.
      read_keys();
      read_messages();
      count_seconds();
      draw();
      wait();
    }
    return farewell_;
  }

 private:
  void open(const Next& next) {
    using Made = std::unique_ptr<Screen>;
    screen_ = std::visit(
        Overloaded{
            [&](const ToLobby& to) -> Made { return std::make_unique<LobbyScreen>(remote_, to); },
            [&](const ToPlay& to) -> Made { return std::make_unique<PlayScreen>(remote_, to); },
            [&](const ToWatch& to) -> Made { return std::make_unique<WatchScreen>(remote_, to); },
            [&](const Quit& quit) -> Made {
              farewell_ = quit.farewell;
              return nullptr;
            },
        },
        next);
  }

  void follow_screen() {
    const std::optional<Next> next = screen_->next();
    if (!next) return;
    open(*next);
    if (screen_ && remote_.is_connected()) screen_->connected();
  }

  [[nodiscard]] bool is_too_small() const {
    const Size size = terminal_.size();
    return size.columns < least_screen.columns || size.rows < least_screen.rows;
  }

  void read_keys() {
    while (screen_) {
      const auto key = terminal_.read_key();
      if (!key) return;
      // Nobody should move blind, but they may always leave.
      if (is_too_small() && key->text != keys::interrupt && key->text != "S") continue;
      screen_->press(*key);
      follow_screen();
    }
  }

  void read_messages() {
    if (!screen_) return;
    remote_.deliver([this](const v1::ServerMessage& message) {
      message.has_welcome() ? screen_->connected() : screen_->receive(message);
      follow_screen();
      return screen_ != nullptr;
    });
  }

  void count_seconds() {
    if (!screen_ || Clock::now() < next_second_) return;
    next_second_ = Clock::now() + std::chrono::seconds(1);
    screen_->second_passed();
    follow_screen();
  }

  void draw() const {
    if (!screen_) return;
    Canvas canvas(terminal_.size());
    is_too_small() ? draw_too_small(canvas) : screen_->draw(canvas);
    terminal_.show(canvas);
  }

  void wait() {
    if (!screen_) return;
    std::array<pollfd, 2> ready{{{STDIN_FILENO, POLLIN}, {remote_.descriptor(), POLLIN}}};
    ::poll(ready.data(), ready.size(), longest_poll_ms);
    if ((ready[0].revents & (POLLHUP | POLLERR | POLLNVAL)) != 0) open(Quit{});
  }

  Remote& remote_;
  Terminal terminal_;
  std::unique_ptr<Screen> screen_;
  std::string farewell_;
  Clock::time_point next_second_ = Clock::now() + std::chrono::seconds(1);
};

}  // namespace

std::string run_screens(Remote& remote, const Next& first) { return MainLoop(remote).run(first); }

}  // namespace warren
