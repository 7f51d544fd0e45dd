#include "lobby/lobby_screen.hpp"

#include <utility>

#include "core/text.hpp"
#include "widgets/questions.hpp"

namespace warren::client {

LobbyScreen::LobbyScreen(ServerLink& server, Profile& profile, ToLobby start)
    : lobby_{.server = server,
             .profile = profile,
             .terminal_requests = terminal_requests(),
             .choice = std::move(start.choice),
             .with_name =
                 [this](std::function<PromptResult()> then) { return with_name(std::move(then)); },
             .ask_name = [this] { return ask_name(); }} {
  PlayOptions& choice = lobby_.choice;
  if (choice.name.empty()) choice.name = profile.state.name_on(server.destination());
  if (!choice.name.empty()) sign_in_state_ = SignInState::requested;
  handle_result(home_page(lobby_));
  if (!choice.world.empty()) handle_result(start_game(lobby_, choice));
  choice.world.clear();
  choice.invite.clear();
  choice.must_exist = false;
  problem_ = std::move(start.problem);
}

void LobbyScreen::on_connected() {
  if (sign_in_state_ != SignInState::signed_out) sign_in(lobby_.choice.name);
  lobby_.server.ask_for_games();
}

void LobbyScreen::receive(const v1::ServerMessage& message) {
  if (message.has_refusal()) on_refusal(message.refusal());
  if (message.has_score_list()) lobby_.scores = message.score_list();
  if (message.has_summary()) lobby_.summary = message.summary();
  if (message.has_code()) lobby_.code = message.code();
  if (message.has_signed_in()) {
    sign_in_state_ = SignInState::signed_in;
    lobby_.server.ask_for_games();
  }
  if (!message.has_game_list()) return;
  lobby_.games = message.game_list();
  if (sign_in_state_ == SignInState::signed_in) resume_after_sign_in();
}

void LobbyScreen::press(const Keystroke& key) {
  problem_.clear();
  if (key.text == keys::interrupt) return navigate(Quit{});
  if (looks_like_invite(key.pasted) || has_name_link(key.pasted))
    return handle_result(connect_to(key.pasted));
  if (is_escape(key)) return handle_result(PromptClosed{});
  const std::shared_ptr<Prompt> page = name_page_ ? name_page_ : pages_.back();
  handle_result(page->press(key));
}

// A PromptClosed with no text goes back a page. One with text shows it as a problem, and leaves the
// page open.
void LobbyScreen::handle_result(PromptResult result) {
  if (auto* next = std::get_if<Navigation>(&result)) navigate(std::move(*next));
  if (auto* page = std::get_if<std::shared_ptr<Prompt>>(&result))
    pages_.push_back(std::move(*page));
  const auto* closed = std::get_if<PromptClosed>(&result);
  if (closed == nullptr) return;
  problem_ = closed->text;
  if (!problem_.empty()) return;
  after_sign_in_ = nullptr;
  if (!std::exchange(name_page_, nullptr) && pages_.size() > 1) pages_.pop_back();
}

void LobbyScreen::draw(draw::Canvas& canvas) const {
  (name_page_ ? name_page_ : pages_.back())->draw(canvas);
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
  std::string explanation =
      "Friends will see it. Its first use on a server makes it yours, with no password.";
  if (const auto credentials = lobby_.server.destination().credentials;
      credentials && !credentials->reconnect_command.empty())
    explanation =
        "Friends will see it. To come back to it, keep this command, which is also shown when you "
        "leave: " +
        credentials->reconnect_command;
  name_page_ = std::get<std::shared_ptr<Prompt>>(
      ask_text({"Your name:", known.empty() ? lobby_.profile.preferences.name : known,
                max_name_columns, explanation},
               [this](const std::string& name) -> PromptResult {
                 if (auto problem = name_problem(name)) return PromptClosed{std::move(*problem)};
                 sign_in(name);
                 return PromptOpen{};
               }));
  return PromptOpen{};
}

void LobbyScreen::sign_in(const std::string& name) {
  lobby_.choice.name = name;
  lobby_.games.clear_own();
  sign_in_state_ = SignInState::requested;
  lobby_.server.sign_in(name);
}

void LobbyScreen::on_refusal(const v1::Refusal& refusal) {
  problem_ = refusal.text();
  if (sign_in_state_ != SignInState::requested) return;
  sign_in_state_ = SignInState::signed_out;
  if (after_sign_in_ || name_page_) handle_result(ask_name());
  lobby_.choice.name.clear();
}

void LobbyScreen::resume_after_sign_in() {
  sign_in_state_ = SignInState::ready;
  name_page_.reset();
  if (const auto then = std::exchange(after_sign_in_, nullptr)) handle_result(then());
}

}  // namespace warren::client
