#include "support/server/test_games.hpp"

#include <climits>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "game/game.hpp"
#include "service/accounts/secrets.hpp"
#include "recording/download.hpp"
#include "save/journal.hpp"
#include "store/tables.hpp"
#include "wire/actions.hpp"

namespace warren {

namespace {

// A new one has the key that tests sign in with.
std::string account_for(Database& database, const std::string& name) {
  if (const auto account = tables::load_account(database, folded(name))) return account->id;
  const Account account{.id = folded(name) + "#1",
                        .name = name,
                        .origin = name,
                        .keys = {{hash_key(std::string(name_key_bytes, 'k'))}}};
  ensure(tables::save_account(database, account, INT_MAX) == Written::done, "no account was made");
  return account.id;
}

}  // namespace

void store_world(FakeHost& host, const World& world, WorldId id) {
  const Ruleset& ruleset = host.rulesets->current();
  Outgoing outgoing;
  v1::Checkpoint checkpoint =
      SeatedWorld(ruleset, world, "", outgoing).checkpoint(0, host.machine.now());
  std::vector<Member> members;
  for (const Creature* hero : world.living_heroes()) {
    v1::Checkpoint::Seat& seat = *checkpoint.add_seats();
    seat.set_account(account_for(host.store.database, hero->name()));
    seat.set_hero(static_cast<std::uint32_t>(hero->id));
    seat.set_ticket(hero->name());
    seat.mutable_career()->set_began(checkpoint.time());
    members.push_back({seat.account(), hero->name(), hero->depth});
  }
  host.store.change_world({.lease = {id, 1},
                           .founded_as = world.name,
                           .snapshot = Record{0, seal(checkpoint)},
                           .content = ruleset.stored,
                           .members = members},
                          [](const auto&) {});
  host.settle();
}

void host_world(FakeHost& host, World world) {
  world.name = std::string("w");
  // A scenario's own roles are in no content, so they could not be saved.
  for (const Creature* hero : world.living_heroes())
    world.hero(hero->id).as_hero().role = &host.content().roles.at("rogue");
  store_world(host, world, WorldId{1});
  host.stop();
  host.start();
}

World world_of_an_immortal(const Content& content, const std::string& seed) {
  World world = found_world(content, "w", seeds_from(seed));
  Creature& hero =
      world.hero(events_of<Joined>(execute(world, Join{"Ada", "fighter"})).at(0).who.id);
  hero.stats.hp = hero.stats.max_hp = 1'000'000;
  hero.as_hero().food.reset();
  return world;
}

const v1::ServerMessage& ask(FakeHost& host, FakeClient& client, const std::string& request) {
  client.say(request);
  host.settle();
  return client.last();
}

void act(FakeHost& host, FakeClient& client, const Action& action) {
  v1::ClientMessage message;
  write_action(action, *message.mutable_command()->mutable_action());
  client.say(message);
  host.settle();
}

void make_move(FakeHost& host, FakeClient& client, Bot& bot) {
  act(host, client, bot.choose(client.view).value_or(Search{}));
  if (client.last().answer().outcome() == v1::Answer::REFUSED) bot.take_refusal();
}

void play_until(FakeHost& host, FakeClient& client, const std::function<bool()>& is_done) {
  for (Bot bot; !is_done(); make_move(host, client, bot))
    ensure(client.view.status.standing == Standing::to_move, "choose a luckier seed");
}

std::string download(FakeHost& host, FakeClient& client, const std::string& recording) {
  Download steps(recording);
  std::string file;
  while (const std::optional<v1::ClientMessage> request = steps.request()) {
    client.say(*request);
    host.settle();
    if (client.last().has_refusal()) throw std::runtime_error(client.last().refusal().text());
    file += steps.take(client.last());
  }
  return file;
}

}  // namespace warren
