#include "input/input_controller.hpp"

#include <utility>

#include <fmt/core.h>

#include "actions/abilities.hpp"
#include "actions/confirmations.hpp"
#include "actions/square_menu.hpp"
#include "actions/teamwork.hpp"
#include "core/text.hpp"
#include "input/verb_dispatch.hpp"
#include "session/type_ahead.hpp"
#include "widgets/menu.hpp"
#include "wire/actions.hpp"

namespace warren::client {
namespace {

constexpr std::size_t max_count_digits = 3;

// Returns the letters of the pack items that an action uses.
std::string letters_in(const v1::Action& action) {
  if (action.has_dip()) return action.dip().letter() + action.dip().text();
  for (const v1::Action::Item* item :
       {&action.drop(), &action.give(), &action.equip(), &action.unequip(), &action.use(),
        &action.hurl(), &action.call(), &action.sell(), &action.offer()}) {
    if (!item->letter().empty()) return item->letter();
  }
  return "";
}

// Returns the message for an unbound key, with specific advice for some of NetHack's keys.
std::string advice_for(const std::string& key) {
  if (key == "Ctrl-D") return "There is no kicking. Walk into a locked door to force it.";
  if (key == "D") return "{drop} drops one thing at a time.";
  if (key == "Q")
    return "There is no quiver. {fire} fires your best missile, and {throw} any other.";
  return "That key does nothing. Press {help} for help.";
}

// Returns why a hero in a plight cannot use a verb. Watchers and the dead are told nothing.
const char* why_not_in(Plight plight) {
  if (plight == Plight::none) return "";
  return plight == Plight::down ? "While you are down you can only crawl, look and talk."
                                : "Until you are in play you can only look and talk.";
}

// Turns a command into a repeated one. Only moving, searching and waiting are safe to repeat.
void apply_count(v1::Command& command, const std::string& digits) {
  const v1::Action action = command.action();
  const int times = digits.empty() ? 0 : std::stoi(digits);
  if (times < 2 || !(action.has_wait() || action.has_search() || action.has_move())) return;
  command.clear_wary();
  *command.mutable_journey()->mutable_repeat()->mutable_action() = action;
  command.mutable_journey()->mutable_repeat()->set_times(times);
}

}  // namespace

PromptResult InputController::press(const Keystroke& key) {
  if (is_asking() && is_escape(key)) return handle(PromptClosed{});
  if (!prompt_) return handle(handle_key_without_prompt(key));
  const std::shared_ptr<Prompt> prompt = prompt_;
  return handle(prompt->press(key));
}

PromptResult InputController::handle(PromptResult result) {
  if (const Verb* verb = std::get_if<Verb>(&result)) return handle(run_verb(*verb));
  if (std::holds_alternative<PromptOpen>(result)) return result;
  if (auto* command = std::get_if<v1::Command>(&result)) {
    apply_count(*command, count_.value_or(""));
    remember(*command);
  }
  close();
  auto* prompt = std::get_if<std::shared_ptr<Prompt>>(&result);
  if (prompt == nullptr) return result;
  prompt_ = std::move(*prompt);
  return PromptOpen{};
}

void InputController::close() {
  prompt_.reset();
  count_.reset();
}

std::optional<Verb> InputController::verb_of(const Keystroke& key) const {
  if (key.clicked(draw::ClickTarget::Kind::talent)) return Verb::character;
  return ui_.bindings().verb_of(key);
}

void InputController::draw(draw::Canvas& canvas) const {
  if (prompt_) prompt_->draw(canvas);
  if (count_) draw_line(canvas, 0, fmt::format("Count: {}_ Then move, search or wait.", *count_));
}

PromptResult InputController::handle_key_without_prompt(const Keystroke& key) {
  if (!key.pasted.empty()) return PromptClosed{"Pasted text is not taken for keys."};
  if (const auto square = key.clicked_square())
    return key.click->button == Click::Button::left ? default_action_for(ui_, *square)
                                                    : square_menu(ui_, *square);
  if (const auto index = key.clicked(draw::ClickTarget::Kind::ability);
      index && *index < std::ssize(ui_.view().abilities) && ui_.can_act())
    return start_ability(ui_, ui_.view().abilities[*index].key);
  if (key.text == keys::tab && (ui_.plight() == Plight::fallen || ui_.plight() == Plight::arriving))
    return see_through_next_friend(ui_.view());
  const std::optional<Verb> verb = verb_of(key);
  if ((key.click && !verb) || adds_to_count(key)) return PromptOpen{};
  if (verb)
    return is_verb_allowed(ui_, *verb) ? run_verb(*verb) : PromptClosed{why_not_in(ui_.plight())};
  if (is_escape(key) || key.text == " ") return PromptClosed{};
  return PromptClosed{ui_.bindings().expand_key_names(advice_for(name_of(key)))};
}

// Returns whether the key edited the count. A number pad digit still moves, if the terminal
// distinguishes it from an ordinary digit.
bool InputController::adds_to_count(const Keystroke& key) {
  if (count_ && key.text == keys::backspace) {
    count_->clear();
    return true;
  }
  const bool counts = count_ || (ui_.profile.preferences.digits_count && ui_.can_act());
  if (!counts || !key.is_digit() || key.arrow || !key.name.empty()) return false;
  count_ = (count_.value_or("") + key.text).substr(0, max_count_digits);
  return true;
}

PromptResult InputController::run_verb(Verb verb) {
  if (verb == Verb::again) return repeat_last();
  if (verb == Verb::shoot_again) return last_shot_.repeat();
  if (verb == Verb::commands) return ask_verb_by_name();
  if (verb != Verb::count) return dispatch_verb(verb, ui_);
  prompt_.reset();
  count_.emplace();
  return PromptOpen{};
}

// Picking a talent is no move, so it leaves the command before it to be repeated.
void InputController::remember(const v1::Command& command) {
  if (!waits_for_a_move(command)) return;
  last_command_ = command;
  pack_at_last_command_ = ui_.view().pack;
  const std::optional<Action> action = wire::read_action(command.action());
  was_last_command_at_foe_ = action && last_shot_.remember(*action);
}

PromptResult InputController::repeat_last() const {
  if (!last_command_) return PromptClosed{"There is nothing to repeat."};
  // The foe has probably left the square that was aimed at.
  if (was_last_command_at_foe_) return last_shot_.repeat();
  const v1::Action& action = last_command_->action();
  for (const char letter : letters_in(action)) {
    if (letter == gold_letter) continue;
    const auto before = pack_at_last_command_.find(letter);
    const auto current = ui_.view().pack.find(letter);
    if (before == pack_at_last_command_.end() || current == ui_.view().pack.end() ||
        before->second.name != current->second.name)
      return PromptClosed{item_changed_notice};
  }
  const std::optional<Action> decoded = wire::read_action(action);
  if (decoded) return repeat(*decoded, ui_);
  return last_command_->has_charge() ? charge(ui_) : *last_command_;
}

PromptResult InputController::ask_verb_by_name() {
  const auto make_rows = [this](const std::string& typed) {
    const std::string prefix = fold_name(typed);
    std::vector<VerbEntry> entries(all_verbs().begin() + static_cast<int>(Verb::run),
                                   all_verbs().end());
    std::ranges::sort(entries, {}, [&](const VerbEntry& entry) {
      return std::pair{!entry.name.starts_with(prefix), entry.name};
    });
    Rows rows;
    for (const VerbEntry& entry : entries) {
      const std::string text = fmt::format("{:12}{}", entry.name, entry.help);
      if (!is_verb_allowed(ui_, entry.verb) || !matches(text, typed)) continue;
      rows.push_back({text, [this, verb = entry.verb] { return run_verb(verb); }});
    }
    rows.resize(std::min<std::size_t>(rows.size(), map_height));
    return rows;
  };
  return open_menu({"#", make_rows, Menu::Shape::popup, Menu::Typing::search});
}

}  // namespace warren::client
