// Fuzzes the rules. The input is frames of commands, which are played on a small world. The first
// command's `seen` picks the world, and each command's `number` picks among the heroes who have the
// move.
#include "core/errors.hpp"
#include "fuzz/harness/target.hpp"
#include "fuzz/harness/worlds.hpp"
#include "game/game.hpp"
#include "game/primitives/clocks.hpp"
#include "game/text/narration.hpp"
#include "game/text/reasons.hpp"
#include "game/view/view_builder.hpp"
#include "journeys/journey_planner.hpp"
#include "support/game/invariants.hpp"
#include "warren/v1/wire.pb.h"
#include "wire/actions.hpp"
#include "wire/diff.hpp"
#include "wire/frames.hpp"

namespace warren::fuzz {
namespace {

constexpr int max_actions = 60;
constexpr int max_journey_steps = 12;

void ensure_fit_to_send(const View& view) {
  ensure_plain(view.status.engraving);
  ensure_plain(view.ending.cause);
  for (const auto& [square, thing] : view.things) ensure_plain(thing.name + thing.state);
  for (const ItemList* items : {&view.pack, &view.floor}) {
    for (const auto& [letter, entry] : *items)
      ensure_plain(letter + entry.description + entry.name + entry.weapon_key);
  }
  for (const Message& message : view.log) ensure_plain(message.text);
  ensure(wire::patch({}, wire::diff({}, view)) == view, "a view does not survive the wire");
}

template <class Message, class Read, class Write>
auto read_and_echo(const Message& message, Read read, Write write) {
  auto order = read(message);
  if (!order) return order;
  Message once;
  write(*order, once);
  Message twice;
  write(read(once).value(), twice);
  ensure(once.kind_case() == message.kind_case() &&
             once.SerializeAsString() == twice.SerializeAsString(),
         "an order changes when it is written out and read");
  return order;
}

class Game {
 public:
  explicit Game(const scenario::Scenario& scenario)
      : world_(scenario.world),
        heroes_{scenario.creatures_by_letter.at('A'), scenario.creatures_by_letter.at('B')} {}

  void play(const v1::Command& command) {
    const std::size_t choice = command.number() % 2;
    const game::CreatureId hero =
        heroes_.at(game::has_the_move(world_, heroes_.at(choice)) ? choice : 1 - choice);
    if (const auto action = read_and_echo(command.action(), wire::read_action, wire::write_action))
      act(hero, *action);
    if (const auto journey =
            read_and_echo(command.journey(), wire::read_journey, wire::write_journey))
      travel(hero, journeys::JourneyPlanner(*journey));
  }

 private:
  // Returns true if the action was carried out.
  bool act(game::CreatureId hero, const Action& action) {
    if (++actions_ > max_actions) return false;
    const game::Act command{hero, action};
    if (const game::CheckResult refusal = game::check(world_, command)) {
      ensure(!game::describe(*refusal).empty(), "a refusal has no words");
      return false;
    }
    const game::Events events = game::execute(world_, command);
    const std::string fault = game::broken_invariant(world_, events);
    ensure(fault.empty(), fault.c_str());
    for (const game::CreatureId id : heroes_) {
      View view = game::view_of(world_, id);
      for (const std::string& text : game::narrate(events, world_.hero(id))) {
        if (view.log.size() < max_log_messages) view.log.push_back({text});
      }
      ensure_fit_to_send(view);
    }
    return true;
  }

  void travel(game::CreatureId hero, journeys::JourneyPlanner planner) {
    for (int step = 0; step < max_journey_steps && game::has_the_move(world_, hero); ++step) {
      const journeys::JourneyStep planned = planner.next(game::view_of(world_, hero));
      if (const auto* stop = std::get_if<journeys::StopJourney>(&planned))
        ensure_plain(stop->reason);
      const auto* action = std::get_if<Action>(&planned);
      if (action == nullptr || !act(hero, *action)) return;
    }
  }

  game::World world_;
  std::array<game::CreatureId, 2> heroes_;
  int actions_ = 0;
};

void run(std::string_view input) {
  std::optional<Game> game;
  for (const std::string& payload : payloads_of(input)) {
    v1::Command command;
    try {
      wire::decode_payload(payload, command);
    } catch (const wire::WireError&) {
      continue;
    }
    if (!game) game.emplace(rich_scenarios()[command.seen() % rich_scenarios().size()]);
    game->play(command);
  }
}

std::string frames_for(std::size_t world, const std::vector<Order>& orders) {
  std::string input;
  for (const Order& order : orders) {
    v1::Command command;
    if (input.empty()) command.set_seen(world);
    if (const auto* action = std::get_if<Action>(&order)) {
      wire::write_action(*action, *command.mutable_action());
    } else {
      wire::write_journey(std::get<Journey>(order), *command.mutable_journey());
    }
    input += *wire::encode_frame(command);
  }
  return input;
}

Texts seeds() {
  using enum Direction;
  Texts inputs{frames_for(0, {Move{n}, Drink{}, Pray{}, Search{}, Talk{"Croesus"}, Pay{400}}),
               frames_for(1, {Travel{{2, 1}}, Sell{'c'}, Close{e}, Fight{e}, Fire{e}}),
               frames_for(2, {PickUp{}, Give{'a', e}, Drop{'b'}, Follow{"B"}, Rest{}}),
               frames_for(3, {Travel{{9, 3}}, GoDown{}, Run{e}, Explore{}, GoUp{}})};
  for (const std::string& text : awkward_texts()) {
    inputs.push_back(frames_for(0, {Engrave{text}, Call{'h', text}, Drop{'h'}, Talk{text}}));
  }
  for (std::size_t world = 0; world < rich_scenarios().size(); ++world) {
    for (char letter = 'c'; letter <= 'n'; ++letter) {
      inputs.push_back(frames_for(
          world, {Equip{letter}, Use{letter, e, "a"}, Unequip{letter}, Throw{letter, w}}));
    }
  }
  return inputs;
}

Texts words() { return {"Elbereth", "Croesus", "A", "B", "@"}; }

}  // namespace

const Target target{run, seeds, words, &v1::Command::default_instance()};

}  // namespace warren::fuzz
