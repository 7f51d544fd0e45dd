#include "terminal/main_loop.hpp"

#include <chrono>
#include <memory>

#include <fmt/core.h>

#include "connection/local_server.hpp"
#include "connection/own_server.hpp"
#include "connection/remote_server.hpp"
#include "draw/layout.hpp"
#include "draw/view_drawing.hpp"
#include "screens/open_screen.hpp"
#include "session/recovery_offer.hpp"
#include "terminal/terminal.hpp"

namespace warren::client {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr auto max_idle_wait = 200ms;
constexpr auto frame_time = Screen::frame_time;
constexpr const char* plain_warning =
    "TLS is off, so anybody on the way can read your game and steal your name.";

std::unique_ptr<RemoteServer> connect_to_local_server(const Address& listen,
                                                      bool opens_to_lan = false) {
  Destination server =
      ensure_local_server(listen, opens_to_lan ? LanAccess::open : LanAccess::closed);
  if (opens_to_lan && local_lan_access() == LanAccess::closed)
    server = restart_local_server(LanAccess::open, [] {});
  // The server will have stopped if the client was suspended for long.
  const auto relocate = [listen](const Destination& last, LanAccess access) {
    return find_local_server_again(listen, last, access);
  };
  return std::make_unique<RemoteServer>(server, RemoteServer::IfLost::reconnect,
                                        RemoteServer::Hooks{relocate});
}

class MainLoop {
 public:
  MainLoop(Profile& profile, std::unique_ptr<PollableServerLink> remote)
      : profile_(profile), server_(std::move(remote)), terminal_(profile.preferences) {}

  std::string run(const Navigation& first) {
    open(first);
    while (screen_) {
      // Keys are read first, so that each is stamped with the update that was on screen when it was
      // pressed.
      read_keys();
      read_messages();
      pass_time();
      if (!screen_) break;
      show();
      terminal_.wait(server_->descriptor(), screen_->is_animated() ? frame_time : max_idle_wait);
    }
    offer_recovery_code();
    return farewell_;
  }

 private:
  void open(const Navigation& next) {
    if (const auto* quit = std::get_if<Quit>(&next)) farewell_ = quit->farewell;
    screen_ = open_screen(next, *server_, profile_);
  }

  void offer_recovery_code() {
    if (!is_recovery_offer_due(*server_, profile_.state, name_)) return;
    mark_recovery_offered(profile_.state, server_->destination(), name_);
    farewell_ += (farewell_.empty() ? "" : "\n") + recovery_offer(server_->destination(), name_);
  }

  // The user's own server is remembered under its configured address, whichever port it has had to
  // take.
  void remember(const std::string& name) {
    name_ = name;
    Destination server = server_->destination();
    if (!server.credentials && server.address == last_own_address())
      server.address = connect_address_for(profile_.preferences.local);
    profile_.state.remember({server, name});
  }

  void follow_navigation() {
    const std::optional<Navigation> next = screen_->next();
    if (!next) return;
    screen_.reset();
    const PollableServerLink* const before = server_.get();
    if (const auto* other_server = std::get_if<ToServer>(&*next)) {
      open(lobby_on(*other_server));
    } else if (const auto* name = std::get_if<ToName>(&*next)) {
      open(lobby_under(name->transfer));
    } else {
      open(*next);
    }
    // A new server's Welcome will trigger on_connected().
    if (screen_ && server_.get() == before && server_->is_connected()) screen_->on_connected();
  }

  // Returns the other server's lobby or, if that cannot be reached, the current server's.
  ToLobby lobby_on(const ToServer& to) {
    if (server_->destination().credentials && !to.choice.world.empty() && is_here(to.destination))
      return {to.choice};
    try {
      switch_server(to);
    } catch (const std::runtime_error& error) {
      return {.problem = std::string("Sorry, ") + error.what()};
    }
    return {to.choice, to.destination.plain ? plain_warning : ""};
  }

  ToLobby lobby_under(const NameTransfer& transfer) {
    const auto& [destination, name, code] = transfer;
    try {
      if (!is_here(destination)) switch_server({destination});
      server_->log_in({name, code});
    } catch (const std::runtime_error& error) {
      return {.problem = std::string("That did not work: ") + error.what()};
    }
    return {
        {name},
        fmt::format("You can now play as {}. {}", name, destination.plain ? plain_warning : "")};
  }

  // A server without TLS has only its address to be known by, and a gateway's is on loopback.
  [[nodiscard]] bool is_here(const Destination& there) const {
    const Destination here = server_->destination();
    if (!here.plain) return server_->has_fingerprint(there.fingerprint);
    return there.plain && (here.credentials || here.address == there.address);
  }

  // Throws, and stays on the current server, if it cannot connect to the other.
  void switch_server(const ToServer& to) {
    // A gateway never switches server, or any visitor could make it connect wherever they liked.
    if (server_->destination().credentials)
      throw std::runtime_error("that is another server, and ssh reaches only this one.");
    draw::Canvas canvas = terminal_.blank();
    draw::draw_notice(canvas, fmt::format("Connecting to {}... Escape gives up.",
                                          to_string(to.destination.address)));
    terminal_.show(std::move(canvas));
    const auto is_cancelled = [this] {
      return std::ranges::any_of(terminal_.read_keys(), [](const Keystroke& key) {
        return key.text == keys::escape || key.text == keys::interrupt;
      });
    };
    server_ = to.is_own ? connect_to_local_server(profile_.preferences.local)
                        : std::make_unique<RemoteServer>(
                              to.destination, RemoteServer::IfLost::reconnect,
                              RemoteServer::Hooks{.is_cancelled = is_cancelled});
    name_.clear();
  }

  static bool is_too_small(draw::Size size) {
    return size.columns < draw::min_screen_size.columns || size.rows < draw::min_screen_size.rows;
  }

  void read_keys() {
    for (const Keystroke& key : terminal_.read_keys()) {
      if (!screen_) return;
      // While the window is too small to show the game, only the keys that leave it work.
      const bool leaves =
          key.text == keys::interrupt || profile_.preferences.bindings.verb_of(key) == Verb::save;
      if (is_window_too_small_ && !leaves) continue;
      screen_->press(is_window_too_small_ ? Keystroke{std::string(keys::interrupt)} : key);
      follow_navigation();
    }
  }

  void read_messages() {
    if (!screen_) return;
    server_->deliver([this](const v1::ServerMessage& message) {
      if (message.has_signed_in()) remember(message.signed_in().name());
      message.has_welcome() ? screen_->on_connected() : screen_->receive(message);
      follow_navigation();  // Only a key can switch server, so server_ is not replaced here.
      return screen_ != nullptr;
    });
  }

  void pass_time() {
    const Clock::time_point now = Clock::now();
    if (screen_ && now >= next_frame_) {
      // An animation that has just started is drawn once before it advances.
      if (std::exchange(was_animated_, screen_->is_animated())) screen_->on_frame();
      next_frame_ = was_animated_ ? now + frame_time : now;
    }
    if (!screen_ || now < next_second_) return;
    next_second_ = now + 1s;
    screen_->on_second();
    follow_navigation();
  }

  void show() {
    const TerminalRequests terminal_requests = screen_->take_terminal_requests();
    if (terminal_requests.redraw) terminal_.invalidate();
    draw::Canvas canvas = terminal_.blank();
    is_window_too_small_ = is_too_small(canvas.size());
    is_window_too_small_ ? draw::draw_too_small(canvas) : screen_->draw(canvas);
    terminal_.show(std::move(canvas));
    terminal_.capture_mouse(profile_.preferences.mouse && !screen_->frees_mouse());
    if (terminal_requests.ring_bell) Terminal::ring_bell();
    if (!terminal_requests.to_copy.empty()) terminal_.copy(terminal_requests.to_copy);
  }

  Profile& profile_;
  std::unique_ptr<PollableServerLink> server_;
  Terminal terminal_;
  std::unique_ptr<Screen> screen_;
  std::string name_;  // The name last signed in with on this server.
  std::string farewell_;
  bool is_window_too_small_ = false;
  bool was_animated_ = false;
  Clock::time_point next_frame_;
  Clock::time_point next_second_ = Clock::now() + 1s;
};

}  // namespace

// The connection is made before the terminal is taken over, so that a failure prints one plain line
// and a signal can interrupt the wait.
std::string run_screens(Profile& profile, const Destination& destination, const Navigation& first) {
  auto remote = std::make_unique<RemoteServer>(destination, RemoteServer::IfLost::reconnect);
  return MainLoop(profile, std::move(remote)).run(first);
}

std::string run_on_own_server(Profile& profile, bool opens_to_lan) {
  expect_terminal();
  auto remote = connect_to_local_server(profile.preferences.local, opens_to_lan);
  if (opens_to_lan && remote->lan_access() == LanAccess::not_ours &&
      remote->welcome().own_address().empty()) {
    throw std::runtime_error(
        "your server is running already, and `warren` did not start it. Stop it, and run this "
        "again. If deploy/quickstart started it, run `deploy/quickstart --lan` instead.");
  }
  return MainLoop(profile, std::move(remote)).run(ToLobby{});
}

std::string run_replay(Profile& profile, std::unique_ptr<RecordingSource> source) {
  const ToWatch first = source->start_screen();
  return MainLoop(profile, std::move(source)).run(first);
}

}  // namespace warren::client
