// The terminal client's watching screen, run in the server for one browser, which sends it keys
// and is sent its cells. Its methods may be called from anywhere.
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

class BrowserScreen : public client::ServerPort,
                      public std::enable_shared_from_this<BrowserScreen> {
 public:
  // It is given a PageUpdate as JSON, from anywhere, and not again until `note_sent`. So nothing
  // queues up for a slow browser: it next gets the screen as it is by then.
  using SendCallback = std::function<void(std::string json, bool is_last)>;

  BrowserScreen(service::Lobby& lobby, service::AccountService& accounts, std::string address,
                SendCallback show);

  // The page then has as long to say what it wants as a client has to say hello.
  void start();
  // A PageInput as JSON.
  void on_input(std::string json);
  void on_sent();
  // It must be called, and then nothing more is shown.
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
  void pass_time(Instant now);
  void draw(Instant now);
  void wake_when_needed();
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
  RateLimiter inputs_;
  std::optional<std::string> closing_text_;
  bool is_stale_ = false;  // What was last shown may be.
  bool is_sending_ = false;
  bool is_closed_ = false;
  Instant next_second_;
  Instant next_frame_;
  Instant next_drawing_;
  std::optional<Instant> timer_;
};

}  // namespace warren::web
