#include "input/input_controller.hpp"

#include <utility>

#include <fmt/core.h>

#include "core/text.hpp"
#include "actions/confirmations.hpp"
#include "input/verb_dispatch.hpp"
#include "actions/square_menu.hpp"
#include "widgets/menu.hpp"
#include "wire/actions.hpp"
#include "widgets/ui_context.hpp"

namespace warren {
namespace {

constexpr std::size_t max_count_digits = 3;

// Empty if it takes none from the pack.
std::string letter_in(const v1::Action& action) {
  for (const v1::Action::Item* item :
       {&action.drop(), &action.give(), &action.equip(), &action.unequip(), &action.use(),
        &action.hurl(), &action.call(), &action.sell()}) {
    if (!item->letter().empty()) return item->letter();
  }
  return "";
}

// For a key that does nothing here. Some do in NetHack.
std::string advice_for(const std::string& key) {
  if (key == "Ctrl-D") return "There is no kicking. Walk into a locked door to force it.";
  if (key == "m")
    return "No move attacks the peaceful, and {autopickup} stops you picking things up.";
  if (key == "D") return "{drop} drops one thing at a time.";
  if (key == "Q")
    return "There is no quiver. {fire} fires your best missile, and {throw} any other.";
  return "That key does nothing. Press {help} for help.";
}

// Only what is harmless to do many times over.
void apply_count(v1::Command& command, const std::string& digits) {
  const v1::Action action = command.action();
  const int times = digits.empty() ? 0 : std::stoi(digits);
  if (times < 2 || !(action.has_wait() || action.has_search() || action.has_move())) return;
  command.clear_wary();
  *command.mutable_journey()->mutable_repeat()->mutable_action() = action;
  command.mutable_journey()->mutable_repeat()->set_times(times);
}

}  // namespace

Reply Hands::press(const Keystroke& key) {
  if (is_asking() && is_escape(key)) return take_up(Remark{});
  if (!prompt_) return take_up(start(key));
  const std::shared_ptr<Prompt> asking = prompt_;
  return take_up(asking->press(key));
}

Reply Hands::take_up(Reply reply) {
  if (const Verb* verb = std::get_if<Verb>(&reply)) return take_up(reply_to(*verb, desk_));
  if (std::holds_alternative<StillAsking>(reply)) return reply;
  if (auto* command = std::get_if<v1::Command>(&reply)) {
    apply_count(*command, count_.value_or(""));
    if (command->has_action() || command->has_journey() || command->has_charge()) {
      last_command_ = *command;
      pack_then_ = desk_.view().pack;
    }
  }
  close();
  auto* prompt = std::get_if<std::shared_ptr<Prompt>>(&reply);
  if (prompt == nullptr) return reply;
  prompt_ = std::move(*prompt);
  return StillAsking{};
}

void Hands::close() {
  prompt_.reset();
  count_.reset();
}

void Hands::draw(Canvas& canvas) const {
  if (prompt_) prompt_->draw(canvas);
  if (count_) draw_line(canvas, 0, fmt::format("Count: {}_ Then move, search or wait.", *count_));
}

Reply Hands::start(const Keystroke& key) {
  if (!key.pasted.empty()) return Remark{"Pasted text is not taken for keys."};
  if (const auto square = key.clicked_square())
    return key.click->button == Click::Button::left ? go_for(desk_, *square)
                                                    : square_menu(desk_, *square);
  if (key.click || adds_to_count(key)) return StillAsking{};
  const std::optional<Verb> verb = desk_.bindings().verb_of(key);
  if (verb) return is_open_to(desk_, *verb) ? obey(*verb) : Remark{};
  if (is_escape(key) || key.text == " ") return Remark{};
  return Remark{desk_.bindings().spell(advice_for(name_of(key)))};
}

// A digit of the number pad still moves, as long as it can be told from the others.
bool Hands::adds_to_count(const Keystroke& key) {
  if (count_ && key.text == keys::backspace) {
    count_->clear();
    return true;
  }
  const bool counts = count_ || (desk_.profile.preferences.digits_count && desk_.can_act());
  if (!counts || !key.is_digit() || key.pointer || !key.name.empty()) return false;
  count_ = (count_.value_or("") + key.text).substr(0, max_count_digits);
  return true;
}

Reply Hands::obey(Verb verb) {
  if (verb == Verb::again) return again();
  if (verb == Verb::commands) return ask_by_name();
  if (verb != Verb::count) return reply_to(verb, desk_);
  prompt_.reset();
  count_.emplace();
  return StillAsking{};
}

Reply Hands::again() const {
  if (!last_command_) return Remark{"There is nothing to repeat."};
  const v1::Action& action = last_command_->action();
  if (const std::string letter = letter_in(action); !letter.empty()) {
    const auto then = pack_then_.find(letter.front());
    const auto now = desk_.view().pack.find(letter.front());
    if (then == pack_then_.end() || now == desk_.view().pack.end() ||
        then->second.name != now->second.name)
      return Remark{"That item is gone, or has changed."};
  }
  const std::optional<Action> deed = read_action(action);
  if (deed) return repeat(*deed, desk_);
  return last_command_->has_charge() ? charge(desk_) : *last_command_;
}

Reply Hands::ask_by_name() {
  const auto rows = [this](const std::string& typed) {
    const std::string start = folded(typed);
    std::vector<VerbEntry> entries(all_verbs().begin() + static_cast<int>(Verb::run),
                                   all_verbs().end());
    std::ranges::sort(entries, {}, [&](const VerbEntry& entry) {
      return std::pair{!entry.name.starts_with(start), entry.name};
    });
    Rows made;
    for (const VerbEntry& entry : entries) {
      const std::string text = fmt::format("{:12}{}", entry.name, entry.help);
      if (!is_open_to(desk_, entry.verb) || !matches(text, typed)) continue;
      made.push_back({text, [this, verb = entry.verb] { return obey(verb); }});
    }
    made.resize(std::min<std::size_t>(made.size(), map_height));
    return made;
  };
  return open({"#", rows, Menu::Shape::popup, Menu::Typing::search});
}

}  // namespace warren
