#include "web/browser_screen.hpp"

#include <algorithm>

#include <google/protobuf/util/json_util.h>

#include "core/text.hpp"
#include "service/lobby/lobby.hpp"
#include "web/page_messages.hpp"
#include "wire/json.hpp"
#include "wire/send_rate.hpp"

namespace warren::web {
namespace {

using namespace std::chrono_literals;

// These limits bound the work that one browser can cause.
constexpr draw::Size max_page_size{160, 60};
constexpr int frames_per_drawing = 2;
constexpr auto drawing_interval = frames_per_drawing * client::Screen::frame_time;

}  // namespace

BrowserScreen::BrowserScreen(service::Lobby& lobby, service::AccountService& accounts,
                             std::string address, SendCallback send_update)
    : lobby_(lobby),
      accounts_(accounts),
      context_(lobby.context()),
      address_(std::move(address)),
      send_(std::move(send_update)),
      strand_(context_.runtime.make_strand()) {}

void BrowserScreen::start() {
  run([this] {
    strand_->set_timer(context_.runtime.now() + context_.settings.hello_wait,
                       [self = shared_from_this()] {
                         self->run([browser = self.get()] {
                           if (!browser->screen_)
                             browser->closing_text_ = "The page asked for nothing.";
                         });
                       });
  });
}

void BrowserScreen::on_input(std::string json) {
  run([this, json = std::move(json)] { handle_input(json); });
}

void BrowserScreen::on_sent() {
  strand_->post([self = shared_from_this()] { self->is_sending_ = false; });
  run([] {});
}

void BrowserScreen::close() {
  strand_->post([self = shared_from_this()] { self->stop(); });
}

// Runs `work` on the strand, and then redraws if need be. Every input, server message and timer
// goes through here.
void BrowserScreen::run(service::Task work) {
  strand_->post([this, self = shared_from_this(), work = std::move(work)] {
    if (is_closed_) return;
    const Instant now = context_.runtime.now();
    try {
      if (!closing_text_) work();
      if (screen_ && screen_->next() && !closing_text_) closing_text_ = "";
      if (screen_ && !closing_text_) advance_time(now);
      if (!is_sending_) draw(now);
    } catch (const std::exception& error) {
      closing_text_ = printable(error.what());
      if (!is_sending_) draw(now);
    }
    if (!is_closed_) schedule_timer();
  });
}

void BrowserScreen::handle_input(const std::string& json) {
  const Rate rate =
      wire::command_rate(context_.settings.commands_per_second, wire::server_burst_seconds);
  if (input_limiter_.try_acquire(rate, context_.runtime.now()) > Duration::zero())
    throw std::runtime_error("Keys came faster than this server takes them.");
  v1::PageInput input;
  if (!google::protobuf::util::JsonStringToMessage(json, &input).ok())
    throw std::runtime_error("The page and the server do not agree. Reload it.");
  if (input.has_size()) {
    size_ = {std::clamp(input.size().x(), draw::min_screen_size.columns, max_page_size.columns),
             std::clamp(input.size().y(), draw::min_screen_size.rows, max_page_size.rows)};
  }
  if (!screen_) open(input.open());
  if (const std::optional<client::Keystroke> key = key_named(input.key())) screen_->press(*key);
  if (const Point cell{input.click().x(), input.click().y()};
      input.has_click() && shown_ && shown_->contains(cell))
    screen_->press(
        {.click = client::Click{client::Click::Button::left, cell, shown_->at(cell).click_target}});
  is_stale_ = true;
}

void BrowserScreen::open(const v1::PageInput::Open& request) {
  screen_.emplace(*this, profile_,
                  client::ToWatch{.recording = request.recording(), .is_replay = request.replay()});
  client_ = InProcessClient::connect(
      lobby_, accounts_, address_, [weak = weak_from_this()](const wire::Frame& frame) {
        if (const auto self = weak.lock())
          self->run([browser = self.get(), frame] { browser->on_frame(frame); });
      });
  next_second_ = context_.runtime.now() + 1s;
}

void BrowserScreen::on_frame(const wire::Frame& frame) {
  v1::ServerMessage message;
  wire::decode_frame(frame, message);
  if (message.has_goodbye()) closing_text_ = message.goodbye().text();
  message.has_welcome() ? screen_->on_connected() : screen_->receive(message);
  is_stale_ = true;
}

// The deadlines are clamped first, so that no wait grows longer if the system clock is set back.
void BrowserScreen::advance_time(Instant now) {
  next_second_ = std::min(next_second_, now + 1s);
  next_frame_ = std::min(next_frame_, now + drawing_interval);
  next_drawing_ = std::min(next_drawing_, now + drawing_interval);
  if (screen_->is_animated() && now >= next_frame_) {
    for (int frame = 0; frame < frames_per_drawing; ++frame) screen_->on_frame();
    next_frame_ = now + drawing_interval;
    is_stale_ = true;
  }
  if (now < next_second_) return;
  screen_->on_second();
  next_second_ = now + 1s;
  is_stale_ = true;
}

void BrowserScreen::draw(Instant now) {
  v1::PageUpdate update;
  if (closing_text_) {
    update.set_farewell(*closing_text_);
    send_(wire::to_json(update), true);
    return stop();
  }
  if (!is_stale_ || now < next_drawing_) return;
  is_stale_ = false;
  next_drawing_ = now + drawing_interval;
  draw::Canvas canvas(size_, draw::LineCharset::unicode);
  screen_->draw(canvas);
  write_rows(canvas, shown_, update);
  shown_ = std::move(canvas);
  if (update.rows().empty()) return;
  update.set_recording(screen_->recording());
  update.set_focus(screen_->shown().view().self().value_or(Point{}).x);
  is_sending_ = true;
  send_(wire::to_json(update), false);
}

void BrowserScreen::schedule_timer() {
  if (!screen_ || closing_text_) return;
  Instant next = next_second_;
  if (screen_->is_animated()) next = std::min(next, next_frame_);
  if (is_stale_ && !is_sending_) next = std::min(next, next_drawing_);
  if (std::exchange(timer_expiry_, next) == next) return;
  strand_->set_timer(next, [self = shared_from_this()] {
    self->run([browser = self.get()] { browser->timer_expiry_.reset(); });
  });
}

void BrowserScreen::stop() {
  is_closed_ = true;
  strand_->set_timer(std::nullopt, {});
  if (client_) client_->disconnect();
  send_ = nullptr;
}

}  // namespace warren::web
