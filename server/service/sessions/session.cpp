#include "service/sessions/session.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "service/accounts/account_service.hpp"
#include "service/base/daily.hpp"
#include "service/base/quotas.hpp"
#include "service/base/replies.hpp"
#include "service/history/recording_requests.hpp"
#include "service/history/reports.hpp"
#include "service/lobby/lobby.hpp"
#include "service/seats/charter.hpp"
#include "wire/send_rate.hpp"

namespace warren::service {
namespace {

using Pursuit = ConnectionRegistry::Activity;

constexpr std::size_t max_seed_bytes = 100;
constexpr std::chrono::seconds try_check_interval{5};
// Far beyond any game, and far below where counting on from it would wrap round.
constexpr std::uint64_t max_command_number = std::uint64_t{1} << 53;

// Whether it asks to change what is stored of an account or of a world's customs.
bool asks_for_change(const v1::ClientMessage& message) {
  return message.has_usher() || message.has_govern() || message.has_note() ||
         message.has_set_password() || message.has_make_code() || message.has_revoke_key();
}

// A refusal, or null if the request makes sense.
wire::Frame problem_with(const v1::Play& play) {
  const auto bad_request = [](const std::string& text) {
    return refusal_reply(v1::Refusal::BAD_REQUEST, text);
  };
  const bool needs_no_name =
      play.world().empty() ? play.has_kind() : day_of_world(play.world()).has_value();
  if (const auto problem = name_problem(play.world()); problem && !needs_no_name)
    return refusal_reply(v1::Refusal::BAD_NAME, "That cannot name a world. " + *problem);
  if (play.seed().size() > max_seed_bytes)
    return bad_request(fmt::format("A seed is {} bytes at most.", max_seed_bytes));
  if (!v1::Charter::Kind_IsValid(play.kind()))
    return bad_request("There is no such kind of world.");
  if (play.kind() == v1::Charter::DAILY && !(play.world().empty() && play.seed().empty()))
    return bad_request("Today's dungeon has its own name and seed.");
  if (!play.invite().empty() && !could_be_invite(play.invite()))
    return bad_request("An invite's code is 12 letters and digits.");
  return nullptr;
}

wire::Frame welcome(const ServerContext& context, const std::string& visitor,
                    const std::string& proof) {
  v1::ServerMessage message;
  v1::Welcome& welcome = *message.mutable_welcome();
  welcome.set_protocol_version(wire::protocol_version);
  welcome.set_server_version(WARREN_VERSION);
  welcome.set_heartbeat_ms(
      static_cast<std::uint32_t>(std::chrono::milliseconds(context.settings.heartbeat).count()));
  welcome.set_commands_per_second(context.settings.commands_per_second);
  if (const auto& address = context.settings.public_address)
    welcome.set_public_address(to_string(*address));
  if (const auto& address = context.settings.ssh_address)
    welcome.set_ssh_address(to_string(*address));
  welcome.set_proof(proof);
  // The shape of the host's network is nobody else's business.
  if (context.own_address && is_loopback({visitor}))
    welcome.set_own_address(to_string(*context.own_address));
  for (const auto& [key, role] : context.rulesets.current().content.roles) {
    welcome.add_roles(key);
    welcome.add_role_descriptions(role.about);
  }
  return wire::encode_frame(message);
}

}  // namespace

Session::Session(Lobby& lobby, AccountService& accounts, std::shared_ptr<Outbox> outbox,
                 std::string address, ProxyInfo vouched)
    : lobby_(lobby),
      accounts_(accounts),
      context_(lobby.context()),
      outbox_(std::move(outbox)),
      address_(std::move(address)),
      vouched_(std::move(vouched)),
      last_request_(context_.runtime.now()) {
  if (!vouched_.account.empty()) identity_ = {vouched_.account, vouched_.name};
}

void Session::receive(const v1::ClientMessage& message, const RequestGuard& guard) {
  if (dismissed_) return;
  if (!greeted_) return greet(message);
  if (world_ && world_->has_failed()) leave_then(game::StepOutReason::lost_contact, [] {});
  if (keeps_to_limits(message)) route(message, {outbox_, guard});
}

// A flood is ended rather than answered, since each answer would cost as much as obeying. Nothing
// is lost by that: what was not answered can be sent again.
bool Session::keeps_to_limits(const v1::ClientMessage& message) {
  const settings::Settings& settings = context_.settings;
  const Instant now = context_.runtime.now();
  if (!message.has_ping() || world_) last_request_ = now;
  const int most = settings.commands_per_second;
  if (!vouched_.is_relayed &&
      commands_.try_acquire(wire::command_rate(most, wire::server_burst_seconds), now,
                            wire::cost_of(message)) > Duration::zero()) {
    dismiss(v1::Goodbye::TOO_FAST,
            fmt::format("This server takes {} commands a second at most.", most));
  } else if (now - last_request_ >= settings.lobby_wait) {
    dismiss(v1::Goodbye::IDLE, fmt::format("This connection has done nothing for {}.",
                                           duration_text(settings.lobby_wait)));
  }
  return !dismissed_;
}

void Session::route(const v1::ClientMessage& message, const Caller& caller) {
  if (identity_ && !vouched_.is_relayed && asks_for_change(message)) {
    if (const wire::Frame refusal =
            context_.quotas.spend_change(identity_->account, address_, context_.runtime.now()))
      return outbox_->send(refusal);
  }
  v1::ServerMessage reply;
  switch (message.kind_case()) {
    case v1::ClientMessage::kCommand:
      if (!world_) return refuse(v1::Refusal::NOT_PLAYING, "You are not playing a hero.");
      if (message.command().number() > max_command_number) {
        return refuse(v1::Refusal::BAD_REQUEST, "A command's number is 2^53 at most.");
      }
      return world_->command(caller, message.command());
    case v1::ClientMessage::kPing:
      reply.mutable_pong();
      return outbox_->send(wire::encode_frame(reply));
    case v1::ClientMessage::kSignIn: return sign_in(message.sign_in(), caller);
    case v1::ClientMessage::kListKeys:
    case v1::ClientMessage::kRevokeKey:
    case v1::ClientMessage::kSetPassword:
    case v1::ClientMessage::kMakeCode: return manage_account(message, caller);
    case v1::ClientMessage::kSay:
    case v1::ClientMessage::kBeckon:
    case v1::ClientMessage::kSurvey:
    case v1::ClientMessage::kNote:
    case v1::ClientMessage::kUsher:
    case v1::ClientMessage::kGovern: return speak(message, caller);
    case v1::ClientMessage::kGetLore:
      return world_ ? world_->send_request(caller, message)
                    : outbox_->send(context_.rulesets.current().lore);
    case v1::ClientMessage::kListScores:
    case v1::ClientMessage::kListGames:
    case v1::ClientMessage::kGetIndex:
    case v1::ClientMessage::kGetFootage:
    case v1::ClientMessage::kGetSummary:
      return as_viewer(caller, [this, message, caller](const Viewer& viewer) {
        report(message, caller, viewer);
      });
    case v1::ClientMessage::kPlay: return play(message.play(), caller);
    case v1::ClientMessage::kWatch: return watch(message.watch(), caller);
    case v1::ClientMessage::kLeave:
      reply.mutable_left();
      return leave_then(game::StepOutReason::chosen,
                        [caller, left = wire::encode_frame(reply)] { caller.outbox->send(left); });
    case v1::ClientMessage::kHello:
      return refuse(v1::Refusal::BAD_REQUEST, "Hello has been said already.");
    case v1::ClientMessage::KIND_NOT_SET: break;
  }
  refuse(v1::Refusal::BAD_REQUEST, unknown_request_notice);
}

void Session::close() {
  context_.connections.remove(outbox_);
  if (vouched_.is_relayed && world_)
    return std::exchange(world_, nullptr)->leave_with_grace({outbox_});
  leave_then(game::StepOutReason::lost_contact, [] {});
}

void Session::greet(const v1::ClientMessage& message) {
  const std::uint32_t version = message.hello().protocol_version();
  if (!message.has_hello()) {
    dismiss(v1::Goodbye::BAD_FRAME, "The first message must be a hello.");
  } else if (version != wire::protocol_version) {
    const std::string text = fmt::format(
        "The client speaks protocol version {}, and the server version {}. Update the {}.", version,
        wire::protocol_version, version < wire::protocol_version ? "client" : "server");
    dismiss(v1::Goodbye::WRONG_VERSION, text);
  } else if (const std::string ban =
                 vouched_.is_relayed ? "" : context_.connections.add(outbox_, address_);
             !ban.empty()) {
    dismiss(v1::Goodbye::BANNED, ban);
  } else {
    greeted_ = true;
    outbox_->send(welcome(context_, address_, vouched_.proof));
  }
}

void Session::sign_in(const v1::SignIn& request, const Caller& caller) {
  const Task ask = [this, full = SignInRequest{caller, address_, request, [this](Identity who) {
                                                 identity_ = std::move(who);
                                                 finished_day_.clear();
                                                 try_checked_at_.reset();
                                               }}] { accounts_.sign_in(full); };
  // A hero is never played under another name, where revoking their key would not reach.
  const bool changes_name = identity_ && identity_->folded_name() != fold_name(request.name());
  changes_name ? leave_then(game::StepOutReason::chosen, ask) : ask();
}

void Session::manage_account(const v1::ClientMessage& message, const Caller& caller) {
  if (!identity_) return refuse(v1::Refusal::NOT_SIGNED_IN, "Sign in first.");
  if (message.has_list_keys()) accounts_.list_keys(caller, *identity_);
  if (message.has_revoke_key()) accounts_.revoke_key(caller, *identity_, message.revoke_key().id());
  if (message.has_set_password())
    accounts_.set_password(caller, *identity_, address_, message.set_password().password());
  if (message.has_make_code()) accounts_.make_code(caller, *identity_);
}

void Session::play(v1::Play request, const Caller& caller) {
  if (!identity_) return refuse(v1::Refusal::NOT_SIGNED_IN, "Sign in before you play.");
  if (const wire::Frame problem = problem_with(request)) return outbox_->send(problem);
  request.set_role(fold_name(request.role()));
  const Admitted admitted = [this](std::shared_ptr<WorldHandle> world, const std::string& name) {
    if (!std::exchange(identity_->notice, {}).empty()) accounts_.clear_notice(*identity_);
    note_world(Pursuit::playing)(std::move(world), name);
  };
  leave_then(game::StepOutReason::chosen,
             [this, full = PlayRequest{caller, *identity_, address_, request, admitted,
                                       refer(caller, Pursuit::playing)}] { lobby_.play(full); });
}

void Session::watch(const v1::Watch& request, const Caller& caller) {
  leave_then(game::StepOutReason::chosen, [this, request, caller] {
    as_viewer(caller, [this, request, caller](const Viewer& viewer) {
      lobby_.watch({caller, viewer, request, note_world(Pursuit::watching),
                    refer(caller, Pursuit::watching)});
    });
  });
}

void Session::report(const v1::ClientMessage& request, const Caller& caller, const Viewer& viewer) {
  if (request.has_list_games()) return lobby_.list_games(caller, viewer);
  if (request.has_list_scores())
    return send_scores_reply(context_, caller, viewer, request.list_scores());
  if (request.has_get_summary())
    return send_summary_reply(context_, caller, viewer, request.get_summary());
  if (world_) return world_->read_recording(caller, viewer, request);
  lobby_.read_recording(caller, viewer, request, refer(caller, Pursuit::lobby));
}

// Only the store knows whether they have finished today's dungeon, perhaps on another connection.
void Session::as_viewer(const Caller& caller, const std::function<void(const Viewer&)>& then) {
  if (!identity_) return then({});
  const auto go_on = [this, then] { then({identity_->account, identity_->name, finished_day_}); };
  const Instant now = context_.runtime.now();
  const std::string today = day_text(to_unix_seconds(now));
  if (finished_day_ == today || (try_checked_at_ && now < *try_checked_at_ + try_check_interval))
    return go_on();
  try_checked_at_ = now;
  context_.store.load_daily(
      {today, identity_->folded_name()},
      [this, caller, today, go_on](const store::StoreResult<store::DailyStatus>& daily) {
        if (daily.value.is_finished) finished_day_ = today;
        go_on();
      });
}

void Session::speak(const v1::ClientMessage& message, const Caller& caller) {
  if (!world_) return refuse(v1::Refusal::NOT_PLAYING, "You are not playing a hero.");
  if (identity_ && (message.has_say() || message.has_note() || message.has_beckon())) {
    const std::string mute =
        context_.connections.sanctions()->mute_on(identity_->folded_name(), context_.runtime.now());
    if (!mute.empty()) return refuse(v1::Refusal::NOT_ALLOWED, mute);
  }
  world_->send_request(caller, message);
}

Admitted Session::note_world(Pursuit activity) {
  return [this, activity](std::shared_ptr<WorldHandle> world, const std::string& name) {
    world_ = std::move(world);
    context_.connections.set_activity(outbox_, activity, name);
  };
}

// A request is passed on once at most, so no mistake in a cluster's addresses can make a loop.
Refer Session::refer(const Caller& caller, Pursuit activity) {
  return [this, caller, activity](const std::string& server, const std::string& world,
                                  const v1::ClientMessage& request) {
    if (vouched_.is_relayed) return refuse(v1::Refusal::UNAVAILABLE, moving_notice);
    v1::Vouch vouch;
    vouch.set_address(address_.substr(0, address_.find('/')));
    if (identity_) {
      vouch.set_name(identity_->name);
      vouch.set_account(identity_->account);
    }
    const std::shared_ptr<WorldHandle> link =
        context_.peers->connect(server, outbox_, std::move(vouch));
    link->send_request(caller, request);
    activity == Pursuit::lobby ? link->leave(caller, game::StepOutReason::lost_contact)
                               : note_world(activity)(link, world);
  };
}

// What comes next waits until the old world has sent its last, or the two streams could mix.
void Session::leave_then(game::StepOutReason why, Task next) {
  if (world_) {
    try_checked_at_.reset();
    context_.connections.set_activity(outbox_, Pursuit::lobby);
  }
  const RequestGuard left = make_request_guard(std::move(next));
  if (const auto world = std::exchange(world_, nullptr)) world->leave({outbox_, left}, why);
}

void Session::refuse(v1::Refusal::Reason reason, const std::string& text) {
  outbox_->send(refusal_reply(reason, text));
}

void Session::dismiss(v1::Goodbye::Reason reason, const std::string& text) {
  dismissed_ = true;
  disconnect(*outbox_, reason, text);
}

}  // namespace warren::service
