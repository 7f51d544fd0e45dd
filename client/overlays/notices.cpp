#include "overlays/notices.hpp"

#include <fmt/core.h>

#include "core/pathfinding.hpp"
#include "core/text.hpp"
#include "draw/descriptions.hpp"
#include "draw/map_drawing.hpp"
#include "draw/square_descriptions.hpp"
#include "pages/pages.hpp"
#include "wire/diff.hpp"

namespace warren::client {
namespace {

constexpr std::size_t max_timed_notices = 3;
constexpr int chat_seconds = 12;
constexpr int ping_seconds = 8;
constexpr int dropped_key_seconds = 4;
// The bell is delayed so that it does not ring every round of a brisk fight.
constexpr int seconds_before_bell = 3;
constexpr int min_hint_seconds = 4;
constexpr int usual_hint_seconds = 10;

constexpr draw::Style chat_style{Colour::cyan, draw::Emphasis::bold};
constexpr draw::Style rescue_style{Colour::red, draw::Emphasis::reverse};
constexpr draw::Style advice_style{Colour::plain, draw::Emphasis::reverse};

std::string recap_of(const View& view, std::uint64_t seconds_away) {
  constexpr std::uint64_t max_seconds_shown = 1'000'000'000;
  const Status& status = view.status;
  std::string text = "Welcome back";
  if (seconds_away >= 120)
    text +=
        " after " + duration_text(std::chrono::seconds(std::min(seconds_away, max_seconds_shown)));
  text += fmt::format(". You are a level {} {} on {} of {}, with {} of {} HP{}{}.", status.level,
                      status.role, draw::describe_level(status.level_id()), status.world, status.hp,
                      status.max_hp, status.condition.empty() ? "" : ", ", status.condition);
  std::vector<std::string> foes;
  for (const draw::VisibleObject& foe : draw::visible_objects(view, {MapObjectKind::monster}))
    foes.push_back(foe.thing->name);
  if (!foes.empty()) text += fmt::format(" In view: {}.", join_with_and(foes));
  for (const Companion& other : view.party)
    text += fmt::format(" {}: {}.", other.name,
                        other.plight == Plight::none ? draw::describe_location(other, view)
                                                     : draw::describe_plight(other));
  return text;
}

std::string call_for_rescue(const UiContext& ui, const Companion& other) {
  const View& view = ui.view();
  const std::string key = ui.bindings().key_of(Verb::raise);
  const std::string turns = count_with_noun(other.turns_left, "turn");
  if (view.status.teamwork.can_raise == other.name) {
    return fmt::format("{} is down, and dies in {}. Press {} {} to raise them.", other.name, turns,
                       key, count_with_noun(other.raises_left, "more time"));
  }
  return fmt::format("{} is down{}, and dies in {}. {} goes to raise them.", other.name,
                     view.square_of(other) ? ", " + draw::describe_location(other, view) : "",
                     turns, key);
}

// Tells a standing hero of each friend who is down on their level, the most urgent first.
std::vector<draw::Notice> calls_for_rescue(const UiContext& ui) {
  constexpr std::size_t max_calls = 2;
  const View& view = ui.view();
  std::vector<Companion> party = view.party;
  std::ranges::stable_sort(party, {}, &Companion::turns_left);
  std::vector<draw::Notice> calls;
  for (const Companion& other : party) {
    if (other.plight == Plight::down && other.level_id() == view.status.level_id() &&
        calls.size() < max_calls)
      calls.push_back({call_for_rescue(ui, other), rescue_style});
  }
  return calls;
}

}  // namespace

void NoticeOverlay::receive(const v1::ServerMessage& message) {
  const View& view = ui_.view();
  if (message.playing().has_away_seconds() && !has_view_)
    seconds_away_ = message.playing().away_seconds();
  if (const v1::Charter& charter = message.playing().charter(); !charter.event().empty())
    add({describe_event_game(charter), draw::alert_style}, chat_seconds);
  if (message.has_update()) {
    has_view_ = true;
    if (const auto away = std::exchange(seconds_away_, std::nullopt))
      recap_ = recap_of(view, *away) +
               ui_.bindings().expand_key_names(" {messages} shows what happened last.");
    if (std::ranges::none_of(view.party, &Companion::waits_for_you)) seconds_awaited_ = 0;
    if (ui_.has_hero()) announce_offers();
    update_hint();
  }
  if (message.has_chat() && !ui_.profile.state.is_muted(message.chat().sender()))
    add({chat_text(message.chat()), chat_style}, chat_seconds);
  if (message.has_beacon()) on_beacon(message.beacon());
  // This is a timed notice because the screen's note is cleared by the next key, which may be held
  // down.
  if (message.answer().outcome() == v1::Answer::DROPPED)
    add({message.answer().text(), draw::alert_style}, dropped_key_seconds);
}

void NoticeOverlay::on_key(const Keystroke& key, bool is_prompt_open) {
  constexpr std::string_view hint = "digits";
  const auto& [preferences, state] = ui_.profile;
  const bool is_a_move =
      key.is_digit() && !key.arrow && !is_prompt_open && step_of(ui_.bindings().verb_of(key));
  if (is_a_move && preferences.hints && !preferences.digits_count && !state.has_shown_hint(hint)) {
    ui_.profile.state.mark_hint_shown(hint);
    add({ui_.bindings().expand_key_names(
             "Digits move. For a count, type {count} first, or see {options}."),
         advice_style},
        chat_seconds);
  }
  recap_.clear();
  ++keys_since_hint_;
}

void NoticeOverlay::on_second() {
  for (TimedNotice& one : notices_) --one.seconds_left;
  for (Ping& one : pings_) --one.seconds_left;
  std::erase_if(notices_, [](const TimedNotice& one) { return one.seconds_left <= 0; });
  std::erase_if(pings_, [](const Ping& one) { return one.seconds_left <= 0; });

  const bool is_awaited = std::ranges::any_of(ui_.view().party, &Companion::waits_for_you);
  if (is_awaited && ui_.is_playing() && ++seconds_awaited_ == seconds_before_bell)
    ui_.terminal_requests.ring_bell = ui_.profile.preferences.bell;
  ++hint_seconds_;
  if (has_view_) update_hint();
}

std::vector<draw::Notice> NoticeOverlay::current(bool with_advice) const {
  std::vector<draw::Notice> notices;
  const bool is_out = ui_.is_playing() && ui_.view().status.standing == Standing::stepped_out;
  if (ui_.can_act() && !is_out) notices = calls_for_rescue(ui_);
  if (with_advice && is_out) {
    notices.push_back(
        {"You were idle, or a friend went on without you, so your hero has stepped out of time. "
         "Nothing can hurt them there.",
         advice_style});
  }
  // Fill from the newest notice backwards, so that the newest is never the one left out.
  const auto first = std::ssize(notices);
  int rows = is_out ? 0 : static_cast<int>(first);
  for (auto one = notices_.rbegin(); one != notices_.rend(); ++one) {
    rows += static_cast<int>(draw::wrap(one->notice.text, map_width - 2).size());
    if (rows > static_cast<int>(max_timed_notices) && one != notices_.rbegin()) break;
    notices.insert(notices.begin() + first, one->notice);
  }
  if (!with_advice) return notices;
  if (!recap_.empty()) {
    notices.push_back({recap_, advice_style});
  } else if (hint_ != nullptr && !is_out && rows <= 2 &&
             (hint_->shows_in_fights || !is_in_a_fight(ui_.view()))) {
    notices.push_back({hint_->text_for(ui_), advice_style});
  }
  return notices;
}

void NoticeOverlay::draw_pings(draw::Canvas& canvas) const {
  for (const Ping& ping : pings_) {
    if (ping.level != ui_.view().status.level_id()) continue;
    if (ui_.view().thing_at(ping.square) == nullptr)
      draw::draw_on_square(canvas, ping.square, "X", {});
    draw::highlight_square(canvas, ping.square, Colour::magenta);
  }
}

void NoticeOverlay::add(draw::Notice notice, int seconds) {
  notice.text = notice.text.substr(0, wire::max_view_text_bytes);
  if (notice.text.empty()) return;
  if (!notices_.empty() && notices_.back().notice.text == notice.text) notices_.pop_back();
  notices_.push_back({std::move(notice), seconds});
  if (notices_.size() > max_timed_notices) notices_.pop_front();
}

void NoticeOverlay::announce_offers() {
  std::set<std::string> offers;
  for (const Companion& other : ui_.view().party) {
    for (const ItemOffer& offer : other.offers) {
      const std::string text = fmt::format("{} offers you {}. {} accepts it.", other.name,
                                           offer.description, ui_.bindings().key_of(Verb::accept));
      offers.insert(text);
      if (!offers_.contains(text) && !ui_.profile.state.is_muted(other.name))
        add({text, chat_style}, chat_seconds);
    }
  }
  std::erase_if(notices_, [&](const TimedNotice& one) {
    return offers_.contains(one.notice.text) && !offers.contains(one.notice.text);
  });
  offers_ = std::move(offers);
}

void NoticeOverlay::on_beacon(const v1::Beacon& beacon) {
  if (beacon.square() >= map_area || ui_.profile.state.is_muted(beacon.sender())) return;
  const View& view = ui_.view();
  const Point square = point_at(static_cast<int>(beacon.square()));
  const LevelId level{beacon.depth(), beacon.branch()};
  pings_.push_back({level, square, ping_seconds});
  if (pings_.size() > max_timed_notices) pings_.pop_front();

  const MapObject* thing = view.thing_at(square);
  const std::string place =
      level != view.status.level_id()
          ? "something on " + draw::describe_level(level)
          : fmt::format("{}, {}",
                        thing != nullptr ? thing->name : draw::describe_square(view, square),
                        draw::describe_offset(ui_.here(), square));
  add({fmt::format("{} points at: {}.", beacon.sender(), place), chat_style}, ping_seconds);
}

// A hint stays until the player has had time to read it and has pressed a key. After that it goes
// when it times out, stops being relevant, or a higher-priority hint applies. A hint for fights
// replaces any other kind at once.
void NoticeOverlay::update_hint() {
  const bool gives_hints = ui_.profile.preferences.hints && ui_.has_hero();
  const bool is_being_read = hint_seconds_ < min_hint_seconds || keys_since_hint_ == 0;
  const bool is_stale = hint_ != nullptr && !is_being_read &&
                        (hint_seconds_ >= usual_hint_seconds || !hint_->is_relevant(ui_));
  const bool is_outdated =
      hint_ != nullptr && hint_->is_for_plights != (ui_.plight() != Plight::none);
  if (!gives_hints || is_stale || is_outdated) hint_ = nullptr;
  const Hint* next = gives_hints && recap_.empty() ? next_hint(ui_) : nullptr;
  if (next == nullptr) return;
  const bool replaces_hint = hint_ == nullptr ||
                             (next->shows_in_fights && !hint_->shows_in_fights) ||
                             (!is_being_read && has_higher_priority(next, hint_));
  if (!replaces_hint) return;
  hint_ = next;
  hint_seconds_ = keys_since_hint_ = 0;
  ui_.profile.state.mark_hint_shown(hint_->id);
}

}  // namespace warren::client
