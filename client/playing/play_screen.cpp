#include "playing/play_screen.hpp"

#include <utility>

#include <fmt/core.h>

#include "core/text.hpp"
#include "draw/descriptions.hpp"
#include "draw/ending_drawing.hpp"
#include "draw/layout.hpp"
#include "draw/view_drawing.hpp"
#include "pages/pages.hpp"
#include "playing/prompt_line.hpp"
#include "session/refusals.hpp"
#include "widgets/questions.hpp"

namespace warren::client {
namespace {

constexpr std::chrono::milliseconds min_lag_shown{100};

// The line wraps short of a QR code, which could not be read with text on it.
void draw_prompt_over_page(draw::Canvas& canvas, const std::string& prompt) {
  int end = 0;
  while (end < canvas.size().columns &&
         canvas.at({end, 1}).style.emphasis != draw::Emphasis::black_on_white)
    ++end;
  std::vector lines =
      end < canvas.size().columns ? draw::wrap(prompt, end - 2) : std::vector{prompt};
  lines.resize(2);
  for (int row = 1; const std::string& line : lines)
    canvas.write({1, row++}, line, draw::alert_style);
}

// What a new hero costs is in the title, since the top of the list can scroll out of sight.
std::string role_menu_title(const GameReport& report) {
  std::string question = "Who will you be next?";
  if (report.is_event_closed()) return question + " This is an ordinary game, outside the event.";
  if (!report.may_cost_a_try()) return question;
  return report.tries_left().empty()
             ? question + " This uses a try at the event."
             : fmt::format("{} This uses a try. You have {}.", question, report.tries_left());
}

}  // namespace

PlayScreen::PlayScreen(ServerLink& server, Profile& profile, ToPlay start)
    : start_(std::move(start)),
      session_(server, start_.choice),
      ui_(server, profile, terminal_requests(), session_.copy(), &session_.charter()) {}

void PlayScreen::on_connected() {
  ui_.is_in_world = false;
  report_.on_connected();
  session_.on_connected();
}

void PlayScreen::receive(const v1::ServerMessage& message) {
  if (report_.receive(message)) return;
  if (message.has_signed_in() && !name_problem(message.signed_in().name()))
    start_.choice.name = message.signed_in().name();
  session_.receive(message);
  if (session_.refusal()) return on_refusal();
  following_.receive(message);
  type_ahead_.receive(message);
  ui_.receive(message);
  notices_.receive(message);
  if (message.has_playing()) {
    may_rejoin_ = false;
    ending_.close();
    report_.clear();
    has_asked_for_report_ = false;
    note_ = message.playing().note();
    recording_ = message.playing().recording();
  }
  if (message.has_update()) on_update(message.update());
  if (message.has_pause()) note_.clear();
  if (message.has_rejoin_offer()) may_rejoin_ = message.rejoin_offer().open();
  if (message.has_refusal() && session_.is_seated()) {
    input_.close();  // An open page would hide the refusal.
    note_ = message.refusal().text();
  }
  if (!message.following().text().empty()) note_ = message.following().text();
  if (message.has_answer()) on_answer(message.answer());
  if (message.has_left() && leaving_) finish_leaving();
}

void PlayScreen::on_answer(const v1::Answer& answer) {
  if (answer.outcome() != v1::Answer::DONE) auto_pickup_.stop();
  if (answer.outcome() != v1::Answer::DROPPED && !answer.text().empty()) note_ = answer.text();
  run_auto_pickup();
}

void PlayScreen::on_refusal() {
  const v1::Refusal& refusal = *session_.refusal();
  if (refusal.remedy() == v1::Refusal::AGREE_TO_TRY) {
    ToLobby next{.choice = start_.choice, .try_warning = printable(refusal.text())};
    next.choice.event = refusal.event();
    return navigate(std::move(next));
  }
  if (!start_.from_lobby && !copy().is_ready())
    throw_refusal(refusal, ui_.server, start_.choice.name);
  // An event's page shows the tries and dates that the refusal may be about.
  const std::string& event = copy().is_ready() ? session_.charter().event() : start_.choice.event;
  ToLobby next = to_lobby(event.empty() ? LobbyPage{} : LobbyPage{LobbyPage::Kind::event, event});
  next.problem = printable(refusal.text());
  navigate(std::move(next));
}

void PlayScreen::on_update(const v1::Update& update) {
  auto_pickup_.on_view(copy().view());
  if (ui_.profile.preferences.animation) animation_.start(update);
  // A note that the hero got while waiting is out of date once they have the move.
  if (std::exchange(last_standing_, copy().standing()) == Standing::waiting &&
      last_standing_ == Standing::to_move)
    note_.clear();
  const bool is_over = is_finished(copy().standing());
  if (std::exchange(has_finished_, is_over) != is_over && !input_.takes_text()) input_.close();
  if (is_over && !leaving_ && session_.is_seated() && !std::exchange(has_asked_for_report_, true))
    report_.ask(recording_, session_.charter().event());
  if (!std::exchange(has_view_, true) && is_founded_for_friends())
    handle_result(input_.handle(invite_page(ui_)));
}

bool PlayScreen::is_founded_for_friends() const {
  const PlayOptions& choice = start_.choice;
  const bool was_chosen = choice.kind == v1::Charter::PRIVATE || choice.kind == v1::Charter::OPEN;
  return (was_chosen && choice.companions.empty()) || session_.has_founded_private_world();
}

// Picking up would end following.
void PlayScreen::run_auto_pickup() {
  if (!type_ahead_.is_idle() || input_.is_asking() || leaving_ || following_.is_active() ||
      copy().standing() != Standing::to_move)
    return;
  if (const auto letter = auto_pickup_.next(copy().view(), ui_.profile.preferences.pickup))
    handle_result(act(PickUp{letter}));
}

void PlayScreen::press(const Keystroke& input) {
  const Keystroke key = as_pressed(input);
  const bool saves = !input_.is_asking() && ui_.bindings().verb_of(key) == Verb::save;
  if (key.text == keys::interrupt || saves) return leave(std::nullopt);
  if (!copy().is_ready() && key.text == keys::escape && start_.from_lobby) return leave(to_lobby());
  if (leaving_ || !copy().is_ready()) return;
  note_.clear();
  animation_.stop();
  notices_.on_key(key, input_.is_asking());
  ui_.has_pending_commands = !type_ahead_.is_idle() || following_.is_active();

  if (input_.is_asking()) return handle_result(input_.press(key));
  if (is_finished(copy().standing())) {
    handle_ending_key(key);
  } else if (copy().standing() != Standing::stepped_out) {
    handle_game_key(key);
  } else if (input_.verb_of(key) == Verb::character) {
    // A talent can be picked in safety, without coming back.
    handle_result(input_.press(key));
  } else if (type_ahead_.is_idle() && key.pasted.empty()) {
    v1::Command command;
    command.mutable_come_back();
    send(command);
    // Open the chat prompt too, or the message that the player types next would run as commands.
    if (ui_.bindings().verb_of(key) == Verb::say) handle_result(input_.press(key));
  }
}

void PlayScreen::handle_ending_key(const Keystroke& key) {
  using Request = EndingPage::Request;
  const auto results = [this](const std::string& /*typed*/) { return report_.full_rows(); };
  switch (ending_.press(key)) {
    case Request::run_verb: return handle_result(input_.press(key));
    case Request::quit: return leave(std::nullopt);
    case Request::lobby: return leave(to_lobby());
    case Request::profile: return leave(to_lobby({LobbyPage::Kind::profile, start_.choice.name}));
    case Request::event:
      return leave(to_lobby({LobbyPage::Kind::event, session_.charter().event()}));
    case Request::watch:
      return leave_to_watch({.world = copy().view().status.world, .from_lobby = true});
    case Request::replay:
      return leave_to_watch({.from_lobby = true, .recording = recording_, .is_replay = true});
    case Request::play_again:
      return report_.may_cost_a_try() ? handle_result(input_.handle(confirm_try()))
                                      : play_again("");
    case Request::choose_role: return handle_result(input_.handle(role_menu()));
    case Request::results:
      return handle_result(input_.handle(open_menu({"Your results", results})));
    case Request::nothing: break;
  }
}

// The role that the server suggests starts out selected.
PromptResult PlayScreen::role_menu() {
  const v1::Report report = report_.report().value_or(v1::Report());
  const auto& roles = ui_.server.welcome().roles();
  const auto suggested = std::ranges::find(roles, report.next_role());
  Rows rows;
  if (!report.next_role_reason().empty()) add_text(rows, report.next_role_reason() + "\n\n");
  const auto choose = [this, is_ordinary = report_.is_event_closed()](const std::string& role) {
    if (is_ordinary) {
      leave(ToPlay{.choice = {.name = start_.choice.name,
                              .role = role,
                              .kind = v1::Charter::SOLO,
                              .quest = session_.charter().quest()},
                   .from_lobby = true});
    } else {
      play_again(role);
    }
    return PromptClosed{};
  };
  for (Row& row : role_rows(ui_.server.welcome(), choose)) rows.push_back(std::move(row));
  return open_menu(
      {.title = role_menu_title(report_),
       .rows = [rows](const std::string& /*typed*/) { return rows; },
       .keys = {{"Enter", "play"}, {"Escape", "back"}},
       .first_choice = suggested == roles.end() ? 0 : static_cast<int>(suggested - roles.begin())});
}

// Enter also opens the ending, so one press too many would otherwise spend a try.
PromptResult PlayScreen::confirm_try() {
  return ask_key(fmt::format("Use another try at {}? (y/n)", session_.charter().event_name()),
                 [this](const Keystroke& key) {
                   if (key.text == "y") play_again("");
                   return PromptClosed{};
                 });
}

void PlayScreen::play_again(const std::string& role) {
  if (!session_.is_seated()) return;
  report_.stop_asking();
  session_.ask_for_new_hero(role);
}

void PlayScreen::handle_game_key(const Keystroke& key) {
  if (key.text == keys::escape && type_ahead_.queued_count() > 0) return type_ahead_.withdraw();
  if (key.text == keys::escape && !following_.leader().empty()) {
    note_ = "You stop following.";
    return following_.stop();
  }
  const v1::Journey* journey = type_ahead_.journey();
  PromptResult result = input_.press(key);
  // Any other key stops a journey. The exceptions are a command, which ends the journey anyway, and
  // keys pressed while holding, so that the player can chat and look around.
  const bool needs_no_stop = journey == nullptr || std::holds_alternative<v1::Command>(result) ||
                             (journey->has_hold() && !is_escape(key));
  if (!needs_no_stop) {
    v1::Command command;
    command.mutable_stop();
    send(command);
    if (std::holds_alternative<PromptClosed>(result)) return;
  }
  handle_result(std::move(result));
}

void PlayScreen::handle_result(PromptResult result) {
  if (const auto* closed = std::get_if<PromptClosed>(&result);
      closed != nullptr && !closed->text.empty())
    note_ = closed->text;
  if (const auto* next = std::get_if<Navigation>(&result))
    leave(std::holds_alternative<ToLobby>(*next) ? std::optional<Navigation>(to_lobby())
                                                 : std::nullopt);
  if (auto* command = std::get_if<v1::Command>(&result)) send(std::move(*command));
}

void PlayScreen::send(v1::Command command) {
  if (std::string problem = type_ahead_.add(std::move(command)); !problem.empty())
    note_ = std::move(problem);
}

void PlayScreen::on_second() {
  session_.on_second();
  notices_.on_second();
  report_.on_second();
  // The hero also steps out when the connection closes, so the server's reply is not worth a long
  // wait.
  if (leaving_ && ++leaving_->seconds > 2) finish_leaving();
}

ToLobby PlayScreen::to_lobby(LobbyPage page) const {
  return {.choice = {start_.choice.name}, .page = std::move(page)};
}

// The next screen would take a refusal of the report for its own, so that reply is waited for.
void PlayScreen::leave_to_watch(ToWatch next) {
  if (report_.is_awaited()) return leave(std::move(next));
  if (next.is_replay) ui_.server.ask(&v1::ClientMessage::mutable_leave);
  navigate(std::move(next));
}

void PlayScreen::leave(std::optional<Navigation> next) {
  const bool asked_before = std::exchange(leaving_, Leaving{std::move(next)}).has_value();
  report_.stop_asking();
  ui_.server.ask(&v1::ClientMessage::mutable_leave);
  if (asked_before || !session_.is_seated()) finish_leaving();
}

void PlayScreen::finish_leaving() {
  const View& view = copy().view();
  const Status& status = view.status;
  if (leaving_->next) return navigate(*leaving_->next);
  if (!copy().is_ready()) return navigate(Quit{});
  navigate(
      Quit{printable(is_finished(copy().standing())
                         ? fmt::format("{}: {}, on turn {}. Score: {}.", status.name,
                                       draw::describe_ending(view), status.turn, view.ending.score)
                         : fmt::format("Saved. {} waits on {} of the world {}.", status.name,
                                       draw::describe_level(status.level_id()), status.world))});
}

void PlayScreen::draw(draw::Canvas& canvas) const {
  if (!copy().is_ready()) {
    return draw::draw_notice(canvas, ui_.server.is_connected() && session_.pause_reason().empty()
                                         ? "Entering the dungeon..."
                                         : prompt());
  }
  if (ending_.is_open() && is_finished(copy().standing())) {
    ending_.draw(canvas, note_);
    return input_.draw(canvas);
  }
  draw::draw_view(canvas, copy().view(),
                  {.note = note_,
                   .prompt = prompt(),
                   .hint = hint(),
                   .connection_status = connection_status(),
                   .notices = notices_.current(!input_.hides_hints()),
                   .bar_keys = bar_keys()});
  if (is_finished(copy().standing())) {
    canvas.set_click_target({0, draw::layout_of(canvas.size()).last_row}, columns_of(prompt()),
                            {draw::ClickTarget::Kind::key, ' '});
  }
  notices_.draw_pings(canvas);
  animation_.draw(canvas);
  input_.draw(canvas);
  if (input_.covers_screen() && ui_.has_hero()) draw_prompt_over_page(canvas, prompt());
}

std::string PlayScreen::prompt() const {
  if (ui_.server.is_connected() && !session_.pause_reason().empty()) return session_.pause_reason();
  if (!session_.is_seated()) return reconnecting_notice;
  return prompt_line(copy().view(), {.bindings = ui_.bindings(),
                                     .following = following_,
                                     .journey = type_ahead_.journey(),
                                     .may_go_on = session_.may_go_on(),
                                     .may_rejoin = may_rejoin_});
}

draw::BarKeys PlayScreen::bar_keys() const {
  if (!ui_.can_act()) return {};
  return {ui_.bindings().key_of(Verb::abilities), ui_.bindings().key_of(Verb::character)};
}

std::string PlayScreen::hint() const {
  // In a shared fight the prompt is taken up by whose move it is.
  if (!following_.leader().empty() && !copy().view().status.teamwork.shared_foe.empty())
    return following_.is_paused() ? "following paused" : "following";
  const std::uint32_t watchers = ui_.spectators().count();
  const std::string text =
      watchers == 0
          ? ui_.bindings().expand_key_names("{help} for help")
          : std::to_string(watchers) + ui_.bindings().expand_key_names(" watching ({watchers})");
  return session_.charter().event().empty() ? text : "[event] " + text;
}

// Returns the lag and the number of queued commands, when they are worth showing. One queued
// command is normal, so it is shown only while play is held up.
std::string PlayScreen::connection_status() const {
  const auto lag = std::chrono::duration_cast<std::chrono::milliseconds>(ui_.server.round_trip());
  const bool is_slow = ui_.server.is_connected() && lag >= min_lag_shown;
  const bool is_held_up = copy().standing() == Standing::waiting || !session_.is_seated() ||
                          lag >= std::chrono::seconds(1);
  std::string text = is_slow ? fmt::format(" {} ms ", lag.count()) : "";
  if (const std::size_t queued = type_ahead_.queued_count(); queued > (is_held_up ? 0 : 1))
    text += fmt::format(" {} queued, Esc clears ", queued);
  return text;
}

}  // namespace warren::client
