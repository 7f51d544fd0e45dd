// The first page of the lobby.
#include <algorithm>
#include <iterator>

#include "core/text.hpp"
#include "draw/layout.hpp"
#include "lobby/lobby_pages.hpp"
#include "pages/event_tables.hpp"
#include "pages/pages.hpp"
#include "session/invites.hpp"
#include "session/recovery_offer.hpp"

namespace warren::client {
namespace {

constexpr int home_page_rows = draw::min_screen_size.rows - 4;
constexpr int max_events_offered = 2;
// Choices that need no explanation share a row, so that the page fits the smallest screen.
constexpr int short_choice_columns = 18;

const char* describe_lan_access(const ServerLink& server) {
  if (server.lan_access() == LanAccess::open)
    return "Open: phones and friends nearby can play here";
  if (server.welcome().own_address().empty())
    return "Closed. Open it for phones and friends nearby";
  // The settings local.listen and http can open the two ports by themselves.
  const bool is_page_open = web_page_of(server).value_or(WebPage{}).scope != AddressScope::machine;
  return is_page_open ? "Open, by your settings"
                      : "Open to terminals only. Open it to browsers too";
}

// Makes the choices of the home page.
class HomeChoices {
 public:
  explicit HomeChoices(LobbyContext& lobby) : lobby_(lobby) {}

  using Page = std::function<PromptResult(LobbyContext&)>;

  void add(char key, const std::string& label, const std::string& meaning, const Page& page) {
    rows.push_back(
        choice_row(key, label, meaning, [&lobby = lobby_, page] { return page(lobby); }));
    short_choices_ = 0;
  }
  void add_short(char key, const std::string& label, const Page& page) {
    rows.push_back({.text = label,
                    .choose = [&lobby = lobby_, page] { return page(lobby); },
                    .key = key,
                    .offset = short_choices_++ * short_choice_columns});
  }

  Rows rows;

 private:
  LobbyContext& lobby_;
  int short_choices_ = 0;
};

HomeChoices::Page for_members(const HomeChoices::Page& page) {
  return [page](LobbyContext& lobby) {
    return with_access(lobby, [&lobby, page] { return page(lobby); });
  };
}

// The tries are left out if they would cut the event's name short.
std::string describe_offer(const v1::Event& event, std::int64_t now) {
  constexpr int columns = page_columns - 22;
  const std::string whole = event.name() + ". " + describe_chance(event, now);
  return columns_of(whole) <= columns
             ? whole
             : marked_cell(event.name(), ". " + describe_timing(event, now), columns);
}

void add_running_events(HomeChoices& choices, const EventFeed& feed) {
  int offered = 0;
  for (const v1::Event& event : feed.events()) {
    if (event.phase() != v1::Event::RUNNING || offered == max_events_offered) continue;
    choices.add(static_cast<char>('1' + offered++), "Event", describe_offer(event, feed.now()),
                [key = event.key()](LobbyContext& lobby) { return event_page(lobby, key); });
    choices.rows.back().style = {Colour::yellow};
  }
}

void add_game_choices(HomeChoices& choices, const LobbyContext& lobby) {
  if (const auto& own = lobby.games.own(); !own.empty())
    choices.add('c', "Continue",
                own.size() == 1 ? own[0].world() : count_with_noun(own.size(), "world"),
                continue_page);
  choices.add('n', "New game", "Alone, with friends, or with a bot", new_game_page);
  choices.add('t', "Today's dungeon", "The same for everybody, and you get one try", start_daily);
  choices.add('f', "Today, together", "Today's dungeon for parties: one try, with friends",
              start_party_daily);
  add_running_events(choices, lobby.events);
  choices.add('j', "Join", "An open world, or one that you have an invite to",
              for_members(join_page));
  choices.add_short('w', "Watch", for_members(watch_page));
  choices.add_short('s', "Scores",
                    for_members([](LobbyContext& it) { return scores_page(it, 0); }));
  choices.add_short('e', "Events", for_members(events_page));
  choices.add_short('p', "Profile", for_members(own_profile_page));
}

void add_setup_choices(HomeChoices& choices, const LobbyContext& lobby) {
  const Destination server = lobby.server.destination();
  if (!server.credentials)
    choices.add('v', "Server",
                is_loopback(server.address) ? "This machine" : to_string(server.address),
                servers_page);
  if (const std::optional<WebPage> web_page = web_page_of(lobby.server))
    choices.add('b', "In a browser", web_page->url, browser_page);
  if (lobby.server.lan_access() != LanAccess::not_ours) {
    choices.add(
        'l', "Local network", describe_lan_access(lobby.server),
        [](const LobbyContext& it) { return lan_page(it.server, [] { return PromptClosed{}; }); });
  }
  const v1::Welcome& welcome = lobby.server.welcome();
  const bool must_sign_in = lobby.choice.name.empty() && welcome.is_for_members();
  choices.add('a', "Your name", must_sign_in ? "Sign in to see the games here" : lobby.choice.name,
              [](const LobbyContext& it) { return it.ask_name(); });
  choices.add('d', "Another device", "Move your name to or from a browser or another machine",
              other_device_page);
  if (lobby.server.offers_recovery_code() && !lobby.choice.name.empty())
    choices.add('r', "Recovery code", "Brings your name back if you lose its key", recovery_page);
  choices.add_short('o', "Options",
                    [](const LobbyContext& it) { return options_page(it.profile.preferences); });
  const bool has_joining = !describe_joining(welcome).empty();
  if (has_joining || !welcome.message_of_the_day().empty())
    choices.add_short('m', has_joining && lobby.choice.name.empty() ? "How to join" : "About",
                      about_page);
  choices.add_short('q', "Quit", [](const LobbyContext&) { return Navigation(Quit{}); });
}

void add_reminders(Rows& rows, const LobbyContext& lobby) {
  const Destination server = lobby.server.destination();
  if (is_recovery_offer_due(lobby.server, lobby.profile.state, lobby.choice.name)) {
    rows.emplace_back();
    add_text(rows, name_loss_warning(server, lobby.choice.name) + " To be safe, press r.",
             draw::bold_style);
  }
  if (server.credentials && !server.credentials->reconnect_command.empty()) {
    rows.emplace_back();
    add_text(rows, "You are a guest. To come back to your name and heroes, keep this:");
    add_text(rows, server.credentials->reconnect_command, draw::bold_style);
  }
}

// The message of the day gets the rows that the choices leave, and one at least.
Rows greeting_rows(const v1::Welcome& welcome, int room) {
  Rows rows;
  if (welcome.message_of_the_day().empty()) {
    add_text(rows, "Fetch the Amulet from the bottom of the dungeon, alone or with friends.");
    return rows;
  }
  add_text(rows, welcome.message_of_the_day(), {Colour::cyan});
  std::erase_if(rows, [](const Row& row) { return row.text.empty(); });
  if (std::ssize(rows) <= std::max(1, room)) return rows;
  rows.resize(std::max(1, room));
  rows.back().text = marked_cell(rows.back().text, " (m shows more)", page_columns);
  return rows;
}

Rows home_rows(LobbyContext& lobby) {
  HomeChoices choices(lobby);
  choices.rows.emplace_back();
  add_game_choices(choices, lobby);
  choices.rows.emplace_back();
  add_setup_choices(choices, lobby);
  add_reminders(choices.rows, lobby);
  const auto taken = static_cast<int>(std::ranges::count(choices.rows, 0, &Row::offset));
  Rows rows = greeting_rows(lobby.server.welcome(), home_page_rows - taken);
  std::ranges::move(choices.rows, std::back_inserter(rows));
  return rows;
}

}  // namespace

PromptResult home_page(LobbyContext& lobby) {
  const std::string& name = lobby.server.welcome().server_name();
  return open_lobby_page(
      name.empty() ? "Warren" : name, [&lobby] { return home_rows(lobby); },
      "Arrows and Enter, a letter or a click chooses.");
}

}  // namespace warren::client
