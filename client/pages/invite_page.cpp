// The page that shows the link or command with which a friend joins, and from where that works.
#include "pages/pages.hpp"
#include "session/invites.hpp"

namespace warren::client {
namespace {

void add_link(ShareContent& content, const ServerLink& server, const Invite& invite,
              const WebPage& page) {
  content.to_copy = invite_link(page.url, invite);
  // A phone that scanned a loopback address would look for the game on itself.
  if (page.scope != AddressScope::machine) content.to_scan = content.to_copy;
  content.summary = {
      {"A friend scans this code with a phone, or opens the link below in a browser."},
      {"In a terminal, `warren play` takes the same link."}};
  content.details = {{"Send a friend this link. It opens the game in a browser:"},
                     link_paragraph(content.to_copy)};
  add_reach_warning(content.summary, server, page.scope);
  add_reach_warning(content.details, server, page.scope);

  const AddressScope game_scope = scope_of(invite.destination.address);
  std::string lead = "In a terminal, `warren play` takes the same link, or this shorter form:";
  if (game_scope < page.scope) {
    lead = std::string("A terminal can join only from this ") +
           (game_scope == AddressScope::machine ? "machine" : "local network");
    content.summary[1] = {lead + '.'};
    lead += ", with the link or with:";
  }
  content.details.insert(content.details.end(), {{lead}, link_paragraph(command_for(invite))});
}

void add_command(ShareContent& content, const ServerLink& server, const Invite& invite) {
  content.to_copy = command_for(invite);
  content.details = {{"This is all that a friend needs to type:"}, link_paragraph(content.to_copy)};
  add_reach_warning(content.details, server, scope_of(invite.destination.address));
}

ShareContent invite_content(const UiContext& ui) {
  const Invite invite = invite_to(ui.server, ui.view().status.world, ui.charter().invite());
  ShareContent content{
      .title = "Invite a friend to " + invite.world,
      .footer = ui.bindings().expand_key_names("Enter plays; {invite} shows this again.")};
  const std::optional<WebPage> page = web_page_of(ui.server);
  const bool is_page_shut_in = page && page->scope == AddressScope::machine &&
                               scope_of(invite.destination.address) != AddressScope::machine;
  page && !is_page_shut_in ? add_link(content, ui.server, invite, *page)
                           : add_command(content, ui.server, invite);
  if (is_page_shut_in) {
    content.details.push_back(
        {std::string("There is no link for browsers, since the web page is served only to the "
                     "server's own machine. ") +
         (ui.server.lan_access() == LanAccess::closed ? "Press L to open it."
                                                      : "The server's flag --lan opens it.")});
  }
  if (const auto gateway = address_in(ui.server.welcome().ssh_address())) {
    content.details.push_back({"Or this, with nothing to install, on macOS and Windows too:"});
    content.details.push_back(link_paragraph(command_for(invite, ssh_as_guest(*gateway))));
  }
  if (!ui.charter().day().empty())
    content.details.push_back({"Joining spends a friend's one try at today's dungeon."});
  if (!ui.charter().event().empty()) {
    const Paragraph note{"Joining counts as a friend's try at " + ui.charter().event_name() + '.'};
    content.summary.push_back(note);
    content.details.push_back(note);
  }
  if (ui.charter().locked()) {
    const Paragraph warning{
        ui.bindings().expand_key_names(
            "The world is locked, so it works for nobody new. {party} says who can unlock it."),
        draw::alert_style};
    content.summary.insert(content.summary.begin(), warning);
    content.details.insert(content.details.begin(), warning);
  }
  return content;
}

}  // namespace

PromptResult invite_page(UiContext& ui) {
  if (const auto kind = ui.charter().kind();
      kind == v1::Charter::SOLO || kind == v1::Charter::DAILY)
    return PromptClosed{"This world is yours alone. A game with friends starts in the lobby."};
  return open_share_page({.content = [&ui] { return invite_content(ui); },
                          .on_key =
                              [&ui](const Keystroke& key) {
                                return lan_page_for_key(key, ui.server,
                                                        [&ui] { return invite_page(ui); });
                              }},
                         ui.terminal_requests);
}

}  // namespace warren::client
