#include "service/worlds/request_dispatch.hpp"

#include "service/base/replies.hpp"
#include "service/worlds/governing.hpp"
#include "service/worlds/party_request_handler.hpp"

namespace warren::service {
namespace {

// Returns false unless the caller is watching this world.
bool say_as_watcher(LoadedWorld& world, const Caller& caller, const std::string& text) {
  const Seat* const seat = world.connections.seat_of(caller.outbox);
  if (seat == nullptr) return false;
  const SpectatorFeed::Watchers& watchers = seat->feed().watchers();
  const auto watcher = watchers.find(caller.outbox);
  if (watcher == watchers.end()) return false;
  world.spectators.say(*caller.outbox, watcher->second, text);
  return true;
}

}  // namespace

void dispatch_request(LoadedWorld& world, PlayState play_state, const Caller& caller,
                      const v1::ClientMessage& request) {
  if (request.has_say() && say_as_watcher(world, caller, request.say().text())) return;
  Seat* const seat = world.connections.seat_played_by(caller);
  if (seat == nullptr) return;
  seat->mark_active(world.context.runtime.now());

  PartyRequestHandler party(world.context, *world.state, *seat);
  if (request.has_say()) return party.say(request.say().text());
  if (request.has_beckon()) return party.beckon(request.beckon());
  if (play_state == PlayState::paused)
    return caller.outbox->send(refusal_reply(v1::Refusal::UNAVAILABLE, pause_notice));
  if (request.has_survey()) return party.survey();
  if (play_state == PlayState::ended)
    return caller.outbox->send(refusal_reply(v1::Refusal::GAME_OVER, "This world has ended."));
  if (request.has_note()) return party.note(request.note());
  if (request.has_inspect()) return party.inspect(request.inspect().name());

  if (request.has_usher()) {
    world.spectators.set_wishes(*seat, request.usher().wishes());
  } else if (request.has_govern()) {
    govern(world, *seat, request.govern());
  } else {
    return caller.outbox->send(refusal_reply(v1::Refusal::BAD_REQUEST, unknown_request_notice));
  }
  world.remove_unauthorised_watchers();
}

}  // namespace warren::service
