// Questions that complete an order: which item, which way, where to. They live in the client, so an
// open one holds up nothing. Escape closes any of them.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <variant>

#include "core/action.hpp"
#include "core/view.hpp"
#include "draw/canvas.hpp"
#include "screens/keys.hpp"

namespace warren {

class Prompt;

struct StillAsking {};
// There is no order, and perhaps something to say.
struct Remark {
  std::string text;
};
// What a key comes to.
using Reply = std::variant<StillAsking, Remark, Order, std::shared_ptr<Prompt>>;

class Prompt {
 public:
  virtual ~Prompt() = default;
  virtual Reply press(const Keystroke& key, const View& view) = 0;
  // Over the view, which has been drawn.
  virtual void draw(Canvas& canvas, const View& view) const = 0;
};

[[nodiscard]] Reply act(Action action);

struct ItemChoice {
  char letter = 'a';
  ItemEntry entry;
  int count = 0;  // The digits typed before the letter, if any.
};

[[nodiscard]] Reply ask_item(std::string question, ItemList items,
                             std::function<Reply(const ItemChoice&)> then);

// The key `here`, if there is one, stands for the hero's own square.
[[nodiscard]] Reply ask_direction(std::string question, std::string here,
                                  std::function<Reply(std::optional<Direction>)> then);

// A direction, with the view as it is by the time of the answer.
[[nodiscard]] Reply ask_neighbour(std::string question,
                                  std::function<Reply(Direction, const View&)> then);

// Any key but y is no.
[[nodiscard]] Reply confirm(const std::string& question, Action action);

[[nodiscard]] Reply ask_key(std::string question, std::function<Reply(const std::string&)> then);

// The first key typed replaces the suggestion.
[[nodiscard]] Reply ask_text(std::string question, std::string suggestion,
                             std::function<Reply(const std::string&)> then);

// With a cursor, which names whatever it is on.
[[nodiscard]] Reply ask_square(std::string question, Point start, std::function<Reply(Point)> then);

}  // namespace warren
