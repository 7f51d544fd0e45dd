#include "widgets/ui_context.hpp"

#include "wire/diff.hpp"
#include <fmt/core.h>

namespace warren {
namespace {

constexpr std::size_t max_history_lines = 1'000;
constexpr const char* unknown_item =
    "Nobody knows yet what it does. Try it, or read a scroll of identify.";

}  // namespace

void Desk::receive(const v1::ServerMessage& message) {
  if (message.has_lore()) lore_ = message.lore();
  if (message.has_playing()) spectators_ = message.playing().spectators();
  if (message.has_spectators()) spectators_ = message.spectators();
  if (message.has_overview()) {
    overview_ = message.overview();
    awaits_overview_ = false;
  }
  if (message.has_playing() || message.has_watching()) is_in_world = true;
  if (message.has_playing() && awaits_overview_) ask_for_overview();
  if (message.has_chat() && !profile.notebook.is_muted(message.chat().sender()))
    add_line({{chat_text(message.chat()), view().status.turn}, true});
  if (message.has_update()) note_messages();
}

void Desk::note_messages() {
  if (view().log == last_log_) return;
  // A keyframe repeats messages that have been had.
  const v1::ViewDiff news = diff({.log = last_log_}, {.log = view().log});
  for (const v1::LogMessage& told : news.messages()) add_line({{told.text(), told.turn()}});
  last_log_ = view().log;
}

void Desk::forget_messages() {
  std::erase_if(history_, [](const Line& line) { return !line.is_chat; });
  last_log_.clear();
}

void Desk::ask_for_lore() {
  if (lore_.entries().empty()) sender.ask(&v1::ClientMessage::mutable_get_lore);
}

void Desk::ask_for_overview() {
  awaits_overview_ = true;
  static_cast<void>(ask_world(&v1::ClientMessage::mutable_survey));  // Or else on reconnecting.
}

std::string Desk::about(const Thing& thing) const {
  if (thing.kind == ThingKind::item) return about_item(thing.name, thing.glyph);
  if (thing.kind == ThingKind::self || thing.kind == ThingKind::companion) return "";
  for (const v1::Lore::Entry& entry : lore_.entries()) {
    const bool is_named = entry.name() == thing.name || entry.name() + " tail" == thing.name;
    if (is_named && entry.kind() != v1::Thing::ITEM) return entry.about();
  }
  return "";
}

std::string Desk::about(const ItemEntry& entry) const {
  return entry.is("unknown") ? unknown_item : about_item(entry.name, "");
}

void Desk::add_line(Line line) {
  history_.push_back(std::move(line));
  if (history_.size() > max_history_lines) history_.pop_front();
}

// The longest name that the description ends in, once its remarks are cut off.
std::string Desk::about_item(std::string description, const std::string& glyph) const {
  for (const char* remark : {" called ", " named ", " (", ", and "})
    description.resize(std::min(description.size(), description.find(remark)));
  description = ' ' + description;
  const v1::Lore::Entry* best = nullptr;
  for (const v1::Lore::Entry& entry : lore_.entries()) {
    const bool could_be =
        entry.kind() == v1::Thing::ITEM && (glyph.empty() || entry.glyph() == glyph);
    const bool is_named =
        description.ends_with(' ' + entry.name()) || description.ends_with(' ' + entry.plural());
    if (could_be && is_named && (best == nullptr || entry.name().size() > best->name().size()))
      best = &entry;
  }
  if (best != nullptr) return best->about();
  return lore_.entries().empty() ? "" : unknown_item;
}

std::string chat_text(const v1::Chat& chat) {
  return (chat.sender() + (chat.from_watcher() ? " (watching): " : ": ") + chat.text())
      .substr(0, max_view_text_bytes);
}

bool is_open_to(const Desk& desk, Verb verb) {
  const Topic topic = entry_of(verb).topic;
  if (desk.can_act() || topic == Topic::looking) return true;
  if (topic == Topic::game) return verb != Verb::quit;
  if (verb == Verb::say) return desk.is_playing() || desk.may_chat;
  return desk.is_playing() &&
         (topic == Topic::dungeon || verb == Verb::party || verb == Verb::watchers);
}

}  // namespace warren
