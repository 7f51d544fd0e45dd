#include "link/remote.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include <fmt/core.h>
#include <poll.h>

#include "core/text.hpp"
#include "wire/frames.hpp"
#include "wire/pace.hpp"

namespace warren {
namespace {

using namespace std::chrono_literals;

constexpr auto max_reconnecting_time = 10min;
constexpr int max_senseless_messages = 5;
constexpr std::uint32_t max_pace = 10'000'000;

// The link bounds this wait.
Link::News await_welcome(Link& link, const std::function<bool()>& is_given_up = {}) {
  Link::News news;
  while (news.messages.empty() && !news.end) {
    if (is_given_up && is_given_up())
      throw std::runtime_error("you stopped waiting for the server.");
    pollfd ready{.fd = link.descriptor(), .events = POLLIN};
    ::poll(&ready, 1, 50);
    news = link.take_news();
  }
  if (!news.messages.empty() && news.messages.front().has_welcome()) return news;
  throw std::runtime_error(news.messages.empty()
                               ? news.end.value_or(Link::End{}).reason
                               : printable(news.messages.front().goodbye().text()));
}

}  // namespace

Remote::Remote(const Destination& destination, IfLost if_lost, Hooks hooks)
    : destination_(destination),
      if_lost_(if_lost),
      hooks_(std::move(hooks)),
      keyring_(destination) {
  dial();
  Link::News news = await_welcome(*link_, hooks_.is_given_up);
  destination_.fingerprint = short_fingerprint(fingerprint_);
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

void Remote::deliver(const std::function<bool(const v1::ServerMessage&)>& take) {
  try {
    for (const v1::ServerMessage& message : receive()) {
      if (!take(message)) return;
    }
  } catch (const WireError& error) {
    note_loss({fmt::format("{} keeps sending what makes no sense: {}",
                           to_string(destination_.address), error.what()),
               ++senseless_messages_ < max_senseless_messages});
  }
}

void Remote::send(const v1::ClientMessage& message) {
  if (!connected_) return;
  // A tenth is left for heartbeats.
  const auto allowed =
      static_cast<int>(std::min(welcome_.commands_per_second(), max_pace)) / 10 * 9;
  if (allowed > 0) {
    const Rate rate = command_rate(allowed, client_burst_seconds);
    while (true) {
      const Duration wait = pace_.spend(rate, Instant::clock::now(), cost_of(message));
      if (wait == Duration::zero()) break;
      std::this_thread::sleep_for(wait);
    }
  }
  link_->send(message);
}

void Remote::sign_in(const std::string& name) {
  v1::ClientMessage message;
  message.mutable_sign_in()->set_name(name);
  message.mutable_sign_in()->set_key(keyring_.key_for(name));
  send(message);
}

void Remote::dial() {
  if (hooks_.before_dialling) hooks_.before_dialling();
  link_ = std::make_unique<Link>(destination_, [this](const Peer& peer) {
    keyring_.check(peer);
    fingerprint_ = peer.fingerprint;
  });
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
