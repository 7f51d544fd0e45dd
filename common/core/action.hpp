// What a player can ask of their hero, as plain values. action.proto says what each does.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "core/geometry.hpp"
#include "core/level_id.hpp"

namespace warren {

struct Wait {};
struct Move {
  Direction direction = Direction::n;
};
struct GoUp {};
struct GoDown {};
struct Search {};
struct Close {
  Direction direction = Direction::n;
};
struct Drink {};
struct Pray {};
struct Engrave {
  std::string text;
};

// The actions below name an item by its letter. A count of 0 means the whole stack.
struct PickUp {
  std::optional<char> letter;  // If absent, everything is picked up.
};
struct Drop {
  char letter = 'a';
  int count = 0;
};
struct Give {
  char letter = 'a';
  Direction direction = Direction::n;
  int count = 0;
};
struct Equip {
  char letter = 'a';
};
struct Unequip {
  char letter = 'a';
};
struct Use {
  char letter = 'a';
  std::optional<Aim> aim;  // If absent, the target is the hero's own square.
  std::string choice;      // A letter of the pack, or a monster's glyph.
};
struct Throw {
  char letter = 'a';
  Aim aim;
};
struct Fire {
  Aim aim;
};
struct Call {
  char letter = 'a';
  std::string name;
};

// Attacks a square, even one that a peaceful monster or the hero's own pet is on.
struct Fight {
  Direction direction = Direction::n;
};
// Talks to the nearest guard, shopkeeper, priest or other friendly monster. The text is the name to
// give a vault guard.
struct Talk {
  std::string text;
};
// Pays whatever a guard or shopkeeper asks. `gold` is only for a donation to a priest, and 0 means
// the sum that the priest suggests.
struct Pay {
  int gold = 0;
};
struct Sell {
  char letter = 'a';
  int count = 0;
};

// Coats a weapon with a potion.
struct Dip {
  char letter = 'a';
  char potion = 'a';
};
// Gives an item up on the altar underfoot.
struct Offer {
  char letter = 'a';
};
struct UseAbility {
  std::string key;
  std::optional<Aim> aim;  // If absent, the target is the hero's own square.
};
// Picks a talent. It takes no time, and need not wait for the hero's move.
struct Learn {
  std::string key;
};

// Spends a move on raising a friend who is down, beside the hero or underfoot.
struct Raise {};
// Offers an item to a friend anywhere on the level. An empty name withdraws the offer.
struct OfferTo {
  char letter = 'a';
  std::string name;
  int count = 0;
};
// Takes the item that has this letter in the pack of a friend who has offered it.
struct Accept {
  char letter = 'a';
  std::string name;
};
// Chooses whose level a hero who is waiting to come back is shown.
struct SeeThrough {
  std::string name;
};

// In Drop, Give, OfferTo and Accept, this letter means gold.
inline constexpr char gold_letter = '$';

using Action =
    std::variant<Wait, Move, GoUp, GoDown, Search, Close, Drink, Pray, Engrave, PickUp, Drop, Give,
                 Equip, Unequip, Use, Throw, Fire, Call, Fight, Talk, Pay, Sell, Dip, Offer,
                 UseAbility, Learn, Raise, OfferTo, Accept, SeeThrough>;

// The donation that a priest suggests, for each of the hero's experience levels.
inline constexpr std::int64_t donation_per_level = 400;

// The longest engraving, name for an item, or answer to a guard.
inline constexpr int max_writing_columns = 24;

inline constexpr int max_chat_columns = 200;
inline constexpr int max_note_columns = 60;

// A journey is sent as one command. The server chooses and plays its actions one at a time.
struct Run {
  Direction direction = Direction::n;
};
struct Rest {};
struct Travel {
  Point goal;
};
struct Explore {};
struct Follow {
  std::string name;
};
// Travels to another level by known stairs, and then to `goal` if there is one.
struct Trek {
  int depth = 1;
  std::optional<Point> goal;
  int branch = 0;

  [[nodiscard]] LevelId level_id() const { return {depth, branch}; }
};
struct Repeat {
  Action action;
  int times = 1;
};

// Waits, in a fight that is shared with a friend, until something changes for the hero.
struct Hold {};

using Journey = std::variant<Run, Rest, Travel, Explore, Follow, Trek, Repeat, Hold>;

// One blow at the nearest foe or one step towards it, chosen when it is the hero's move.
struct Charge {};

// Any request that waits in the command queue for the hero's move.
using Order = std::variant<Action, Journey, Charge>;

}  // namespace warren
