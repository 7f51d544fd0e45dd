#include "screens/prompts.hpp"

#include <utility>

#include "draw/item_drawing.hpp"
#include "draw/view_drawing.hpp"
#include "screens/line_editing.hpp"
#include "screens/pages.hpp"

namespace warren {
namespace {

constexpr const char* no_direction = "That is no direction.";

void draw_line(Canvas& canvas, int row, const std::string& text, Style style) {
  canvas.write({0, row}, std::string(canvas.size().columns, ' '));
  canvas.write({0, row}, text, style);
}

void draw_question(Canvas& canvas, const std::string& text) {
  draw_line(canvas, 0, text, {Colour::yellow, Emphasis::bold});
}

class KeyPrompt : public Prompt {
 public:
  using Then = std::function<Reply(const Keystroke&, const View&)>;

  KeyPrompt(std::string question, Then then)
      : question_(std::move(question)), then_(std::move(then)) {}

  Reply press(const Keystroke& key, const View& view) override { return then_(key, view); }
  void draw(Canvas& canvas, const View& /*view*/) const override {
    draw_question(canvas, question_);
  }

 private:
  std::string question_;
  Then then_;
};

class ItemPrompt : public Prompt {
 public:
  ItemPrompt(std::string question, ItemList items, std::function<Reply(const ItemChoice&)> then)
      : question_(std::move(question)), items_(std::move(items)), then_(std::move(then)) {}

  Reply press(const Keystroke& key, const View& /*view*/) override {
    const char letter = key.text.size() == 1 ? key.text.front() : '\0';
    const bool is_digit = letter >= '0' && letter <= '9';
    if (is_digit && digits_.size() < 4) digits_ += letter;
    if (key.text == keys::backspace) digits_.clear();
    is_puzzled_ = !is_digit && key.text != keys::backspace;
    if (key.text == " ") return Remark{};
    if (!items_.contains(letter)) return StillAsking{};
    const int count = digits_.empty() ? 0 : std::stoi(digits_);
    if (count == 0 && !digits_.empty()) return Remark{"None, then."};
    return then_({letter, items_.at(letter), count});
  }

  void draw(Canvas& canvas, const View& /*view*/) const override {
    draw_question(
        canvas,
        question_ + ' ' + (is_puzzled_ ? "Press one of these letters, or Escape. " : "") + digits_);
    draw_line(canvas, 1, "", {});
    draw_items(canvas, {0, 1}, map_height, items_);
  }

 private:
  std::string question_;
  ItemList items_;
  std::function<Reply(const ItemChoice&)> then_;
  std::string digits_;
  bool is_puzzled_ = false;
};

class TextPrompt : public Prompt {
 public:
  TextPrompt(std::string question, std::string suggestion,
             std::function<Reply(const std::string&)> then)
      : question_(std::move(question)), text_(std::move(suggestion)), then_(std::move(then)) {}

  Reply press(const Keystroke& key, const View& /*view*/) override {
    if (key.text == keys::enter) return then_(text_);
    if (edit_line(text_, key, {max_writing_columns, is_fresh_})) is_fresh_ = false;
    return StillAsking{};
  }

  void draw(Canvas& canvas, const View& /*view*/) const override {
    draw_question(canvas, question_ + ' ' + text_ + '_');
  }

 private:
  std::string question_;
  std::string text_;
  std::function<Reply(const std::string&)> then_;
  bool is_fresh_ = true;
};

class SquarePrompt : public Prompt {
 public:
  SquarePrompt(std::string question, Point start, std::function<Reply(Point)> then)
      : question_(std::move(question)), cursor_(start), then_(std::move(then)) {}

  Reply press(const Keystroke& key, const View& view) override {
    if (key.text == keys::enter || key.text == "." || key.text == ",") return then_(cursor_);
    if (const auto way = direction_of(key)) move(*way, 1);
    if (const auto way = run_direction_of(key)) move(*way, 8);
    if (key.text == "<") jump_to(view, Terrain::stairs_up);
    if (key.text == ">") jump_to(view, Terrain::stairs_down);
    if (key.text == keys::tab) jump_to_next_thing(view);
    return StillAsking{};
  }

  void draw(Canvas& canvas, const View& view) const override {
    draw_question(canvas, question_ + " Move the cursor; Tab, < and > jump; Enter ends.");
    const Thing* thing = view.thing_at(cursor_);
    draw_line(canvas, 1, thing != nullptr ? describe(*thing, view.status) : ground(view), {});
    const Point at{cursor_.x, cursor_.y + top_of_map(canvas.size())};
    canvas.write(at, std::string(canvas.at(at).text), {Colour::yellow, Emphasis::reverse});
  }

 private:
  [[nodiscard]] std::string ground(const View& view) const {
    constexpr std::array names{
        "unexplored",   "a wall",        "a wall",    "floor",       "a corridor",    "a doorway",
        "an open door", "a closed door", "stairs up", "stairs down", "a locked door", "deep water",
        "a fountain",   "solid rock",    "lava",      "an altar",    "a grave"};
    static_assert(names.size() == static_cast<std::size_t>(Terrain::grave) + 1);
    return names.at(static_cast<std::size_t>(view.terrain(cursor_)));
  }

  void move(Direction way, int steps) {
    for (; steps > 0 && on_map(cursor_ + way); --steps) cursor_ = cursor_ + way;
  }

  void jump_to(const View& view, Terrain terrain) {
    cursor_ = view.find(terrain).value_or(cursor_);
  }

  void jump_to_next_thing(const View& view) {
    const auto next = view.things.upper_bound(cursor_);
    if (!view.things.empty())
      cursor_ = (next == view.things.end() ? view.things.begin() : next)->first;
  }

  std::string question_;
  Point cursor_;
  std::function<Reply(Point)> then_;
};

}  // namespace

Reply act(Action action) { return Order(std::move(action)); }

Reply ask_item(std::string question, ItemList items, std::function<Reply(const ItemChoice&)> then) {
  return std::make_shared<ItemPrompt>(std::move(question), std::move(items), std::move(then));
}

Reply ask_direction(std::string question, std::string here,
                    std::function<Reply(std::optional<Direction>)> then) {
  return std::make_shared<KeyPrompt>(
      std::move(question),
      [here = std::move(here), then = std::move(then)](const Keystroke& key, const View&) -> Reply {
        const auto direction = direction_of(key);
        const bool is_here = !here.empty() && key.text == here;
        return direction || is_here ? then(direction) : Remark{no_direction};
      });
}

Reply ask_neighbour(std::string question, std::function<Reply(Direction, const View&)> then) {
  return std::make_shared<KeyPrompt>(
      std::move(question), [then = std::move(then)](const Keystroke& key, const View& view) {
        const auto direction = direction_of(key);
        return direction ? then(*direction, view) : Remark{no_direction};
      });
}

Reply confirm(const std::string& question, Action action) {
  return ask_key(question + " (y/n)", [action = std::move(action)](const std::string& key) {
    return key == "y" ? act(action) : Remark{};
  });
}

Reply ask_key(std::string question, std::function<Reply(const std::string&)> then) {
  return std::make_shared<KeyPrompt>(
      std::move(question),
      [then = std::move(then)](const Keystroke& key, const View&) { return then(key.text); });
}

Reply ask_text(std::string question, std::string suggestion,
               std::function<Reply(const std::string&)> then) {
  return std::make_shared<TextPrompt>(std::move(question), std::move(suggestion), std::move(then));
}

Reply ask_square(std::string question, Point start, std::function<Reply(Point)> then) {
  return std::make_shared<SquarePrompt>(std::move(question), start, std::move(then));
}

}  // namespace warren
