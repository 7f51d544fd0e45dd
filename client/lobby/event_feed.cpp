#include "lobby/event_feed.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

namespace warren::client {
namespace {

constexpr int seconds_between_lists = 30;
constexpr int seconds_between_pages = 3;
constexpr std::int64_t last_clock_second = std::int64_t{1} << 40;  // So that no sum overflows.

}  // namespace

void EventFeed::refresh() {
  ask_for_list();
  ask_for_open_event();
}

void EventFeed::on_second() {
  ++now_;
  if (++seconds_ % seconds_between_pages != 0) return;
  ask_for_open_event();
  if (seconds_ % seconds_between_lists == 0 || has_phase_changed()) ask_for_list();
}

void EventFeed::ask_for_older() {
  v1::ListEvents request;
  request.set_older(older_token());
  requests_.ask(&v1::ClientMessage::mutable_list_events, request,
                [this, request](const v1::ServerMessage& reply) {
                  problem_ = reply.refusal().text();
                  if (reply.has_event_list() && request.older() == older_token())
                    older_.push_back(reply.event_list());
                });
}

std::shared_ptr<const EventFeed::OpenEvent> EventFeed::open(const std::string& key) {
  const auto event = std::make_shared<OpenEvent>(OpenEvent{key});
  open_ = event;
  ask_for_open_event();
  return event;
}

// An event that has just ended can be on the fresh first page and on an older one too.
std::vector<v1::Event> EventFeed::events() const {
  std::vector<v1::Event> events;
  std::set<std::string> keys;
  const auto add = [&](const v1::EventList& page) {
    for (const v1::Event& event : page.events()) {
      if (keys.insert(event.key()).second) events.push_back(event);
    }
  };
  if (list_) add(*list_);
  std::ranges::for_each(older_, add);
  return events;
}

void EventFeed::ask_for_list() {
  if (!is_supported_) return;
  requests_.poll(
      &v1::ClientMessage::mutable_list_events, {}, [this](const v1::ServerMessage& reply) {
        // Nothing can be wrong with an empty request, unless the server does not know it.
        is_supported_ =
            !reply.has_refusal() || reply.refusal().reason() != v1::Refusal::BAD_REQUEST;
        problem_ =
            is_supported_ ? reply.refusal().text() : "This server is too old to have events.";
        if (reply.has_refusal()) return;
        list_ = reply.event_list();
        set_clock(list_->now());
      });
}

void EventFeed::ask_for_open_event() {
  const std::shared_ptr<OpenEvent> event = open_.lock();
  if (!event || !event->is_polled) return;
  v1::GetEvent request;
  request.set_key(event->key);
  requests_.poll(&v1::ClientMessage::mutable_get_event, request,
                 [this, asked = open_](const v1::ServerMessage& reply) {
                   const std::shared_ptr<OpenEvent> shown = asked.lock();
                   if (!shown) return;
                   shown->problem = reply.refusal().text();
                   if (reply.has_refusal()) {
                     const v1::Refusal::Reason reason = reply.refusal().reason();
                     shown->is_polled =
                         reason == v1::Refusal::UNAVAILABLE || reason == v1::Refusal::TOO_FAST;
                     return;
                   }
                   shown->page = reply.event_page();
                   set_clock(shown->page->now());
                 });
}

// A second's difference is only rounding, and following it would make a countdown stutter.
void EventFeed::set_clock(std::int64_t server_now) {
  const std::int64_t now = std::clamp<std::int64_t>(server_now, 0, last_clock_second);
  if (std::abs(now - now_) > 1) now_ = now;
}

bool EventFeed::has_phase_changed() const {
  return list_ && std::ranges::any_of(list_->events(), [this](const v1::Event& event) {
           return (event.phase() == v1::Event::UPCOMING && event.starts() <= now_) ||
                  (event.phase() == v1::Event::RUNNING && event.ends() <= now_);
         });
}

std::string EventFeed::older_token() const {
  if (!older_.empty()) return older_.back().older();
  return list_ ? list_->older() : "";
}

}  // namespace warren::client
