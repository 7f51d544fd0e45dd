#include "service/clients/connected_client.hpp"

#include <utility>

#include "core/text.hpp"
#include "service/base/replies.hpp"
#include "service/events/shared_dungeons.hpp"

namespace warren::service {
namespace {

constexpr std::chrono::seconds viewer_check_interval{5};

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
  // The server that relays a client has signed it in, and sends this only to say that it is a bot.
  if (proxy_.is_relayed) {
    if (identity_) identity_->is_bot = request.is_bot();
    return;
  }
  const auto on_signed_in = [this](Identity who) {
    identity_ = std::move(who);
    viewer_checked_at_.reset();
  };
  const Task send = [this, full = SignInRequest{caller, address_, request, on_signed_in}] {
    accounts_.sign_in(full);
  };
  // A hero is never played under another name, where revoking their key would not reach.
  // Nor does a program take over a hero without the world's knowing.
  const bool is_another = identity_ && (identity_->folded_name() != fold_name(request.name()) ||
                                        (request.is_bot() && !identity_->is_bot));
  is_another ? leave_world(game::StepOutReason::chosen, send) : send();
}

// Only the store knows how far the client went in a shared dungeon, since that may have been on
// another connection.
void ConnectedClient::with_viewer(const Caller& caller,
                                  const std::function<void(const Viewer&)>& then) {
  const Instant now = context_.runtime.now();
  if (viewer_checked_at_ && *viewer_checked_at_ <= now &&
      now < *viewer_checked_at_ + viewer_check_interval)
    return then(viewer_);

  viewer_checked_at_ = now;
  look_up_shared_dungeons(context_,
                          identity_ ? Viewer{identity_->account, identity_->name} : Viewer{},
                          [this, caller, then](Viewer viewer) {
                            viewer_ = std::move(viewer);
                            then(viewer_);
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
  if (identity_ && identity_->is_bot) {
    v1::ClientMessage mark;
    mark.mutable_sign_in()->set_is_bot(true);
    remote->send_request(caller, std::move(mark));
  }
  remote->send_request(caller, request);
  activity == Activity::lobby ? remote->leave(caller, game::StepOutReason::lost_contact)
                              : set_world(remote, world, activity);
}

void ConnectedClient::leave_world(game::StepOutReason why, Task next) {
  const RequestGuard left = make_request_guard(std::move(next));
  if (!world_) return;
  viewer_checked_at_.reset();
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
