#include "cli/history_commands.hpp"

#include <filesystem>

#include <fmt/format.h>

#include "cli/requests.hpp"
#include "core/errors.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "pages/game_records.hpp"
#include "recording/download.hpp"
#include "recording/segments.hpp"
#include "wire/score_tables.hpp"

namespace warren::client {
namespace {

// Far larger than any real game. The limit stops a server from filling the client's memory.
constexpr std::size_t max_download_bytes = std::size_t{1} << 30;

}  // namespace

std::string run_scores(const Destination& destination, const HistoryFlags& flags) {
  v1::ListScores::Table table = wire::score_tables().at(flags.table);
  if (!flags.day.empty() && (table == v1::ListScores::SOLO || table == v1::ListScores::PARTY))
    throw UsageError("only the daily tables have days");
  if (!flags.day.empty() && table == v1::ListScores::RECENT) table = v1::ListScores::DAILY;
  if (flags.bots && table == v1::ListScores::RECENT)
    throw UsageError(
        "the latest games include those of bots, so give --bots a --table, such as solo");
  v1::ClientMessage request;
  request.mutable_list_scores()->set_bots(flags.bots);
  request.mutable_list_scores()->set_table(table);
  request.mutable_list_scores()->set_day(flags.day);
  request.mutable_list_scores()->set_quest(flags.quest);
  const v1::ScoreList list =
      QueryClient(destination, flags.name, flags.state).ask(request).score_list();
  if (!flags.quest.empty() && list.quest().empty())
    throw UsageError("this server is too old to list scores by quest, so leave out --quest");
  if (flags.bots && !list.bots())
    throw UsageError("this server is too old to rank bots apart, so leave out --bots");
  if (list.entries().empty()) return "No such game has ended yet.";
  std::string text = game_list_heading();
  for (const v1::ScoreList::Entry& score : list.entries())
    text += '\n' + game_list_line(record_of(score));
  return text;
}

std::string game_list_heading() {
  return fmt::format("{:20} {:>6}  {:10}  Hero", "Game", "Score", "Ended");
}

std::string game_list_line(const v1::GameRecord& game) {
  std::string line =
      fmt::format("{:20} {:>6}  {}  {} the {}: {}, on level {}",
                  game.recording().empty() ? "(hidden)" : game.recording(), game.points(),
                  day_text(game.ended()), with_bot_mark(game.name(), game.is_bot()), game.role(),
                  game.cause(), game.depth());
  if (!game.quest().empty())
    line += fmt::format(" ({})", wire::describe_quest(game.quest(), game.challenges()));
  if (!game.event().empty()) line += fmt::format(" [event {}]", game.event());
  return printable(game.is_struck() ? line + " [struck]" : line);
}

std::string run_summary(const Destination& destination, const HistoryFlags& flags) {
  if (const auto problem = game_id_problem(flags.recording)) throw UsageError(*problem);
  v1::ClientMessage request;
  request.mutable_get_summary()->set_recording(flags.recording);
  const v1::Summary summary =
      QueryClient(destination, flags.name, flags.state).ask(request).summary();
  std::string text;
  for (const std::string& line : summary.lines())
    text += (text.empty() ? "" : "\n") + printable(line);
  return text;
}

std::string run_download(const Destination& destination, const HistoryFlags& flags) {
  if (const auto problem = game_id_problem(flags.recording)) throw UsageError(*problem);
  const std::string path = flags.file.empty() ? flags.recording + ".warren" : flags.file;
  if (path == "-") throw UsageError("--output takes the name of a file");
  if (!flags.force && std::filesystem::exists(path))
    throw UsageError(
        fmt::format("{} exists. Choose another file with --output, or add --force", path));
  QueryClient client(destination, flags.name, flags.state);
  recording::RecordingDownload download(flags.recording);
  std::string bytes;
  while (const std::optional<v1::ClientMessage> request = download.request()) {
    bytes += download.on_reply(client.ask(*request));
    if (bytes.size() > max_download_bytes) throw std::runtime_error("that recording has no end");
  }
  write_private_file(path, bytes, IfPresent::replace);
  return fmt::format("Saved up to turn {}. To play it: warren replay {}",
                     download.index().last_turn(), path);
}

std::unique_ptr<RecordingSource> open_recording(const std::string& file) {
  if (std::filesystem::is_directory(file)) throw UsageError(fmt::format("{} is a folder", file));
  const std::optional<std::string> bytes = read_file(file);
  if (!bytes) {
    throw UsageError(fmt::format("there is no file {}{}", file,
                                 recording::could_be_recording_id(file)
                                     ? ". For a game on a server, see `warren watch --game`"
                                     : ""));
  }
  try {
    return std::make_unique<RecordingSource>(recording::read_recording(*bytes));
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("cannot play {}: {}", file, error.what()));
  }
}

std::optional<std::string> game_id_problem(const std::string& id) {
  if (recording::could_be_recording_id(id)) return std::nullopt;
  return "a game's id is 20 letters and digits, as `warren scores` lists them";
}

}  // namespace warren::client
