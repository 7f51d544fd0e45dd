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

// A version of Warren. Only those with the same rules can replay each other's journals.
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

// Each content is loaded once, and lasts as long as this. Its methods may be called from anywhere.
class Rulesets {
 public:
  // It throws UsageError for a mistake in the files.
  explicit Rulesets(const content::ContentFiles& files, Release release = {});

  // For new worlds.
  [[nodiscard]] const Ruleset& current() const { return *current_; }
  // It throws UnsupportedSnapshot if the content is damaged, or cannot be read by this release.
  [[nodiscard]] const Ruleset& open(const store::StoredContent& stored);
  // This release's built-in content, with the world's own mods or else the server's, and with the
  // old definition of any kind that those lack. It throws UsageError if they do not fit together.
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
