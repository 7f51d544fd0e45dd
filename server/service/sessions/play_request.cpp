#include "service/sessions/play_request.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "service/base/daily.hpp"
#include "service/base/quests.hpp"
#include "service/base/replies.hpp"
#include "service/events/event.hpp"
#include "service/seats/charter.hpp"

namespace warren::service {
namespace {

constexpr std::size_t max_seed_bytes = 100;

// Returns what is wrong with a request for today's dungeon, or "" if nothing is.
std::string daily_request_problem(const v1::Play& play) {
  if (!play.companions().empty()) return no_daily_bots_notice;
  if (!play.party_daily()) {
    const bool is_plain = play.world().empty() && play.seed().empty();
    return is_plain ? "" : "Today's dungeon has its own name and seed.";
  }
  const bool is_private =
      play.has_kind() ? play.kind() == v1::Charter::PRIVATE : play.private_if_new();
  if (!is_private) return "Today's dungeon for parties is played in a PRIVATE world.";
  return play.seed().empty() ? "" : "Today's dungeon has its own seed.";
}

// Returns what is wrong with a request to play in an event, or "" if nothing is.
std::string event_request_problem(const v1::Play& play) {
  if (asks_for_daily(play)) return "A game is for today's dungeon or for an event, but not both.";
  if (!play.companions().empty()) return no_event_companions_notice;
  if (!play.seed().empty() || !play.quest().empty() || !play.challenges().empty())
    return "An event has its own quest, challenges and seed.";
  return "";
}

}  // namespace

wire::Frame check_play_request(const game::Content& content, const v1::Play& play) {
  const auto bad_request = [](const std::string& text) {
    return refusal_reply(v1::Refusal::BAD_REQUEST, text);
  };
  const bool needs_no_name = play.world().empty() ? play.has_kind() || !play.event().empty()
                                                  : day_of_world(play.world()).has_value();
  if (const auto problem = name_problem(play.world()); problem && !needs_no_name)
    return refusal_reply(v1::Refusal::BAD_NAME, "That cannot name a world. " + *problem);
  if (play.seed().size() > max_seed_bytes)
    return bad_request(fmt::format("A seed is {} bytes at most.", max_seed_bytes));
  if (!v1::Charter::Kind_IsValid(play.kind()))
    return bad_request("There is no such kind of world.");
  if (const std::string problem = play.event().empty() ? "" : event_request_problem(play);
      !problem.empty())
    return bad_request(problem);
  if (const std::string problem = asks_for_daily(play) ? daily_request_problem(play) : "";
      !problem.empty())
    return bad_request(problem);
  if (!play.invite().empty() && !could_be_invite(play.invite()))
    return bad_request("An invite's code is 12 letters and digits.");
  return check_quest_request(content, play);
}

void normalise_play_request(v1::Play& request, Instant now) {
  request.set_role(fold_name(request.role()));
  for (std::string& role : *request.mutable_companions()) role = fold_name(role);
  normalise_quest_request(request);
  if (!request.event().empty()) request.set_event(resolve_event_key(request.event(), now));
}

}  // namespace warren::service
