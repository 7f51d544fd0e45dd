#include "service/sessions/session.hpp"

#include <utility>

#include <fmt/core.h>

#include "core/text.hpp"
#include "service/base/quotas.hpp"
#include "service/base/replies.hpp"
#include "service/lobby/event_pages.hpp"
#include "service/lobby/lobby.hpp"
#include "service/lobby/queries.hpp"
#include "service/sessions/play_request.hpp"
#include "wire/send_rate.hpp"

namespace warren::service {
namespace {

// Far beyond any game, and far below where counting on from it would wrap round.
constexpr std::uint64_t max_command_number = std::uint64_t{1} << 53;

// True if the message asks to change a stored account or a world's options.
bool asks_for_change(const v1::ClientMessage& message) {
  return message.has_usher() || message.has_govern() || message.has_note() ||
         message.has_set_password() || message.has_make_code() || message.has_revoke_key();
}

// These are all that a stranger may ask of a server that is only for its members.
bool is_open_to_strangers(const v1::ClientMessage& message) {
  return message.has_sign_in() || message.has_ping() || message.has_get_lore() ||
         message.has_leave();
}

bool carries_password(const v1::ClientMessage& message) {
  return message.sign_in().has_password() || !message.set_password().password().empty();
}

wire::Frame pong_reply() {
  v1::ServerMessage message;
  message.mutable_pong();
  return wire::encode_frame(message);
}

}  // namespace

Session::Session(Lobby& lobby, AccountService& accounts, std::shared_ptr<Outbox> outbox,
                 std::string address, ProxyInfo proxy, ConnectionInfo connection)
    : lobby_(lobby),
      accounts_(accounts),
      context_(lobby.context()),
      client_(context_, accounts, std::move(outbox), std::move(address), std::move(proxy)),
      connection_(std::move(connection)),
      last_request_(context_.runtime.now()) {}

void Session::receive(const v1::ClientMessage& message, const RequestGuard& guard) {
  if (has_ended_) return;
  if (!has_greeted_) return greet(message);
  if (client_.world() != nullptr && client_.world()->has_failed())
    client_.leave_world(game::StepOutReason::lost_contact);
  if (enforce_limits(message)) route(message, {client_.outbox(), guard});
}

void Session::close() { client_.on_disconnected(); }

// Commands normally go one at a time, so that clients take turns. But each would then wait its own
// turn at an overloaded server, be it this one or the one behind a relay, and keys that are typed
// ahead would pile up. Together they also cost far less to drop. A command without `seen` is never
// dropped, so it must wait its turn, or its sender would get many moves to each of the others'.
bool Session::may_pipeline(const v1::ClientMessage& message) const {
  if (client_.world() == nullptr || pipeline_.length() >= wire::max_unanswered_commands)
    return false;
  if (message.has_ping()) return !pipeline_.is_empty();
  if (!message.has_command()) return false;
  return client_.world()->is_remote() ||
         (message.command().has_seen() && context_.runtime.is_overloaded());
}

void Session::greet(const v1::ClientMessage& message) {
  if (!message.has_hello())
    return end(v1::Goodbye::BAD_FRAME, "The first message must be a hello.");
  if (const std::uint32_t version = message.hello().protocol_version();
      version != wire::protocol_version) {
    return end(
        v1::Goodbye::WRONG_VERSION,
        fmt::format(
            "The client speaks protocol version {}, and the server version {}. Update the {}.",
            version, wire::protocol_version,
            version < wire::protocol_version ? "client" : "server"));
  }
  if (!client_.proxy().is_relayed) {
    const std::string ban = context_.connections.add(client_.outbox(), client_.address());
    if (!ban.empty()) return end(v1::Goodbye::BANNED, ban);
  }
  has_greeted_ = true;
  client_.outbox()->send(welcome_reply(context_, client_, connection_));
}

// A flood is ended rather than answered, since each answer would cost as much as obeying. Nothing
// is lost by that: the client can send again what was not answered.
bool Session::enforce_limits(const v1::ClientMessage& message) {
  const settings::Settings& settings = context_.settings;
  const Instant now = context_.runtime.now();
  if (!message.has_ping() || client_.world() != nullptr) last_request_ = now;

  const int limit = settings.commands_per_second;
  const Rate rate = wire::command_rate(limit, wire::server_burst_seconds);
  if (!client_.proxy().is_relayed &&
      command_rate_.try_acquire(rate, now, wire::cost_of(message)) > Duration::zero()) {
    end(v1::Goodbye::TOO_FAST,
        fmt::format("This server takes {} commands a second at most.", limit));
  } else if (now - last_request_ >= settings.lobby_wait) {
    end(v1::Goodbye::IDLE, fmt::format("This connection has done nothing for {}.",
                                       duration_text(settings.lobby_wait)));
  }
  return !has_ended_;
}

void Session::route(const v1::ClientMessage& message, const Caller& caller) {
  if (!connection_.allows_passwords && carries_password(message)) {
    return refuse(v1::Refusal::NOT_ALLOWED,
                  "This page has no HTTPS, so others on the network could read a password. Use a "
                  "code instead.");
  }
  if (!client_.identity() && !is_open_to_strangers(message) && context_.settings.members_only.get())
    return refuse(v1::Refusal::NOT_SIGNED_IN, members_only_notice);
  if (client_.identity() && !client_.proxy().is_relayed && asks_for_change(message)) {
    if (const wire::Frame refusal = context_.quotas.spend_change(
            client_.identity()->account, client_.address(), context_.runtime.now()))
      return caller.outbox->send(refusal);
  }
  switch (message.kind_case()) {
    case v1::ClientMessage::kCommand: return route_command(message.command(), caller);
    case v1::ClientMessage::kPing: return reply(pong_reply());
    case v1::ClientMessage::kSignIn: return client_.sign_in(caller, message.sign_in());
    case v1::ClientMessage::kListKeys:
    case v1::ClientMessage::kRevokeKey:
    case v1::ClientMessage::kSetPassword:
    case v1::ClientMessage::kMakeCode: return route_account_request(message, caller);
    case v1::ClientMessage::kSay:
    case v1::ClientMessage::kBeckon:
    case v1::ClientMessage::kSurvey:
    case v1::ClientMessage::kNote:
    case v1::ClientMessage::kInspect:
    case v1::ClientMessage::kUsher:
    case v1::ClientMessage::kGovern: return route_party_request(message, caller);
    case v1::ClientMessage::kGetLore:
      return client_.world() != nullptr ? client_.world()->send_request(caller, message)
                                        : caller.outbox->send(context_.rulesets.current().lore);
    case v1::ClientMessage::kListScores:
    case v1::ClientMessage::kListGames:
    case v1::ClientMessage::kGetIndex:
    case v1::ClientMessage::kGetFootage:
    case v1::ClientMessage::kGetProfile:
    case v1::ClientMessage::kGetReport:
    case v1::ClientMessage::kGetSummary: return answer_query(lobby_, client_, caller, message);
    case v1::ClientMessage::kListEvents:
    case v1::ClientMessage::kGetEvent: return answer_event_query(lobby_, client_, caller, message);
    case v1::ClientMessage::kPlay: return route_play(message.play(), caller);
    case v1::ClientMessage::kWatch: return lobby_.watch(client_, caller, message.watch());
    case v1::ClientMessage::kLeave: return Lobby::return_to_lobby(client_, caller);
    case v1::ClientMessage::kHello:
      return refuse(v1::Refusal::BAD_REQUEST, "Hello has been said already.");
    case v1::ClientMessage::KIND_NOT_SET: break;
  }
  refuse(v1::Refusal::BAD_REQUEST, unknown_request_notice);
}

void Session::route_command(const v1::Command& command, const Caller& caller) {
  if (client_.world() == nullptr) return reply(not_playing_reply());
  if (command.number() > max_command_number)
    return refuse(v1::Refusal::BAD_REQUEST, "A command's number is 2^53 at most.");
  client_.world()->command(caller, command);
}

void Session::route_account_request(const v1::ClientMessage& message, const Caller& caller) {
  if (!client_.identity()) return refuse(v1::Refusal::NOT_SIGNED_IN, "Sign in first.");
  const Identity& who = *client_.identity();
  if (message.has_list_keys()) accounts_.list_keys(caller, who);
  if (message.has_revoke_key()) accounts_.revoke_key(caller, who, message.revoke_key().id());
  if (message.has_set_password())
    accounts_.set_password(caller, who, client_.address(), message.set_password().password());
  if (message.has_make_code()) accounts_.make_code(caller, who);
}

void Session::route_party_request(const v1::ClientMessage& message, const Caller& caller) {
  if (client_.world() == nullptr) return caller.outbox->send(not_playing_reply());
  if (client_.identity() && (message.has_say() || message.has_note() || message.has_beckon())) {
    const std::string mute = context_.connections.sanctions()->mute_on(
        client_.identity()->folded_name(), context_.runtime.now());
    if (!mute.empty()) return refuse(v1::Refusal::NOT_ALLOWED, mute);
  }
  client_.world()->send_request(caller, message);
}

void Session::route_play(v1::Play request, const Caller& caller) {
  if (!client_.identity()) return refuse(v1::Refusal::NOT_SIGNED_IN, "Sign in before you play.");
  if (const wire::Frame refusal = check_play_request(context_.rulesets.current().content, request))
    return caller.outbox->send(refusal);
  normalise_play_request(request, context_.runtime.now());
  lobby_.play(client_, caller, request);
}

// No reply overtakes the answer to an earlier command. A relay counts on that for its pings.
void Session::reply(wire::Frame frame) {
  pipeline_.when_handled(
      [outbox = client_.outbox(), frame = std::move(frame)] { outbox->send(frame); });
}

void Session::refuse(v1::Refusal::Reason reason, const std::string& text) {
  reply(refusal_reply(reason, text));
}

void Session::end(v1::Goodbye::Reason reason, const std::string& text) {
  has_ended_ = true;
  pipeline_.when_handled(
      [outbox = client_.outbox(), reason, text] { disconnect(*outbox, reason, text); });
}

}  // namespace warren::service
