// The lobby pages that ask for a code or a password, when the server refuses a name without one.
#include "lobby/lobby_pages.hpp"
#include "widgets/questions.hpp"

namespace warren::client {
namespace {

constexpr int max_proof_columns = 500;  // A link may be pasted in place of a code.

PromptResult ask_proof(LobbyContext& lobby, TextQuestion question, const std::string& name,
                       const std::function<void()>& then) {
  question.max_columns = max_proof_columns;
  const bool is_password = question.is_secret;
  return ask_text(std::move(question),
                  [&lobby, name, is_password, then](const std::string& proof) -> PromptResult {
                    if (proof.empty()) return PromptClosed{"Type it, or press Escape."};
                    if (!is_password && has_name_link(proof)) return connect_to(proof);
                    try {
                      lobby.server.log_in({name, proof, is_password});
                    } catch (const std::runtime_error& error) {
                      return PromptClosed{capitalised(error.what())};
                    }
                    then();
                    return PromptOpen{};
                  });
}

std::string with_how_to_join(const std::string& text, const LobbyContext& lobby) {
  const std::string& how = lobby.server.welcome().how_to_join();
  return how.empty() ? text : text + "\n\n" + how;
}

Row other_name_row() {
  return {"Choose another name", [] { return PromptClosed{}; }, 'n'};
}

PromptResult taken_name_page(LobbyContext& lobby, const v1::Refusal& refusal,
                             const std::string& name, const std::function<void()>& then) {
  const auto asks = [&](const TextQuestion& question) {
    return [&lobby, question, name, then] { return ask_proof(lobby, question, name, then); };
  };
  Rows rows;
  add_text(rows, refusal.text());
  rows.emplace_back();
  rows.push_back(other_name_row());
  rows.push_back(
      {"It is mine: enter a code",
       asks({.question = "Code:",
             .explanation =
                 "On a device that has the name " + name +
                 ", choose Another device in the lobby, and type or paste the code that "
                 "it shows. A recovery code works too, and so does a code from the host."}),
       'c'});
  // Without TLS, anybody on the way could read a password.
  if (const Destination server = lobby.server.destination();
      !server.plain || is_loopback(server.address)) {
    rows.push_back({"It is mine: enter its password",
                    asks({.question = "Password:",
                          .explanation = "Type the password that you have set for " + name + '.',
                          .is_secret = true}),
                    'p'});
  }
  return open_lobby_page("Are you " + name + '?', [rows] { return rows; });
}

PromptResult closed_server_page(const LobbyContext& lobby, const v1::Refusal& refusal,
                                const std::string& name) {
  Rows rows{other_name_row(), {}};
  add_text(rows, with_how_to_join(refusal.text(), lobby));
  return open_lobby_page("There is no member called " + name, [rows] { return rows; });
}

}  // namespace

std::optional<PromptResult> ask_for_proof(LobbyContext& lobby, const v1::Refusal& refusal,
                                          const std::string& name,
                                          const std::function<void()>& then) {
  const auto ask_code = [&](const std::string& question) {
    return ask_proof(lobby,
                     {.question = question, .explanation = with_how_to_join(refusal.text(), lobby)},
                     name, then);
  };
  switch (refusal.remedy()) {
    case v1::Refusal::REGISTRATION_CODE: return ask_code("Registration code:");
    case v1::Refusal::MEMBER_CODE: return ask_code("Member's code for " + name + ':');
    case v1::Refusal::ASK_HOST: return closed_server_page(lobby, refusal, name);
    case v1::Refusal::PASSWORD_OR_CODE: return taken_name_page(lobby, refusal, name, then);
    default: return std::nullopt;
  }
}

}  // namespace warren::client
