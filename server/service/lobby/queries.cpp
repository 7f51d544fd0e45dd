#include "service/lobby/queries.hpp"

#include "service/history/recording_requests.hpp"
#include "service/history/reports.hpp"
#include "service/profiles/game_report.hpp"
#include "service/profiles/profile_page.hpp"

namespace warren::service {

void answer_query(Lobby& lobby, ConnectedClient& client, const Caller& caller,
                  const v1::ClientMessage& request) {
  client.with_viewer(caller, [&lobby, &client, caller, request](const Viewer& viewer) {
    if (request.has_list_games()) return lobby.list_games(caller, viewer);
    if (request.has_list_scores())
      return send_scores_reply(lobby.context(), caller, viewer, request.list_scores());
    if (request.has_get_summary())
      return send_summary_reply(lobby.context(), caller, viewer, request.get_summary());
    if (request.has_get_profile())
      return send_profile_reply(lobby.context(), caller, viewer, request.get_profile());
    if (request.has_get_report())
      return send_report_reply(lobby.context(), caller, viewer, request.get_report());
    if (client.world() != nullptr) return client.world()->read_recording(caller, viewer, request);
    lobby.read_recording(client, caller, viewer, request);
  });
}

}  // namespace warren::service
