#include "link/remote.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>
#include <poll.h>

#include "core/text.hpp"

namespace warren {
namespace {

using namespace std::chrono_literals;

constexpr auto max_reconnecting_time = 10min;

// The link bounds this wait.
Link::News await_welcome(Link& link) {
  Link::News news;
  while (news.messages.empty() && !news.end) {
    pollfd ready{.fd = link.descriptor(), .events = POLLIN};
    ::poll(&ready, 1, -1);
    news = link.take_news();
  }
  if (!news.messages.empty() && news.messages.front().has_welcome()) return news;
  throw std::runtime_error(news.messages.empty()
                               ? news.end.value_or(Link::End{}).reason
                               : printable(news.messages.front().goodbye().text()));
}

}  // namespace

Remote::Remote(const Destination& destination, IfLost if_lost)
    : destination_(destination), if_lost_(if_lost), keyring_(destination) {
  dial();
  Link::News news = await_welcome(*link_);
  welcome_ = news.messages.front().welcome();
  early_ = std::move(news.messages);
  connected_ = true;
  if (news.end) note_loss(*news.end);
}

std::vector<v1::ServerMessage> Remote::receive() {
  if (!early_.empty()) return std::exchange(early_, {});
  if (!failure_.empty()) throw std::runtime_error(failure_);
  if (!link_ && Clock::now() >= next_try_) dial();
  if (!link_) return {};

  Link::News news = link_->take_news();
  if (!news.messages.empty() && news.messages.front().has_welcome()) {
    welcome_ = news.messages.front().welcome();
    connected_ = true;
  }
  if (news.end) note_loss(*news.end);
  return std::move(news.messages);
}

void Remote::send(const v1::ClientMessage& message) {
  if (connected_) link_->send(message);
}

void Remote::sign_in(const std::string& name) {
  v1::ClientMessage message;
  message.mutable_sign_in()->set_name(name);
  message.mutable_sign_in()->set_key(keyring_.key_for(name));
  send(message);
}

void Remote::dial() {
  link_ = std::make_unique<Link>(destination_, [this](const Peer& peer) { keyring_.check(peer); });
}

// The longer it has been, the longer the pause before the next try.
void Remote::note_loss(const Link::End& end) {
  const Clock::time_point now = Clock::now();
  link_.reset();
  if (std::exchange(connected_, false)) lost_at_ = now;
  next_try_ = now + std::clamp<Clock::duration>((now - lost_at_) / 2, 200ms, 3s);
  if (if_lost_ == IfLost::give_up || !end.worth_retrying ||
      now - lost_at_ > max_reconnecting_time) {
    failure_ = end.reason;
  }
}

std::string trust(const Address& address) {
  const Destination destination{address};
  std::string fingerprint;
  {
    Link link(destination, [&](const Peer& peer) { fingerprint = peer.fingerprint; });
    await_welcome(link);
  }
  const Keyring keyring(destination);
  const auto old = keyring.pin();
  keyring.replace_pin(fingerprint);
  return fmt::format("{} is {} trusted, with the fingerprint\n  {}", to_string(address),
                     old == fingerprint ? "already" : "now", fingerprint);
}

}  // namespace warren
