#include "service/persistence/holds.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "core/text.hpp"
#include "save/journal.hpp"
#include "service/persistence/recovery.hpp"

namespace warren::service {
namespace {

std::string shell_word(const std::string& text) {
  if (text.find_first_of(" \t\n'\"\\$`&|;<>()[]{}*?!#~") == std::string::npos) return text;
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? R"('\'')" : std::string(1, letter);
  return word + "'";
}

std::string path_flag(std::string_view flag, const std::string& path) {
  if (path.empty()) return "";
  return fmt::format(" {} {}", flag, shell_word(std::filesystem::absolute(path)));
}

}  // namespace

std::int64_t turns_in_journal(const store::StoredWorld& stored) {
  std::int64_t turns = 0;
  for (const store::StoredRecord& record : stored.journal) {
    if (const std::optional<v1::JournalRecord> opened = save::parse_record(record.bytes))
      turns += std::ranges::count_if(opened->entries(), &v1::JournalEntry::has_act);
  }
  return turns;
}

std::vector<std::string> describe_hold(const std::string& world, const HoldReason& hold,
                                       const store::StoredWorld& stored,
                                       const settings::Settings& settings) {
  std::vector lines{fmt::format("The world {} is held, and left as it is: {}.", world, hold.cause)};
  const auto checkpoint = stored.snapshots.empty()
                              ? std::nullopt
                              : save::parse_checkpoint(stored.snapshots.front().bytes);
  if (!checkpoint) return lines;
  if (!hold.is_for_journal) {
    if (checkpoint->content().empty()) {
      lines.emplace_back(
          "  Warren 0.1.0 did not store mods. If it had any, start the server once with --content "
          "and their folder.");
    }
    return lines;
  }

  const std::string turns = count_with_noun(turns_in_journal(stored), "turn");
  const std::string place =
      path_flag("--config", settings.file) + path_flag("--data", settings.data);
  // The URL is not repeated, since it may hold a password.
  const char* const store = !settings.store.empty() && settings.file.empty() ? " --store URL" : "";
  lines.push_back(fmt::format(
      "  To keep its last {}, stop this server and run this as its user. OLD is the path of the "
      "warren-server of Warren {}:",
      turns, writer_of(*checkpoint).name));
  lines.push_back(fmt::format("    warren-server fold-journals OLD{}{}{}", place,
                              path_flag("--content", settings.content), store));
  lines.push_back(fmt::format("  Or, to open it now as it was at {}, which loses those {}:",
                              date_text(checkpoint->time() / 1'000), turns));
  lines.push_back(fmt::format("    warren-server admin rewind {}{}", shell_word(world), place));
  return lines;
}

}  // namespace warren::service
