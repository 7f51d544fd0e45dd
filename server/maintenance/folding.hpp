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

// Folds each journal that this release can replay in full. No server may be using the store.
// Returns the names of the worlds whose journals were not folded.
[[nodiscard]] std::vector<std::string> fold_own_journals(store::Database& store,
                                                         service::Rulesets& rulesets,
                                                         const settings::Settings& settings);

// Makes a data folder that the named release can serve, with just the worlds whose journals that
// release wrote. Returns the number of those worlds.
[[nodiscard]] int export_journals(store::Database& store, const std::string& release,
                                  const std::filesystem::path& folder);

struct FoldedWorlds {
  int count = 0;
  std::vector<std::string> problems;  // One line for each world that was not imported.
};
// Imports the snapshots and recordings from a folder made by export_journals, after the old release
// has started and stopped on it.
[[nodiscard]] FoldedWorlds import_folded(const std::filesystem::path& folder,
                                         store::Database& store,
                                         const settings::Settings& settings);

// The command `fold-journals`: calls export_journals, runs the old program, and calls
// import_folded. Returns a line for the host on what was done.
[[nodiscard]] std::string fold_journals_with(const std::filesystem::path& old_program,
                                             const settings::Settings& settings);

}  // namespace warren::maintenance
