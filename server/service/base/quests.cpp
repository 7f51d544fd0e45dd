#include "service/base/quests.hpp"

#include <algorithm>
#include <set>
#include <string_view>

#include <fmt/ranges.h>

#include "core/text.hpp"
#include "game/primitives/quests.hpp"
#include "service/base/replies.hpp"

namespace warren::service {
namespace {

constexpr std::string_view contest_quest_key = "short";
constexpr int max_requested_challenges = 64;
constexpr std::size_t max_requested_key_bytes = 100;

std::vector<const game::Challenge*> challenges_in_order(const game::Content& content) {
  std::vector<const game::Challenge*> challenges;
  challenges.reserve(content.challenges.size());
  for (const auto& [key, challenge] : content.challenges) challenges.push_back(&challenge);
  std::ranges::stable_partition(
      challenges, [](const game::Challenge* challenge) { return challenge->score_percent < 100; });
  return challenges;
}

std::string requested_quest_key(const game::Content& content, const v1::Play& play) {
  if (asks_for_daily(play)) return contest_quest(content).key;
  return play.quest().empty() ? std::string(game::classic_quest) : play.quest();
}

template <class Kind>
std::vector<std::string> keys_of_kinds(const std::vector<const Kind*>& kinds) {
  std::vector<std::string> keys;
  keys.reserve(kinds.size());
  for (const Kind* kind : kinds) keys.push_back(kind->key);
  return keys;
}

wire::Frame unknown_key_reply(std::string_view noun, const std::string& key,
                              const std::vector<std::string>& known) {
  const std::string advice = known.empty()
                                 ? "This server has none."
                                 : fmt::format("Choose from: {}.", fmt::join(known, ", "));
  return refusal_reply(v1::Refusal::BAD_REQUEST,
                       fmt::format("There is no {} \"{}\". {}", noun, key, advice));
}

}  // namespace

const game::Quest& contest_quest(const game::Content& content) {
  const auto found = content.quests.find(contest_quest_key);
  return found != content.quests.end() ? found->second : *game::quests_in_order(content).at(0);
}

bool asks_for_daily(const v1::Play& play) {
  return play.kind() == v1::Charter::DAILY || play.party_daily();
}

void write_quests(const game::Content& content,
                  google::protobuf::RepeatedPtrField<v1::QuestOffer>& out) {
  for (const game::Quest* quest : game::quests_in_order(content)) {
    v1::QuestOffer& offer = *out.Add();
    offer.set_key(quest->key);
    offer.set_name(quest->name);
    offer.set_about(quest->about);
  }
}

void write_challenges(const game::Content& content,
                      google::protobuf::RepeatedPtrField<v1::ChallengeOffer>& out) {
  for (const game::Challenge* challenge : challenges_in_order(content)) {
    v1::ChallengeOffer& offer = *out.Add();
    offer.set_key(challenge->key);
    offer.set_name(challenge->name);
    offer.set_about(challenge->about);
    offer.set_score_percent(challenge->score_percent);
  }
}

wire::Frame check_key_text(const std::string& key) {
  if (key.size() <= max_requested_key_bytes && printable(key) == key) return nullptr;
  return refusal_reply(
      v1::Refusal::BAD_REQUEST,
      fmt::format("The key of a quest or a challenge is plain text, of {} bytes at most.",
                  max_requested_key_bytes));
}

wire::Frame check_quest_request(const game::Content& content, const v1::Play& play) {
  if (play.challenges_size() > max_requested_challenges) {
    return refusal_reply(v1::Refusal::BAD_REQUEST, fmt::format("A world has {} challenges at most.",
                                                               max_requested_challenges));
  }
  if (wire::Frame refusal = check_key_text(play.quest())) return refusal;
  for (const std::string& key : play.challenges()) {
    if (wire::Frame refusal = check_key_text(key)) return refusal;
  }
  if (!asks_for_daily(play)) return nullptr;
  const std::string daily = contest_quest(content).key;
  if (play.challenges().empty() && (play.quest().empty() || fold_name(play.quest()) == daily))
    return nullptr;
  return refusal_reply(
      v1::Refusal::BAD_REQUEST,
      fmt::format("Today's dungeon is always the quest \"{}\", with no challenges.", daily));
}

void normalise_quest_request(v1::Play& play) {
  play.set_quest(fold_name(play.quest()));
  std::set<std::string> keys;
  for (const std::string& key : play.challenges()) keys.insert(fold_name(key));
  play.mutable_challenges()->Assign(keys.begin(), keys.end());
}

wire::Frame check_quest_choice(const game::Content& content, const v1::Play& play) {
  if (const std::string key = requested_quest_key(content, play); !content.quests.contains(key))
    return no_such_quest_reply(content, key);
  for (const std::string& key : play.challenges()) {
    if (!content.challenges.contains(key))
      return unknown_key_reply("challenge", key, keys_of_kinds(challenges_in_order(content)));
  }
  return nullptr;
}

game::QuestChoice quest_choice_of(const game::Content& content, const v1::Play& play) {
  game::QuestChoice choice{.quest = &content.quests.at(requested_quest_key(content, play))};
  for (const std::string& key : play.challenges())
    choice.challenges.push_back(&content.challenges.at(key));
  return choice;
}

wire::Frame no_such_quest_reply(const game::Content& content, const std::string& key) {
  return unknown_key_reply("quest", key, keys_of_kinds(game::quests_in_order(content)));
}

bool asks_for_another_quest(const game::World& world, const v1::Play& play) {
  return (!play.quest().empty() && play.quest() != quest_key_of(world)) ||
         (!play.challenges().empty() &&
          !std::ranges::equal(play.challenges(), challenge_keys_of(world)));
}

std::string quest_key_of(const game::World& world) {
  return world.quest != nullptr ? world.quest->key : std::string(game::classic_quest);
}

std::vector<std::string> challenge_keys_of(const game::World& world) {
  std::vector<std::string> keys = keys_of_kinds(world.challenges);
  std::ranges::sort(keys);
  return keys;
}

}  // namespace warren::service
