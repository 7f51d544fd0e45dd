#include "web/routes.hpp"

#include <optional>

#include "core/percent_encoding.hpp"
#include "core/text.hpp"
#include "recording/segments.hpp"
#include "service/base/daily.hpp"
#include "wire/json.hpp"
#include "wire/score_tables.hpp"

namespace warren::web {
namespace {

std::optional<std::string> between(std::string_view path, std::string_view start,
                                   std::string_view end) {
  if (!path.starts_with(start) || !path.substr(start.size()).ends_with(end)) return std::nullopt;
  return std::string(path.substr(start.size(), path.size() - start.size() - end.size()));
}

// Returns the value of a parameter of a target's query, which is empty if it has only a name.
std::optional<std::string> parameter_of(std::string_view target, std::string_view name) {
  for (std::size_t mark = target.find('?'); mark != std::string_view::npos;) {
    const std::size_t next = target.find('&', mark + 1);
    const std::string_view pair = target.substr(mark + 1, next - mark - 1);
    if (pair == name) return "";
    if (const auto value = between(pair, std::string(name) + '=', ""))
      return printable(percent_decoded(*value));
    mark = next;
  }
  return std::nullopt;
}

// Returns the name in a path such as "/players/NAME.json", or nothing if that is not its form.
std::optional<std::string> name_in(std::string_view path, std::string_view folder) {
  const std::optional<std::string> name = between(path, folder, ".json");
  if (!name || name->empty()) return std::nullopt;
  return printable(percent_decoded(*name));
}

// Reads TABLE or TABLE/QUEST.
std::optional<v1::ListScores> table_named(const std::string& path) {
  const std::size_t slash = path.find('/');
  const std::string name = path.substr(0, slash);
  const auto tables = wire::score_tables();
  v1::ListScores request;
  if (slash != std::string::npos) request.set_quest(printable(path.substr(slash + 1)));
  const auto table = tables.find(service::is_day(name) ? "daily" : name);
  if (table == tables.end()) return std::nullopt;
  request.set_table(table->second);
  if (service::is_day(name)) request.set_day(name);
  return request;
}

unsigned status_for(v1::Refusal::Reason reason) {
  switch (reason) {
    case v1::Refusal::NOT_FOUND: return 404;
    case v1::Refusal::NOT_SIGNED_IN:
    case v1::Refusal::NOT_ALLOWED: return 403;
    case v1::Refusal::UNAVAILABLE: return 503;
    case v1::Refusal::CANNOT_OPEN: return 500;
    default: return 400;
  }
}

}  // namespace

WebRoute match_route(std::string_view target) {
  const std::string_view path = target.substr(0, target.find('?'));
  for (const PageFile& file : page_files()) {
    if (between(path == "/" ? "/index.html" : path, "/", "") == file.name) return file;
  }
  if (path == "/ws") return WebSocketRoute{};
  if (const auto id = between(path, "/games/", ".warren");
      id && recording::could_be_recording_id(*id))
    return RecordingRoute{*id};

  v1::ClientMessage request;
  if (path == "/games.json") request.mutable_list_games();
  if (const auto table = table_named(between(path, "/scores/", ".json").value_or(""))) {
    *request.mutable_list_scores() = *table;
    request.mutable_list_scores()->set_bots(parameter_of(target, "bots").has_value());
  }
  const std::string older = parameter_of(target, "older").value_or("");
  if (const auto name = name_in(path, "/players/")) {
    request.mutable_get_profile()->set_name(*name);
    request.mutable_get_profile()->set_older(older);
  }
  if (path == "/events.json") request.mutable_list_events()->set_older(older);
  if (const auto key = name_in(path, "/events/")) request.mutable_get_event()->set_key(*key);
  if (const auto id = between(path, "/games/", ".txt"); id && recording::could_be_recording_id(*id))
    request.mutable_get_summary()->set_recording(*id);
  if (request.kind_case() != v1::ClientMessage::KIND_NOT_SET) return request;
  return WebResponse{404, "There is no such page.\n"};
}

WebResponse response_from(const v1::ServerMessage& reply) {
  if (reply.has_game_list()) return {200, wire::to_json(reply.game_list()), "application/json"};
  if (reply.has_score_list()) return {200, wire::to_json(reply.score_list()), "application/json"};
  if (reply.has_profile()) return {200, wire::to_json(reply.profile()), "application/json"};
  if (reply.has_event_list()) return {200, wire::to_json(reply.event_list()), "application/json"};
  if (reply.has_event_page()) return {200, wire::to_json(reply.event_page()), "application/json"};
  if (reply.has_refusal())
    return {status_for(reply.refusal().reason()), reply.refusal().text() + '\n'};
  if (!reply.has_summary()) return {503, reply.goodbye().text() + '\n'};
  WebResponse response;
  for (const std::string& line : reply.summary().lines()) response.body += line + '\n';
  return response;
}

}  // namespace warren::web
