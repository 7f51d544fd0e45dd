// The short messages by which the server says yes or no.
#pragma once

#include <string>
#include <utility>

#include "service/base/caller.hpp"
#include "service/base/runtime.hpp"
#include "warren/v1/wire.pb.h"

namespace warren::service {

inline constexpr const char* pause_notice =
    "Paused: the server cannot save. Play goes on by itself when it can.";
inline constexpr const char* stopping_notice = "The server is stopping.";
inline constexpr const char* no_daily_bots_notice = "Today's dungeon is played without bots.";
inline constexpr const char* no_event_companions_notice =
    "An event is played without the server's bots in the party.";
inline constexpr const char* members_only_notice =
    "This server shows its games only to its members. Sign in first.";
inline constexpr const char* unknown_request_notice = "This server does not know that request.";

[[nodiscard]] wire::Frame done_reply();
[[nodiscard]] wire::Frame refusal_reply(v1::Refusal::Reason reason, const std::string& text,
                                        v1::Refusal::Remedy remedy = v1::Refusal::NO_REMEDY);
[[nodiscard]] wire::Frame not_playing_reply();
[[nodiscard]] wire::Frame no_such_name_reply(const std::string& name);
[[nodiscard]] wire::Frame spent_try_reply(bool is_for_parties);
[[nodiscard]] wire::Frame summary_reply(const std::vector<std::string>& lines);
// Logs the error, which only the host should see, and returns a refusal that leaves it out.
[[nodiscard]] wire::Frame store_error_reply(const std::string& error);

// Returns a callback for the store that passes its value to `then`, or refuses the caller if the
// store has failed. It holds the caller's guard meanwhile.
template <class Then>
[[nodiscard]] auto unless_store_fails(Caller caller, Then then) {
  return [caller = std::move(caller), then = std::move(then)](auto result) mutable {
    if (result.error) return caller.outbox->send(store_error_reply(*result.error));
    then(std::move(result.value));
  };
}

// Says goodbye, and closes the connection.
void disconnect(Outbox& outbox, v1::Goodbye::Reason reason, const std::string& text);

// Refuses a ticket that no world knows. If its hero has a score, the refusal says how they ended.
void refuse_ticket(store::Store& store, const Caller& caller, const std::string& ticket);

}  // namespace warren::service
