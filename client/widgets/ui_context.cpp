#include "widgets/ui_context.hpp"

#include <fmt/core.h>

#include "wire/diff.hpp"

namespace warren::client {
namespace {

constexpr std::size_t max_history_lines = 1'000;
constexpr const char* unknown_item =
    "Nobody knows yet what it does. Try it, or read a scroll of identify.";

}  // namespace

void UiContext::receive(const v1::ServerMessage& message) {
  if (message.has_lore()) lore_ = message.lore();
  if (message.has_playing()) spectators_ = message.playing().spectators();
  if (message.has_spectators()) spectators_ = message.spectators();
  if (message.has_overview()) {
    overview_ = message.overview();
    awaits_overview_ = false;
  }
  if (message.has_inspection() && message.inspection().name() == inspected_name_)
    inspected_ = wire::patch({}, message.inspection().view());
  if (message.has_playing() || message.has_watching()) is_in_world = true;
  if (message.has_playing() && awaits_overview_) ask_for_overview();
  if (message.has_chat() && !profile.state.is_muted(message.chat().sender()))
    add_line({{chat_text(message.chat()), view().status.turn}, true});
  if (!message.has_update()) return;
  append_new_messages();
  std::erase_if(
      offered, [&](char letter) { return letter != gold_letter && !view().pack.contains(letter); });
}

void UiContext::append_new_messages() {
  if (view().log == last_log_) return;
  // Diff the logs, since a keyframe repeats messages that are already in the history.
  const v1::ViewDiff added = wire::diff({.log = last_log_}, {.log = view().log});
  for (const v1::LogMessage& logged : added.messages()) add_line({{logged.text(), logged.turn()}});
  last_log_ = view().log;
}

void UiContext::clear_messages() {
  std::erase_if(history_, [](const Line& line) { return !line.is_chat; });
  last_log_.clear();
}

void UiContext::ask_for_lore() {
  if (lore_.entries().empty()) server.ask(&v1::ClientMessage::mutable_get_lore);
}

void UiContext::ask_for_overview() {
  awaits_overview_ = true;
  // If this cannot be sent now, receive() asks again after reconnecting.
  static_cast<void>(ask_world(&v1::ClientMessage::mutable_survey));
}

bool UiContext::ask_to_inspect(const std::string& name) {
  inspected_name_ = name;
  inspected_.reset();
  v1::Inspect request;
  request.set_name(name);
  return ask_world(&v1::ClientMessage::mutable_inspect, request);
}

std::string UiContext::about(const MapObject& thing) const {
  if (thing.kind == MapObjectKind::item) return about_item(thing.name, thing.glyph);
  if (thing.kind == MapObjectKind::self || thing.kind == MapObjectKind::companion) return "";
  for (const v1::Lore::Entry& entry : lore_.entries()) {
    const bool is_named = entry.name() == thing.name || entry.name() + " tail" == thing.name;
    if (is_named && entry.kind() != v1::Thing::ITEM) return entry.about();
  }
  return "";
}

std::string UiContext::about(const ItemEntry& entry) const {
  return entry.is("unknown") ? unknown_item : about_item(entry.name, "");
}

void UiContext::add_line(Line line) {
  history_.push_back(std::move(line));
  if (history_.size() > max_history_lines) history_.pop_front();
}

// Cuts suffixes such as " called ..." off the description, and then picks the lore entry with the
// longest name that the description ends in.
std::string UiContext::about_item(std::string description, const std::string& glyph) const {
  for (const char* suffix : {" called ", " named ", " (", ", and "})
    description.resize(std::min(description.size(), description.find(suffix)));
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
      .substr(0, wire::max_view_text_bytes);
}

bool is_verb_allowed(const UiContext& ui, Verb verb) {
  const Topic topic = entry_of(verb).topic;
  if (ui.can_act() || topic == Topic::looking) return true;
  if (verb == Verb::quit || verb == Verb::go_on || verb == Verb::invite) return ui.has_hero();
  if (topic == Topic::game) return true;
  if (step_of(verb)) return ui.plight() == Plight::down;
  if (verb == Verb::say) return ui.is_playing() || ui.may_chat;
  return ui.is_playing() && (topic == Topic::dungeon || verb == Verb::ping || verb == Verb::party ||
                             verb == Verb::watchers);
}

}  // namespace warren::client
