// The choice of a quest and challenges for a new world, which messages make by their keys.
#pragma once

#include <string>
#include <vector>

#include "game/state/world.hpp"
#include "warren/v1/wire.pb.h"
#include "wire/frames.hpp"

namespace warren::service {

// Returns the quest of today's dungeon, and of an event whose host names none.
[[nodiscard]] const game::Quest& contest_quest(const game::Content& content);

// True for today's dungeon, whether alone or for a party.
[[nodiscard]] bool asks_for_daily(const v1::Play& play);

// Adds the content's quests, or its challenges, in the order in which a client should offer them.
void write_quests(const game::Content& content,
                  google::protobuf::RepeatedPtrField<v1::QuestOffer>& out);
void write_challenges(const game::Content& content,
                      google::protobuf::RepeatedPtrField<v1::ChallengeOffer>& out);

// Returns a refusal, or null if the text is short and plain enough to be looked up as a key.
[[nodiscard]] wire::Frame check_key_text(const std::string& key);
// Returns a refusal, or null if the request's quest and challenges are within bounds, and suit its
// kind of world. A key may still be unknown, since a world that exists may have content of its own.
[[nodiscard]] wire::Frame check_quest_request(const game::Content& content, const v1::Play& play);
// Folds the case of the request's keys, sorts its challenges and removes repeats. The functions
// below expect a request in this form.
void normalise_quest_request(v1::Play& play);

// Returns a refusal that lists the choices, or null if a new world can have what is asked for.
[[nodiscard]] wire::Frame check_quest_choice(const game::Content& content, const v1::Play& play);
// The request must have passed check_quest_choice().
[[nodiscard]] game::QuestChoice quest_choice_of(const game::Content& content, const v1::Play& play);
[[nodiscard]] wire::Frame no_such_quest_reply(const game::Content& content, const std::string& key);

// True if the request names a quest or challenges, and they are not those of the world.
[[nodiscard]] bool asks_for_another_quest(const game::World& world, const v1::Play& play);

[[nodiscard]] std::string quest_key_of(const game::World& world);
// Returns the keys in alphabetical order.
[[nodiscard]] std::vector<std::string> challenge_keys_of(const game::World& world);

// Sets the fields `quest` and `challenges`, which several messages have.
template <class Message>
void write_quest_keys(const game::World& world, Message& out) {
  out.set_quest(quest_key_of(world));
  for (const std::string& key : challenge_keys_of(world)) out.add_challenges(key);
}

}  // namespace warren::service
