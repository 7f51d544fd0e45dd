#include "service/worlds/content_update.hpp"

#include <vector>

#include <spdlog/spdlog.h>

#include "core/text.hpp"

namespace warren::service {
namespace {

std::string describe_mods(const Ruleset& ruleset) {
  constexpr std::size_t max_named = 5;
  std::vector<std::string> names;
  for (const toml::SourceFile& mod : ruleset.files.mods) {
    if (names.size() < max_named) names.push_back(mod.name);
  }
  if (const std::size_t count = ruleset.files.mods.size(); count > max_named)
    names.push_back(fmt::format("{} more", count - max_named));
  return names.empty() ? "none" : join_with_and(names);
}

}  // namespace

std::string update_content(const LoadedWorld& world, JournalWriter& journal, Mods mods) {
  const Ruleset& old = world.state->ruleset();
  const Ruleset& next = world.context.rulesets.successor(old, mods);
  if (&next == &old) return "";

  world.state->set_ruleset(next, world.context.runtime.now());
  journal.request_checkpoint();
  std::string notice = next.has_mods_of(old)
                           ? fmt::format("This world now has the monsters and items of Warren {}.",
                                         next.release.name)
                           : fmt::format("The host has changed this world's mods. It now has {}.",
                                         describe_mods(next));
  spdlog::info("world {} tells its players: {}", world.name, notice);
  world.notify_players(notice);
  return notice;
}

}  // namespace warren::service
