// The commands about games that have been played: `scores`, `summary` and `download`, and the
// reading of a file for `replay` and `export`.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "config/state_file.hpp"
#include "core/invite.hpp"
#include "watching/recording_source.hpp"

namespace warren::client {

struct HistoryFlags {
  std::string name;       // If empty, the name last used on that server, if there is one.
  ClientStateFile state;  // Where the last used name is looked up.
  std::string table = "latest";
  std::string day;
  std::string quest;
  std::string recording;
  std::string file;
  bool force = false;
  bool bots = false;
};

// Each run_ function returns the text to print, and throws if the server refuses.
[[nodiscard]] std::string run_scores(const Destination& destination, const HistoryFlags& flags);
[[nodiscard]] std::string run_summary(const Destination& destination, const HistoryFlags& flags);
[[nodiscard]] std::string run_download(const Destination& destination, const HistoryFlags& flags);

// The printed list of games, with the id that `summary` and `download` take.
[[nodiscard]] std::string game_list_heading();
[[nodiscard]] std::string game_list_line(const v1::GameRecord& game);

[[nodiscard]] std::unique_ptr<RecordingSource> open_recording(const std::string& file);

// Returns why `id` is not a valid game id; nothing if it is valid.
[[nodiscard]] std::optional<std::string> game_id_problem(const std::string& id);

}  // namespace warren::client
