#include "service/clients/connected_client.hpp"

#include <utility>

#include "core/text.hpp"
#include "service/base/replies.hpp"

namespace warren::service {
namespace {

constexpr std::chrono::seconds daily_check_interval{5};

}  // namespace

ConnectedClient::ConnectedClient(const ServerContext& context, AccountService& accounts,
                                 std::shared_ptr<Outbox> outbox, std::string address,
                                 ProxyInfo proxy)
    : context_(context),
      accounts_(accounts),
      outbox_(std::move(outbox)),
      address_(std::move(address)),
      proxy_(std::move(proxy)) {
  if (!proxy_.account.empty()) identity_ = {proxy_.account, proxy_.name};
}

void ConnectedClient::sign_in(const Caller& caller, const v1::SignIn& request) {
  const auto on_signed_in = [this](Identity who) {
    identity_ = std::move(who);
    earned_dailies_.clear();
    daily_checked_at_.reset();
  };
  const Task send = [this, full = SignInRequest{caller, address_, request, on_signed_in}] {
    accounts_.sign_in(full);
  };
  // A hero is never played under another name, where revoking their key would not reach.
  const bool changes_name = identity_ && identity_->folded_name() != fold_name(request.name());
  changes_name ? leave_world(game::StepOutReason::chosen, send) : send();
}

// Only the store knows how far the client went in today's dungeons, since that may have been on
// another connection.
void ConnectedClient::with_viewer(const Caller& caller,
                                  const std::function<void(const Viewer&)>& then) {
  if (!identity_) return then({});
  const auto finish = [this, then] {
    then({identity_->account, identity_->name, earned_dailies_});
  };
  const Instant now = context_.runtime.now();
  if (daily_checked_at_ && now < *daily_checked_at_ + daily_check_interval) return finish();

  daily_checked_at_ = now;
  context_.store.load_daily(
      {day_text(to_unix_seconds(now)), identity_->folded_name()},
      [this, caller, finish](const store::StoreResult<store::DailyStatus>& daily) {
        if (!daily.error) earned_dailies_.clear();
        for (const store::DailyAttempt& attempt : daily.value.attempts) {
          if (attempt.has_gone_far) earned_dailies_.push_back(attempt.day);
        }
        finish();
      });
}

void ConnectedClient::enter_world(std::shared_ptr<WorldHandle> world, const std::string& name,
                                  Activity activity) {
  // The world has just shown its new player the account's notice.
  if (activity == Activity::playing && !std::exchange(identity_->notice, {}).empty())
    accounts_.clear_notice(*identity_);
  set_world(std::move(world), name, activity);
}

// A request is relayed once at most, so no mistake in a cluster's addresses can make a loop.
void ConnectedClient::relay(const Caller& caller, const std::string& server,
                            const std::string& world, const v1::ClientMessage& request,
                            Activity activity) {
  if (proxy_.is_relayed)
    return outbox_->send(refusal_reply(v1::Refusal::UNAVAILABLE, moving_notice));

  v1::Vouch vouch;
  vouch.set_address(address_.substr(0, address_.find('/')));
  if (identity_) {
    vouch.set_name(identity_->name);
    vouch.set_account(identity_->account);
  }
  const std::shared_ptr<WorldHandle> remote =
      context_.peers->connect(server, outbox_, std::move(vouch));
  remote->send_request(caller, request);
  activity == Activity::lobby ? remote->leave(caller, game::StepOutReason::lost_contact)
                              : set_world(remote, world, activity);
}

void ConnectedClient::leave_world(game::StepOutReason why, Task next) {
  const RequestGuard left = make_request_guard(std::move(next));
  if (!world_) return;
  daily_checked_at_.reset();
  context_.connections.set_activity(outbox_, Activity::lobby);
  std::exchange(world_, nullptr)->leave({outbox_, left}, why);
}

void ConnectedClient::on_disconnected() {
  context_.connections.remove(outbox_);
  if (proxy_.is_relayed && world_)
    return std::exchange(world_, nullptr)->leave_with_grace({outbox_});
  leave_world(game::StepOutReason::lost_contact);
}

void ConnectedClient::set_world(std::shared_ptr<WorldHandle> world, const std::string& name,
                                Activity activity) {
  world_ = std::move(world);
  context_.connections.set_activity(outbox_, activity, name);
}

}  // namespace warren::service
