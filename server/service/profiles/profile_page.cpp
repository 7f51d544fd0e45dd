#include "service/profiles/profile_page.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "service/base/companion_names.hpp"
#include "service/base/replies.hpp"
#include "service/profiles/page_parts.hpp"

namespace warren::service {
namespace {

constexpr int max_entries = 20;

void add_games(const ResultsContext& results, store::GamesQuery query, const Viewer& viewer,
               v1::Profile& profile) {
  query.limit = max_entries + 1;
  std::int64_t last_shown = 0;
  for (bool has_more = true; has_more;) {
    const std::vector<store::ListedScore> games = results.tables.games(query);
    has_more = std::ssize(games) == query.limit;
    for (const store::ListedScore& game : games) {
      query.before = game.number;
      if (results.is_hidden_by_delay(game, viewer)) continue;
      if (profile.games_size() == max_entries) return profile.set_older(std::to_string(last_shown));
      *profile.add_games() = game_record_of(results, game, viewer);
      last_shown = game.number;
    }
  }
}

void add_bests(const ResultsContext& results, const v1::Career& career, const Viewer& viewer,
               v1::Profile& profile) {
  for (const v1::Career::Best& best : sorted_bests(career, results.content)) {
    v1::Best& out = *profile.add_bests() = best_message(best, results.content, profile.is_bot());
    if (const auto game = results.tables.game(best.result().ticket()))
      *out.mutable_game() = game_record_of(results, *game, viewer);
  }
}

// A run of days or weeks lasts until a whole one has passed with no game.
void write_streaks(const v1::Career& career, std::int64_t now, v1::Profile& profile) {
  const auto add = [&](const char* key, std::string title, const v1::Career::Streak& streak,
                       bool has_lapsed) {
    v1::Profile::Streak& out = *profile.add_streaks();
    out.set_key(key);
    out.set_title(std::move(title));
    out.set_current(has_lapsed ? 0 : streak.current());
    out.set_longest(streak.longest());
  };
  add("wins", "Wins in a row", career.wins_in_a_row(), false);
  add("deep_games", fmt::format("Games in a row to level {}", depth_of_deep_game),
      career.deep_games_in_a_row(), false);
  add("days", "Days in a row", career.days_in_a_row(),
      career.days_in_a_row().last() + 1 < day_number(now));
  add("weeks", "Weeks in a row", career.weeks_in_a_row(),
      career.weeks_in_a_row().last() + 1 < week_number(now));
}

void add_roles(const v1::Career& career, v1::Profile& profile) {
  std::vector<v1::Career::Role> roles(career.roles().begin(), career.roles().end());
  std::ranges::stable_sort(roles, std::greater(), &v1::Career::Role::games);
  if (std::ssize(roles) > max_entries) roles.resize(max_entries);
  for (const v1::Career::Role& role : roles) {
    v1::Profile::Role& out = *profile.add_roles();
    out.set_role(role.role());
    out.set_games(role.games());
    out.set_wins(role.wins());
    out.set_best_points(role.best_points());
  }
}

void add_build(const game::Content& content, const store::Pairing& build, v1::Profile& profile) {
  v1::Profile::Build& out = *profile.add_builds();
  std::istringstream parts(build.partner);
  std::getline(parts, *out.mutable_role(), end_of_build_part);
  for (std::string key; std::getline(parts, key, end_of_build_part);) {
    const auto talent = content.talents.find(key);
    out.add_talents(talent == content.talents.end() ? key : talent->second.name);
  }
  out.set_games(static_cast<int>(build.games));
  out.set_wins(static_cast<int>(build.wins));
}

// Returns nothing for an account that has been deleted.
std::optional<store::Player> player_or_bot(const ResultsContext& results, const std::string& id) {
  for (const std::string_view name : companion_names) {
    if (companion_account(name) == id) return store::Player{id, std::string(name), true};
  }
  return results.tables.player(id);
}

void add_to_companions(const ResultsContext& results, const store::Pairing& companion,
                       v1::Profile& profile) {
  const std::optional<store::Player> player = player_or_bot(results, companion.partner);
  if (!player) return;
  v1::Profile::Companion& out = *profile.add_companions();
  out.set_name(player->name);
  out.set_is_bot(player->is_bot);
  out.set_games(static_cast<int>(companion.games));
  out.set_wins(static_cast<int>(companion.wins));
}

// The shallowest monsters come first.
void write_monsters(const game::Content& content,
                    const google::protobuf::RepeatedPtrField<v1::Encounters>& monsters,
                    v1::Profile& profile) {
  std::vector<std::pair<const game::Species*, const v1::Encounters*>> met;
  for (const v1::Encounters& monster : monsters) {
    const auto species = content.species.find(monster.species());
    if (monster.games() > 0 && species != content.species.end())
      met.emplace_back(&species->second, &monster);
  }
  std::ranges::sort(met, {},
                    [](const auto& one) { return std::tie(one.first->rank, one.first->key); });
  for (const auto& [species, monster] : met) {
    v1::Profile::Monster& out = *profile.add_monsters();
    out.set_name(species->name);
    out.set_glyph(species->glyph);
    out.set_colour(static_cast<v1::Colour>(species->colour));
    out.set_icon(species->icon);
    out.set_games(monster->games());
    out.set_kills(monster->kills());
    out.set_deaths(monster->deaths());
  }
  profile.set_monster_kinds(static_cast<int>(content.species.size()));
}

void add_achievements(const game::Content& content, const v1::Career& career,
                      v1::Profile& profile) {
  for (const game::Achievement& achievement : content.achievements) {
    const auto first =
        std::ranges::find(career.achievements(), achievement.key, &v1::Career::First::key);
    *profile.add_achievements() =
        achievement_message(achievement, first == career.achievements().end() ? 0 : first->ended());
  }
}

}  // namespace

v1::Profile profile_of(const ResultsContext& results, const store::Player& player,
                       const Viewer& viewer, std::int64_t before) {
  AccountTotals totals(results, player.account);
  totals.add_uncounted_games(viewer);
  const v1::Career& career = totals.career();

  v1::Profile profile;
  profile.set_name(player.name);
  profile.set_is_bot(player.is_bot);
  profile.set_game_count(career.games());
  profile.set_wins(career.wins());
  profile.set_turns(career.turns());
  profile.set_since(career.since());
  add_games(results, {player.account, before}, viewer, profile);
  add_bests(results, career, viewer, profile);
  write_streaks(career, to_unix_seconds(results.now), profile);
  add_roles(career, profile);
  add_achievements(results.content, career, profile);

  // These tell who played together and what a dungeon held, which a score does not.
  using Kind = store::PairingList::Kind;
  const bool is_public = viewer.account != player.account;
  for (const store::Pairing& build : totals.pairings(Kind::builds, is_public, max_entries))
    add_build(results.content, build, profile);
  for (const store::Pairing& companion : totals.pairings(Kind::companions, is_public, max_entries))
    add_to_companions(results, companion, profile);
  write_monsters(results.content, is_public ? career.public_monsters() : career.monsters(),
                 profile);
  return profile;
}

void send_profile_reply(const ServerContext& context, const Caller& caller, const Viewer& viewer,
                        const v1::GetProfile& request) {
  const std::string& name = request.name();
  if (name.empty() && viewer.account.empty()) {
    return caller.outbox->send(
        refusal_reply(v1::Refusal::NOT_SIGNED_IN, "Sign in first, or say whose profile to show."));
  }
  if (const auto problem = name.empty() ? std::nullopt : name_problem(name))
    return caller.outbox->send(
        refusal_reply(v1::Refusal::NOT_FOUND, "No player has that name. " + *problem));
  const std::optional<std::int64_t> before =
      request.older().empty() ? INT64_MAX : parse_integer<std::int64_t>(request.older());
  if (!before) {
    return caller.outbox->send(refusal_reply(
        v1::Refusal::BAD_REQUEST, "To get older games, send the `older` of the page before."));
  }

  reply_from_results(context, caller,
                     [name, viewer, before = *before](const ResultsContext& results) {
                       const std::optional<store::Player> player =
                           name.empty() ? results.tables.player(viewer.account)
                                        : results.tables.player_named(fold_name(name));
                       if (!player) return no_such_name_reply(name.empty() ? viewer.name : name);
                       v1::ServerMessage message;
                       *message.mutable_profile() = profile_of(results, *player, viewer, before);
                       return wire::encode_frame(message);
                     });
}

}  // namespace warren::service
