// Reads the game's content from TOML (docs/content.md).
#pragma once

#include <string>
#include <vector>

#include "game/state/content.hpp"
#include "toml/toml_table.hpp"

namespace warren::content {

// All that one Content is made from.
struct ContentFiles {
  std::vector<toml::SourceFile> built_in;
  std::vector<toml::SourceFile> mods;  // Read after the built-in files.
  // The TOML of tables that the files above lack, but that a saved world may still refer to.
  std::string retired;
  // Whether a mod may change or remove something that is not there. That is a mistake in a mod that
  // a host has given. But a world's stored mods must outlive the built-in definitions that they
  // name.
  toml::IfAbsent if_absent = toml::IfAbsent::reject;
};

// The files of server/content, which are built into the program.
[[nodiscard]] std::vector<toml::SourceFile> built_in_files();
[[nodiscard]] const game::Content& built_in_content();
// Returns the built-in files, with the mods at `path` unless that is empty. The path is that of one
// file, or of a folder of .toml files.
[[nodiscard]] ContentFiles content_files_with(const std::string& path);

// A table replaces one of the same key in an earlier file, and one under [change] changes it.
[[nodiscard]] game::Content load_content(const std::vector<toml::SourceFile>& files);
[[nodiscard]] game::Content load_content(const ContentFiles& files);

// Returns what `next.retired` must be for a world that has been played under `old`: the tables that
// `old` has and `next` lacks.
[[nodiscard]] std::string tables_retired_by(const ContentFiles& next, const ContentFiles& old);

}  // namespace warren::content
