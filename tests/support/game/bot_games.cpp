#include "support/game/bot_games.hpp"

#include "bot/bot.hpp"
#include "game/game.hpp"
#include "game/primitives/clocks.hpp"
#include "game/view/view_builder.hpp"

namespace warren::game {
namespace {

Action dive(const View& view) {
  const bot::Situation now(view);
  if (!now.foes.empty() && now.foes.front().distance == 1) {
    return Move{direction_to(now.here, now.foes.front().square).value_or(Direction::n)};
  }
  if (now.find([](const ItemEntry& entry) { return entry.is("relic"); })) {
    return bot::take_stairs(now, Terrain::stairs_up).value_or(Wait{});
  }
  for (const auto& [letter, entry] : view.floor) {
    if (entry.is("relic")) return PickUp{letter};
  }
  if (auto plan = bot::fetch_relic(now)) return *plan;
  return bot::take_stairs(now, Terrain::stairs_down).value_or(Wait{});
}

bot::Plan misbehave(const View& view) {
  const bot::Situation now(view);
  if (view.status.bill > 0) return now.use(Family::scroll, "teleport");
  for (const Direction direction : all_directions) {
    const MapObject* thing = view.thing_at(now.here + direction);
    if (thing != nullptr && thing->kind == MapObjectKind::peaceful &&
        2 * thing->danger < view.status.hp)
      return Fight{direction};
  }
  return std::nullopt;
}

class Game {
 public:
  Game(const Content& content, const GameSetup& setup, const CommandObserver& look)
      : world_(create_world(content, "bots", seeds_from(setup.seed))), setup_(setup), look_(look) {}

  World play() {
    for (const std::string& role : setup_.roles) {
      const Events events = apply(Join{role + std::to_string(bots_.size() + 1), role});
      bots_[events_of<Joined>(events).at(0).who.id];
    }
    for (int round = 0; round < setup_.most_moves_each && !world_.has_ended(); ++round) {
      if (play_round()) continue;
      // Everybody is waiting for somebody else, so the one who has been here longest goes ahead.
      bots_.at(world_.living_heroes().front()->id).stop_waiting();
    }
    return std::move(world_);
  }

 private:
  Events apply(const Command& command) {
    Events events = execute(world_, command);
    if (look_) look_(command, events, world_);
    return events;
  }

  [[nodiscard]] bot::Plan choose(bot::Bot& bot, const View& view) const {
    if (setup_.player == Player::diver) return dive(view);
    const bot::Plan mischief = setup_.player == Player::ruffian ? misbehave(view) : std::nullopt;
    return mischief ? mischief : bot.choose(view);
  }

  // Whether anybody chose anything.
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
      } else if (setup_.player != Player::diver) {
        bot.on_refusal();
      } else {
        apply(Act{hero, Wait{}});
      }
    }
    return any;
  }

  World world_;
  const GameSetup& setup_;
  const CommandObserver& look_;
  std::map<CreatureId, bot::Bot> bots_;
};

}  // namespace

World play_bot_game(const Content& content, const GameSetup& setup, const CommandObserver& look) {
  return Game(content, setup, look).play();
}

}  // namespace warren::game
