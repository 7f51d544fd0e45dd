#include "support/game/bot_games.hpp"

#include "bot/bot.hpp"
#include "bot/inventory.hpp"
#include "game/game.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/plights.hpp"
#include "game/view/view_builder.hpp"

namespace warren::game {
namespace {

Action dive(const View& view) {
  const bot::Situation situation(view);
  if (!situation.foes.empty() && situation.foes.front().distance == 1) {
    return Move{direction_to(situation.here, situation.foes.front().square).value_or(Direction::n)};
  }
  if (situation.find([](const ItemEntry& entry) { return entry.is("relic"); })) {
    return bot::take_stairs(situation, Terrain::stairs_up).value_or(Wait{});
  }
  for (const auto& [letter, entry] : view.floor) {
    if (entry.is("relic")) return PickUp{letter};
  }
  if (auto plan = bot::fetch_relic(situation)) return *plan;
  return bot::take_stairs(situation, Terrain::stairs_down).value_or(Wait{});
}

bot::Plan misbehave(const View& view) {
  const bot::Situation situation(view);
  if (view.status.bill > 0) return situation.use(Family::scroll, "teleport");
  for (const Direction direction : all_directions) {
    const MapObject* thing = view.thing_at(situation.here + direction);
    if (thing != nullptr && thing->kind == MapObjectKind::peaceful &&
        2 * thing->danger < view.status.hp)
      return Fight{direction};
  }
  return std::nullopt;
}

// What a player does who presses only explore, Tab, rest and the stairs, and eats when told to.
Action mash(const View& view) {
  const bot::Situation situation(view);
  const bool is_fighting = !situation.menaces.empty() || situation.is_caught();
  if (!situation.foes.empty() && situation.foes.front().distance == 1)
    return Move{nearest_direction(situation.here, situation.foes.front().square)};
  if (const bot::Plan meal = is_fighting ? std::nullopt : bot::eat(situation)) return *meal;
  if (!is_fighting && situation.is_hp_below(95) && !situation.is_famished()) return Search{};
  const auto is_foe = [&](Point square) { return view.has_at(square, MapObjectKind::monster); };
  if (const bot::Plan charge = situation.foes.empty() ? std::nullopt : situation.walk_to(is_foe))
    return *charge;
  return bot::explore(situation).value_or(dive(view));
}

class Game {
 public:
  Game(const Content& content, const GameSetup& setup, const CommandObserver& observer)
      : world_(create_world(content, "bots", seeds_from(setup.seed), setup.quest)),
        setup_(setup),
        observer_(observer) {}

  World play() {
    for (const std::string& role : setup_.roles) {
      const Events events = apply(Join{role + std::to_string(bots_.size() + 1), role});
      bots_.try_emplace(events_of<Joined>(events).at(0).who.id, setup_.player != Player::brawler);
    }
    constexpr int max_rounds_waited = 200;
    int leaders_turn = 0;
    int rounds_waited = 0;
    for (int round = 0; round < setup_.max_moves_each && !world_.has_ended(); ++round) {
      const bool has_anybody_moved = play_round();
      if (world_.has_ended()) break;
      // The one who has been here longest goes ahead if everybody is waiting for somebody else, or
      // if they have waited long for a straggler.
      const Creature& leader = *heroes_in_play(world_).front();
      const bool has_waited =
          std::exchange(leaders_turn, leader.as_hero().turn) == leader.as_hero().turn;
      rounds_waited = has_waited ? rounds_waited + 1 : 0;
      if (!has_anybody_moved || rounds_waited > max_rounds_waited)
        bots_.at(leader.id).stop_waiting();
    }
    return std::move(world_);
  }

 private:
  Events apply(const Command& command) {
    Events events = execute(world_, command);
    if (observer_) observer_(command, events, world_);
    return events;
  }

  [[nodiscard]] bot::Plan choose(bot::Bot& bot, const View& view) const {
    if (setup_.player == Player::diver) return dive(view);
    if (setup_.player == Player::masher) return mash(view);
    const bot::Plan mischief = setup_.player == Player::ruffian ? misbehave(view) : std::nullopt;
    return mischief ? mischief : bot.choose(view);
  }

  // Offers each hero one move. Returns true if any hero chose an action.
  bool play_round() {
    bool any = false;
    for (auto& [hero, bot] : bots_) {
      if (!has_the_move(world_, hero)) continue;
      const View view = view_of(world_, hero);
      const std::optional<Action> action = choose(bot, view);
      if (!action) continue;
      any = true;
      const Act act{hero, *action};
      if (!check(world_, act)) {
        apply(act);
      } else if (setup_.player != Player::diver && setup_.player != Player::masher) {
        bot.on_refusal();
      } else {
        apply(Act{hero, Wait{}});
      }
    }
    return any;
  }

  World world_;
  const GameSetup& setup_;
  const CommandObserver& observer_;
  std::map<CreatureId, bot::Bot> bots_;
};

}  // namespace

World play_bot_game(const Content& content, const GameSetup& setup,
                    const CommandObserver& observer) {
  return Game(content, setup, observer).play();
}

}  // namespace warren::game
