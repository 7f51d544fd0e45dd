// The content that worlds are played under: the server's own, and any that a saved world has kept.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "content/loader.hpp"
#include "save/snapshot.hpp"
#include "store/store.hpp"
#include "wire/frames.hpp"

namespace warren::service {

// A version of Warren. Only releases with the same rules version can replay each other's journals.
struct Release {
  std::string name = WARREN_VERSION;
  std::uint32_t rules = save::rules_version;
};

// Some content, and the release that plays it.
struct Ruleset {
  Release release;
  content::ContentFiles files;
  game::Content content;
  std::shared_ptr<const store::StoredContent> stored;
  wire::Frame lore;

  [[nodiscard]] const std::string& hash() const { return stored->hash; }
  [[nodiscard]] bool has_mods_of(const Ruleset& other) const;
};

enum class Mods : std::uint8_t { keep, update };

// A cache that loads each set of content once. Its rulesets last as long as it does. The methods
// may be called from any thread.
class Rulesets {
 public:
  // Throws UsageError if the files have a mistake.
  explicit Rulesets(const content::ContentFiles& files, Release release = {});

  // The ruleset that new worlds get.
  [[nodiscard]] const Ruleset& current() const { return *current_; }
  // Returns the ruleset of a saved world. Throws UnsupportedSnapshotError if the content is
  // damaged, or cannot be read by this release.
  [[nodiscard]] const Ruleset& open(const store::StoredContent& stored);
  // Returns the ruleset that a world should move to: this release's built-in content, with the
  // world's own mods (Mods::keep) or the server's (Mods::update). Any kind that those lack keeps
  // its old definition. Throws UsageError if the parts do not fit together.
  [[nodiscard]] const Ruleset& successor(const Ruleset& old, Mods mods);

 private:
  const Ruleset& load(const content::ContentFiles& files);

  Release release_;
  std::mutex mutex_;
  std::map<std::string, Ruleset> by_hash_;
  std::map<std::pair<const Ruleset*, Mods>, const Ruleset*> successors_;
  const Ruleset* current_;
};

}  // namespace warren::service
