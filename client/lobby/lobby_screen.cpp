#include "lobby/lobby_screen.hpp"

#include <utility>

#include "core/text.hpp"
#include "widgets/questions.hpp"

namespace warren {

LobbyScreen::LobbyScreen(Sender& sender, Profile& profile, ToLobby start)
    : foyer_{
          .sender = sender,
          .profile = profile,
          .choice = std::move(start.choice),
          .with_name = [this](std::function<Reply()> then) { return with_name(std::move(then)); },
          .ask_name = [this] { return ask_name(); }} {
  Choice& choice = foyer_.choice;
  if (choice.name.empty()) choice.name = profile.notebook.name_on(sender.destination());
  if (!choice.name.empty()) signing_ = Signing::asked;
  follow(home_page(foyer_));
  if (!choice.world.empty()) follow(enter(foyer_, choice));
  choice.world.clear();
  choice.invite.clear();
  choice.must_exist = false;
  problem_ = std::move(start.problem);
}

void LobbyScreen::connected() {
  if (signing_ != Signing::out) sign_in(foyer_.choice.name);
  foyer_.sender.ask_for_games();
}

void LobbyScreen::receive(const v1::ServerMessage& message) {
  if (message.has_refusal()) take_refusal(message.refusal());
  if (message.has_score_list()) foyer_.scores = message.score_list();
  if (message.has_summary()) foyer_.summary = message.summary();
  if (message.has_signed_in()) {
    signing_ = Signing::in;
    foyer_.sender.ask_for_games();
  }
  if (!message.has_game_list()) return;
  foyer_.games = message.game_list();
  if (signing_ == Signing::in) go_on_with_name();
}

void LobbyScreen::press(const Keystroke& key) {
  problem_.clear();
  if (key.text == keys::interrupt) return go(Quit{});
  if (looks_like_invite(key.pasted)) return follow(go_to(key.pasted));
  if (is_escape(key)) return follow(Remark{});
  const std::shared_ptr<Prompt> page = name_page_ ? name_page_ : pages_.back();
  follow(page->press(key));
}

// A remark with no words goes back a page.
void LobbyScreen::follow(Reply reply) {
  if (auto* next = std::get_if<Next>(&reply)) go(std::move(*next));
  if (auto* page = std::get_if<std::shared_ptr<Prompt>>(&reply)) pages_.push_back(std::move(*page));
  const auto* remark = std::get_if<Remark>(&reply);
  if (remark == nullptr) return;
  problem_ = remark->text;
  if (!problem_.empty()) return;
  waiting_for_name_ = nullptr;
  if (!std::exchange(name_page_, nullptr) && pages_.size() > 1) pages_.pop_back();
}

void LobbyScreen::draw(Canvas& canvas) const {
  (name_page_ ? name_page_ : pages_.back())->draw(canvas);
  std::vector<std::string> lines =
      wrap(foyer_.sender.is_connected() ? problem_ : reconnecting_notice, map_width - 2);
  lines.resize(std::min<std::size_t>(lines.size(), 8));
  int row = canvas.size().rows - 2 - static_cast<int>(lines.size());
  for (const std::string& line : lines) draw_line(canvas, row++, ' ' + line);
}

Reply LobbyScreen::with_name(std::function<Reply()> then) {
  if (signing_ == Signing::listed) return then();
  waiting_for_name_ = std::move(then);
  return signing_ == Signing::out ? ask_name() : StillAsking{};
}

Reply LobbyScreen::ask_name() {
  const std::string& known = foyer_.choice.name;
  std::string explanation =
      "Friends will see it. Its first use on a server makes it yours, with no password.";
  if (const auto voucher = foyer_.sender.destination().voucher;
      voucher && !voucher->way_back.empty())
    explanation =
        "Friends will see it. To come back to it, keep this command, which is also shown when you "
        "leave: " +
        voucher->way_back;
  name_page_ = std::get<std::shared_ptr<Prompt>>(
      ask_text({"Your name:", known.empty() ? foyer_.profile.preferences.name : known,
                max_name_columns, explanation},
               [this](const std::string& name) -> Reply {
                 if (auto problem = name_problem(name)) return Remark{std::move(*problem)};
                 sign_in(name);
                 return StillAsking{};
               }));
  return StillAsking{};
}

void LobbyScreen::sign_in(const std::string& name) {
  foyer_.choice.name = name;
  foyer_.games.clear_own();
  signing_ = Signing::asked;
  foyer_.sender.sign_in(name);
}

void LobbyScreen::take_refusal(const v1::Refusal& refusal) {
  problem_ = refusal.text();
  if (signing_ != Signing::asked) return;
  signing_ = Signing::out;
  if (waiting_for_name_ || name_page_) follow(ask_name());
  foyer_.choice.name.clear();
}

void LobbyScreen::go_on_with_name() {
  signing_ = Signing::listed;
  name_page_.reset();
  if (const auto then = std::exchange(waiting_for_name_, nullptr)) follow(then());
}

}  // namespace warren
