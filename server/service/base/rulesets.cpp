#include "service/base/rulesets.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "service/base/lore.hpp"
#include "warren/v1/journal.pb.h"
#include "wire/compression.hpp"

namespace warren::service {
namespace {

constexpr std::size_t max_content_bytes = std::size_t{256} << 20;

using StoredFiles = google::protobuf::RepeatedPtrField<v1::ContentFiles::File>;

// File names are stored without their folder, so that moving a mod does not change the hash.
void write_files(const std::vector<toml::SourceFile>& files, StoredFiles& out) {
  for (const toml::SourceFile& file : files) {
    v1::ContentFiles::File& added = *out.Add();
    added.set_name(printable(std::filesystem::path(file.name).filename().string()));
    added.set_text(file.text);
  }
}

std::vector<toml::SourceFile> read_files(const StoredFiles& stored) {
  std::vector<toml::SourceFile> files;
  for (const v1::ContentFiles::File& file : stored) files.push_back({file.name(), file.text()});
  return files;
}

content::ContentFiles files_in(const v1::ContentFiles& stored) {
  return {read_files(stored.built_in()), read_files(stored.mods()), stored.retired(),
          toml::IfAbsent::ignore};
}

std::string hash_of(const std::string& bytes) {
  const game::RandomKey key = game::derive_key("content", bytes);
  return to_hex(std::string(key.begin(), key.begin() + 16));
}

// A world in play already holds gold, corpses and a relic of the old kinds, so new content must
// keep the keys of those three.
void expect_same_special_items(const game::Content& old, const game::Content& next) {
  for (const auto part : {&game::Content::gold, &game::Content::corpse, &game::Content::relic}) {
    if ((old.*part)->key != (next.*part)->key) {
      throw UsageError(fmt::format("the item {} cannot take the place of {} in a game under way",
                                   (next.*part)->key, (old.*part)->key));
    }
  }
}

}  // namespace

bool Ruleset::has_mods_of(const Ruleset& other) const {
  return std::ranges::equal(files.mods, other.files.mods, [](const auto& ours, const auto& theirs) {
    return ours.name == theirs.name && ours.text == theirs.text;
  });
}

Rulesets::Rulesets(const content::ContentFiles& files, Release release)
    : release_(std::move(release)), current_(&load(files)) {}

const Ruleset& Rulesets::open(const store::StoredContent& stored) {
  const std::lock_guard lock(mutex_);
  if (const auto known = by_hash_.find(stored.hash); known != by_hash_.end()) return known->second;
  const std::optional<std::string> bytes = wire::decompress(stored.bytes, max_content_bytes);
  v1::ContentFiles files;
  if (!bytes || hash_of(*bytes) != stored.hash || !files.ParseFromString(*bytes))
    throw save::UnsupportedSnapshotError("its stored content is damaged or missing");
  try {
    return load(files_in(files));
  } catch (const UsageError& error) {
    throw save::UnsupportedSnapshotError(
        fmt::format("its stored content cannot be read: {}", error.what()));
  }
}

const Ruleset& Rulesets::successor(const Ruleset& old, Mods mods) {
  if (&old == current_) return *current_;
  const std::lock_guard lock(mutex_);
  const Ruleset*& next = successors_[{&old, mods}];
  if (next != nullptr) return *next;
  content::ContentFiles files{.built_in = current_->files.built_in,
                              .mods = (mods == Mods::keep ? old : *current_).files.mods,
                              .if_absent = toml::IfAbsent::ignore};
  files.retired = content::tables_retired_by(files, old.files);
  const Ruleset& loaded = load(files);
  expect_same_special_items(old.content, loaded.content);
  next = &loaded;
  return loaded;
}

const Ruleset& Rulesets::load(const content::ContentFiles& files) {
  v1::ContentFiles message;
  write_files(files.built_in, *message.mutable_built_in());
  write_files(files.mods, *message.mutable_mods());
  message.set_retired(files.retired);
  const std::string bytes = message.SerializeAsString();
  const std::string hash = hash_of(bytes);
  if (const auto known = by_hash_.find(hash); known != by_hash_.end()) return known->second;

  game::Content content = content::load_content(files);
  wire::Frame lore = lore_frame(content);
  return by_hash_[hash] = {release_, files_in(message), std::move(content),
                           std::make_shared<store::StoredContent>(
                               store::StoredContent{hash, wire::compress(bytes)}),
                           std::move(lore)};
}

}  // namespace warren::service
