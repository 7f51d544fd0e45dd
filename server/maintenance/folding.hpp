// Folding a journal replays it and stores the result as a snapshot, which any later release can
// open. Only the release that wrote a journal can fold it.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "settings/settings.hpp"
#include "store/database.hpp"

namespace warren::service {
class Rulesets;
}

namespace warren::maintenance {

// Folds each journal that this release can replay whole, in a store that no server is using. It
// returns the names of the worlds that keep theirs.
[[nodiscard]] std::vector<std::string> fold_own_journals(store::Database& store,
                                                         service::Rulesets& rulesets,
                                                         const settings::Settings& settings);

// Makes a data folder that the named release can serve, with just the worlds whose journals it
// wrote. It returns how many those are.
[[nodiscard]] int export_journals(store::Database& store, const std::string& release,
                                  const std::filesystem::path& folder);

struct FoldedWorlds {
  int count = 0;
  std::vector<std::string> problems;  // A line for each world that stays as it was.
};
// Takes the snapshots and recordings from such a folder, once that release has started and stopped.
[[nodiscard]] FoldedWorlds import_folded(const std::filesystem::path& folder,
                                         store::Database& store,
                                         const settings::Settings& settings);

// The command `fold-journals`: those two steps, with a run of the old program between them. It
// returns a line on what it did.
[[nodiscard]] std::string fold_journals_with(const std::filesystem::path& old_program,
                                             const settings::Settings& settings);

}  // namespace warren::maintenance
