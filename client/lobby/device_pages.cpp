// The lobby's pages for playing on another device: the web page's address, and moving a name.
#include <fmt/core.h>

#include "core/text.hpp"
#include "lobby/lobby_pages.hpp"
#include "pages/pages.hpp"
#include "session/invites.hpp"
#include "session/recovery_offer.hpp"
#include "widgets/questions.hpp"

namespace warren::client {
namespace {

constexpr const char* back_footer = "Escape goes back.";

PromptResult open_in_lobby(LobbyContext& lobby, std::function<ShareContent()> content) {
  return open_share_page({.content = std::move(content),
                          .on_key =
                              [&lobby](const Keystroke& key) {
                                return lan_page_for_key(key, lobby.server,
                                                        [] { return PromptClosed{}; });
                              }},
                         lobby.terminal_requests);
}

// Appends the link and its reach, to whatever introduces it.
void add_page_link(ShareContent& content, const ServerLink& server, const std::string& link,
                   AddressScope scope) {
  content.to_copy = link;
  if (scope != AddressScope::machine) content.to_scan = link;
  content.details.push_back(link_paragraph(link));
  add_reach_warning(content.summary, server, scope);
  add_reach_warning(content.details, server, scope);
}

ShareContent browser_content(const LobbyContext& lobby) {
  ShareContent content{.title = "Play in a browser", .footer = back_footer};
  const std::optional<WebPage> page = web_page_of(lobby.server);
  if (!page) {
    content.details = {{"This server has no web page now."}};
    return content;
  }
  content.summary = {
      {"Scan this code with a phone, or open the link below, to play or watch here."}};
  content.details = {{"Open this link to play or watch on this server:"}};
  add_page_link(content, lobby.server, page->url, page->scope);
  content.details.push_back(
      {"A browser has names of its own. To play there as yourself, choose Another device in the "
       "lobby."});
  return content;
}

ShareContent code_content(const LobbyContext& lobby) {
  const std::string& name = lobby.choice.name;
  ShareContent content{.title = "Play as " + name + " elsewhere", .footer = back_footer};
  if (!lobby.code) {
    content.details = {{"Asking the server for a code..."}};
    return content;
  }
  const std::string code = printable(lobby.code->code());
  const Destination server = destination_for_others(lobby.server);
  content.details = {
      {fmt::format("Whoever has this code can play as {}. It works once, within {}.", name,
                   duration_text(std::chrono::seconds(lobby.code->valid_seconds())))},
      {code, draw::bold_style}};
  content.summary = content.details;
  content.to_copy = fmt::format("{} --code {}", login_command(server, name), code);
  const Paragraph command = link_paragraph(content.to_copy);
  if (const std::optional<WebPage> page = web_page_of(lobby.server)) {
    content.summary.push_back(
        {"Scan it with a phone, or give the link below to a browser or to "
         "`warren login`."});
    content.details.push_back({"Open this link in a browser, or give it to `warren login`:"});
    add_page_link(content, lobby.server, name_link(page->url, {server, name, code}), page->scope);
  }
  content.details.push_back({"In a terminal on another machine, you can run this:"});
  content.details.push_back(command);
  return content;
}

PromptResult show_code(LobbyContext& lobby) {
  return lobby.with_name([&lobby]() -> PromptResult {
    if (!lobby.server.is_connected()) return PromptClosed{reconnecting_notice};
    lobby.code.reset();
    lobby.requests.ask(&v1::ClientMessage::mutable_make_code);
    return open_in_lobby(lobby, [&lobby] { return code_content(lobby); });
  });
}

PromptResult ask_whose_code(const LobbyContext& lobby, const std::string& code) {
  return ask_text({.question = "The name:",
                   .max_columns = max_name_columns,
                   .explanation = "Type the name that the code was made for."},
                  [&lobby, code](const std::string& name) -> PromptResult {
                    if (auto problem = name_problem(name)) return PromptClosed{std::move(*problem)};
                    return Navigation(ToName{{lobby.server.destination(), name, code}});
                  });
}

PromptResult ask_code(const LobbyContext& lobby) {
  return ask_text({.question = "Link or code:",
                   .max_columns = 500,
                   .explanation = "Paste the link that your other device shows, or type its code. "
                                  "A recovery code works too."},
                  [&lobby](const std::string& text) -> PromptResult {
                    if (has_name_link(text) || looks_like_invite(text)) return connect_to(text);
                    if (text.empty()) return PromptClosed{"Type the code, or press Escape."};
                    return ask_whose_code(lobby, text);
                  });
}

}  // namespace

PromptResult browser_page(LobbyContext& lobby) {
  return open_in_lobby(lobby, [&lobby] { return browser_content(lobby); });
}

PromptResult other_device_page(LobbyContext& lobby) {
  Rows rows;
  add_text(rows,
           "A name belongs to the machine or browser that first used it. A code gives the name, "
           "with its heroes, to one more device, and the first one keeps it too.");
  rows.emplace_back();
  rows.push_back({"Show a code, to use my name on another device",
                  [&lobby] { return show_code(lobby); }, 's'});
  rows.push_back({"Enter a code or link, to use a name from another device here",
                  [&lobby] { return ask_code(lobby); }, 'e'});
  return open_menu({.title = "Another device",
                    .rows = [rows](const std::string& /*typed*/) { return rows; },
                    .footer = default_lobby_footer});
}

}  // namespace warren::client
