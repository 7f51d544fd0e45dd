#include "lobby/lobby_screen.hpp"

#include <utility>

#include "core/text.hpp"
#include "widgets/questions.hpp"

namespace warren::client {

LobbyScreen::LobbyScreen(ServerLink& server, Profile& profile, ToLobby start)
    : requests_(server),
      lobby_{.server = server,
             .profile = profile,
             .terminal_requests = terminal_requests(),
             .requests = requests_,
             .events = events_,
             .choice = std::move(start.choice),
             .with_name =
                 [this](std::function<PromptResult()> then) { return with_name(std::move(then)); },
             .ask_name = [this] { return ask_name(); }},
      first_page_(std::move(start.page)) {
  PlayOptions& choice = lobby_.choice;
  if (choice.name.empty()) choice.name = profile.state.name_on(server.destination());
  if (!choice.name.empty()) sign_in_state_ = SignInState::requested;
  handle_result(home_page(lobby_));
  if (!start.try_warning.empty()) {
    handle_result(ask_to_use_try(choice, start.try_warning));
  } else if (!choice.world.empty()) {
    handle_result(start_game(lobby_, choice));
  }
  if (choice.world.empty() && !choice.event.empty())
    first_page_ = {LobbyPage::Kind::event, choice.event};
  choice.event.clear();
  choice.world.clear();
  choice.invite.clear();
  choice.must_exist = false;
  problem_ = std::move(start.problem);
}

void LobbyScreen::on_connected() {
  requests_.on_connected([this] {
    if (sign_in_state_ != SignInState::signed_out) {
      sign_in(lobby_.choice.name);
    } else if (may_see_games()) {
      events_.refresh();
    }
    ask_for_games();
  });
  if (const LobbyPage page = std::exchange(first_page_, {}); page.kind != LobbyPage::Kind::home)
    handle_result(with_access(lobby_, [this, page] { return open_first_page(page); }));
}

void LobbyScreen::on_second() {
  if (may_see_games()) events_.on_second();
  ask_for_games();
}

bool LobbyScreen::may_see_games() const {
  return !lobby_.server.welcome().is_for_members() || sign_in_state_ >= SignInState::signed_in;
}

void LobbyScreen::ask_for_games() {
  if (may_see_games()) requests_.poll(&v1::ClientMessage::mutable_list_games);
}

PromptResult LobbyScreen::open_first_page(const LobbyPage& page) {
  if (page.kind == LobbyPage::Kind::event) return event_page(lobby_, page.subject, page.tab);
  return page.kind == LobbyPage::Kind::profile ? profile_page(lobby_, page.subject)
                                               : scores_page(lobby_, page.tab);
}

void LobbyScreen::receive(const v1::ServerMessage& message) {
  if (requests_.receive(message)) return;
  if (message.has_refusal()) on_refusal(message.refusal());
  if (message.has_score_list()) lobby_.scores = message.score_list();
  if (message.has_code()) lobby_.code = message.code();
  if (message.has_signed_in()) {
    sign_in_state_ = SignInState::signed_in;
    // The server's spelling counts, and the host may have renamed the name.
    if (!name_problem(message.signed_in().name())) lobby_.choice.name = message.signed_in().name();
    ask_for_games();
  }
  if (!message.has_game_list()) return;
  lobby_.games = message.game_list();
  if (sign_in_state_ == SignInState::signed_in) resume_after_sign_in();
}

void LobbyScreen::press(const Keystroke& input) {
  const Keystroke key = as_pressed(input);
  problem_.clear();
  if (key.text == keys::interrupt) return navigate(Quit{});
  // A pasted password or code may have any form.
  const bool is_proof = sign_in_pages_.size() > 1 && top_page()->takes_text();
  if (!is_proof && (looks_like_invite(key.pasted) || has_name_link(key.pasted)))
    return handle_result(connect_to(key.pasted));
  if (is_escape(key) || (key.click && key.click->button == Click::Button::right))
    return handle_result(PromptClosed{});
  const std::shared_ptr<Prompt> page = top_page();
  handle_result(page->press(key));
}

// A PromptClosed with no text goes back a page. One with text shows it as a problem, and leaves the
// page open.
void LobbyScreen::handle_result(PromptResult result) {
  if (auto* next = std::get_if<Navigation>(&result)) navigate(std::move(*next));
  if (auto* page = std::get_if<std::shared_ptr<Prompt>>(&result))
    (sign_in_pages_.empty() ? pages_ : sign_in_pages_).push_back(std::move(*page));
  const auto* closed = std::get_if<PromptClosed>(&result);
  if (closed == nullptr) return;
  problem_ = closed->text;
  if (!problem_.empty()) return;
  if (!sign_in_pages_.empty()) {
    sign_in_pages_.pop_back();
  } else if (pages_.size() > 1) {
    pages_.pop_back();
  }
  if (sign_in_pages_.empty()) after_sign_in_ = nullptr;
}

void LobbyScreen::draw(draw::Canvas& canvas) const {
  top_page()->draw(canvas);
  std::vector<std::string> lines =
      draw::wrap(lobby_.server.is_connected() ? problem_ : reconnecting_notice, map_width - 2);
  lines.resize(std::min<std::size_t>(lines.size(), 8));
  int row = canvas.size().rows - 2 - static_cast<int>(lines.size());
  for (const std::string& line : lines) draw_line(canvas, row++, ' ' + line);
}

PromptResult LobbyScreen::with_name(std::function<PromptResult()> then) {
  if (sign_in_state_ == SignInState::ready) return then();
  after_sign_in_ = std::move(then);
  return sign_in_state_ == SignInState::signed_out ? ask_name() : PromptOpen{};
}

PromptResult LobbyScreen::ask_name() {
  const std::string& known = lobby_.choice.name;
  const v1::Welcome& welcome = lobby_.server.welcome();
  std::string explanation = "Friends will see it.";
  if (const auto credentials = lobby_.server.destination().credentials;
      credentials && !credentials->reconnect_command.empty()) {
    explanation += " To come back to it, keep this command, which is also shown when you leave: " +
                   credentials->reconnect_command;
  } else if (welcome.registration() == v1::Welcome::OPEN) {
    explanation += " Its first use on a server makes it yours, with no password.";
  }
  if (const std::string joining = describe_joining(welcome); !joining.empty())
    explanation += "\n\n" + joining;
  sign_in_pages_ = {std::get<std::shared_ptr<Prompt>>(
      ask_text({"Your name:", known.empty() ? lobby_.profile.preferences.name : known,
                max_name_columns, explanation},
               [this](const std::string& name) -> PromptResult {
                 if (auto problem = name_problem(name)) return PromptClosed{std::move(*problem)};
                 sign_in(name);
                 return PromptOpen{};
               }))};
  return PromptOpen{};
}

void LobbyScreen::sign_in(const std::string& name) {
  lobby_.choice.name = name;
  lobby_.games.clear_own();
  sign_in_state_ = SignInState::requested;
  requests_.sign_in(name);
  // This goes before the list of games, whose reply may start a game. An old server's refusal of it
  // would otherwise reach the next screen.
  events_.refresh();
}

void LobbyScreen::on_refusal(const v1::Refusal& refusal) {
  problem_ = refusal.text();
  if (sign_in_state_ != SignInState::requested) return;
  sign_in_state_ = SignInState::signed_out;
  const std::string name = lobby_.choice.name;
  std::optional<PromptResult> proof_page =
      ask_for_proof(lobby_, refusal, name, [this, name] { sign_in(name); });
  if (proof_page || after_sign_in_ || !sign_in_pages_.empty()) handle_result(ask_name());
  if (proof_page) {
    problem_.clear();
    handle_result(std::move(*proof_page));
  }
  lobby_.choice.name.clear();
}

void LobbyScreen::resume_after_sign_in() {
  sign_in_state_ = SignInState::ready;
  sign_in_pages_.clear();
  if (const auto then = std::exchange(after_sign_in_, nullptr)) handle_result(then());
}

}  // namespace warren::client
