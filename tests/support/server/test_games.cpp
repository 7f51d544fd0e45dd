#include "support/server/test_games.hpp"

#include <climits>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "game/game.hpp"
#include "recording/download.hpp"
#include "save/journal.hpp"
#include "service/accounts/secrets.hpp"
#include "store/tables.hpp"
#include "wire/actions.hpp"

namespace warren::service {

namespace {

// Returns the id of the named account. If there is none, makes one with the key that tests sign in
// with.
std::string account_for(store::Database& database, const std::string& name) {
  if (const auto account = store::tables::load_account(database, fold_name(name)))
    return account->id;
  const store::Account account{.id = fold_name(name) + "#1",
                               .name = name,
                               .origin = name,
                               .keys = {{hash_key(std::string(wire::name_key_bytes, 'k'))}}};
  ensure(store::tables::save_account(database, account, INT_MAX) == store::WriteResult::done,
         "no account was made");
  return account.id;
}

}  // namespace

void store_world(TestServer& server, const game::World& world, store::WorldId id) {
  const Ruleset& ruleset = server.rulesets->current();
  CommitBuffer output;
  v1::Checkpoint checkpoint =
      WorldWithSeats(ruleset, world, "", output).checkpoint(0, server.runtime.now());
  std::vector<store::PartyMember> members;
  for (const game::Creature* hero : world.living_heroes()) {
    v1::Checkpoint::Seat& seat = *checkpoint.add_seats();
    seat.set_account(account_for(server.store.database, hero->name()));
    seat.set_hero(static_cast<std::uint32_t>(hero->id));
    seat.set_ticket(hero->name());
    seat.mutable_career()->set_began(checkpoint.time());
    members.push_back({seat.account(), hero->name(), hero->level_id.depth});
  }
  server.store.change_world(
      {.lease = {id, 1},
       .new_name = world.name,
       .snapshot = store::StoredRecord{0, save::serialize_with_checksum(checkpoint)},
       .content = ruleset.stored,
       .members = members},
      [](const auto&) {});
  server.settle();
}

void serve_world(TestServer& server, game::World world, const std::string& role) {
  world.name = std::string("w");
  // A scenario's own roles are in no content, so they could not be saved.
  for (const game::Creature* hero : world.living_heroes())
    world.hero(hero->id).as_hero().role = &server.content().roles.at(role);
  store_world(server, world, store::WorldId{1});
  server.stop();
  server.start();
}

game::World world_of_an_immortal(const game::Content& content, const std::string& seed) {
  game::World world = game::create_world(content, "w", game::seeds_from(seed));
  game::Creature& hero =
      world.hero(game::events_of<game::Joined>(game::execute(world, game::Join{"Ada", "fighter"}))
                     .at(0)
                     .who.id);
  hero.stats.hp = hero.stats.max_hp = 1'000'000;
  hero.as_hero().food.reset();
  return world;
}

const v1::ServerMessage& ask(TestServer& server, FakeClient& client, const std::string& request) {
  client.say(request);
  server.settle();
  return client.last();
}

void act(TestServer& server, FakeClient& client, const Action& action) {
  v1::ClientMessage message;
  wire::write_action(action, *message.mutable_command()->mutable_action());
  client.say(message);
  server.settle();
}

void make_move(TestServer& server, FakeClient& client, bot::Bot& bot) {
  act(server, client, bot.choose(client.view).value_or(Search{}));
  if (client.last().answer().outcome() == v1::Answer::REFUSED) bot.on_refusal();
}

void play_until(TestServer& server, FakeClient& client, const std::function<bool()>& is_done) {
  for (bot::Bot bot; !is_done(); make_move(server, client, bot))
    ensure(client.view.status.standing == Standing::to_move, "choose a luckier seed");
}

std::string download(TestServer& server, FakeClient& client, const std::string& recording) {
  recording::RecordingDownload steps(recording);
  std::string file;
  while (const std::optional<v1::ClientMessage> request = steps.request()) {
    client.say(*request);
    server.settle();
    if (client.last().has_refusal()) throw std::runtime_error(client.last().refusal().text());
    file += steps.on_reply(client.last());
  }
  return file;
}

}  // namespace warren::service
