// The terminal client's WatchScreen, run inside the server for one browser. The browser sends keys
// and clicks, and is sent the screen's cells. The public methods are thread-safe.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "draw/layout.hpp"
#include "warren/v1/page.pb.h"
#include "watching/watch_screen.hpp"
#include "web/in_process_client.hpp"

namespace warren::web {

class BrowserScreen : public client::ServerLink,
                      public std::enable_shared_from_this<BrowserScreen> {
 public:
  // Called on any thread with a PageUpdate as JSON, and not again until on_sent(). So nothing
  // queues up for a slow browser: its next update has the screen as it is by then.
  using SendCallback = std::function<void(std::string json, bool is_last)>;

  BrowserScreen(service::Lobby& lobby, service::AccountService& accounts, std::string address,
                SendCallback send_update);

  // Starts the timeout for the page's first message, which is as long as that for a client's Hello.
  void start();
  // Takes a PageInput as JSON.
  void on_input(std::string json);
  void on_sent();
  // The owner must call this. No update is sent afterwards.
  void close();

  [[nodiscard]] bool is_connected() const override { return true; }
  [[nodiscard]] const v1::Welcome& welcome() const override {
    return v1::Welcome::default_instance();
  }
  void send(const v1::ClientMessage& message) override { client_->submit(message); }
  void sign_in(const std::string& /*name*/) override {}
  [[nodiscard]] bool is_guest_only() const override { return true; }

 private:
  void run(service::Task work);
  void handle_input(const std::string& json);
  void open(const v1::PageInput::Open& request);
  void on_frame(const wire::Frame& frame);
  void advance_time(Instant now);
  void draw(Instant now);
  void schedule_timer();
  void stop();

  service::Lobby& lobby_;
  service::AccountService& accounts_;
  const service::ServerContext& context_;
  std::string address_;
  SendCallback send_;
  std::shared_ptr<service::Strand> strand_;
  std::shared_ptr<InProcessClient> client_;
  client::Profile profile_;
  std::optional<client::WatchScreen> screen_;
  draw::Size size_ = draw::min_screen_size;
  std::optional<draw::Canvas> shown_;
  RateLimiter input_limiter_;
  std::optional<std::string> closing_text_;
  bool is_stale_ = false;  // True if `shown_` may be out of date.
  bool is_sending_ = false;
  bool is_closed_ = false;
  Instant next_second_;
  Instant next_frame_;
  Instant next_drawing_;
  std::optional<Instant> timer_expiry_;
};

}  // namespace warren::web
