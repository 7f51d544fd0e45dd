// warren: the terminal client.
#include <climits>
#include <cstdlib>
#include <iostream>

#include <unistd.h>

#include "cli/account_commands.hpp"
#include "cli/bot_runner.hpp"
#include "cli/club_commands.hpp"
#include "cli/gateway.hpp"
#include "cli/history_commands.hpp"
#include "cli/pipe.hpp"
#include "connection/local_server.hpp"
#include "connection/trust.hpp"
#include "core/files.hpp"
#include "core/program.hpp"
#include "core/text.hpp"
#include "draw/layout.hpp"
#include "recording/segments.hpp"
#include "terminal/main_loop.hpp"
#include "watching/exports.hpp"
#include "wire/score_tables.hpp"

namespace warren::client {
namespace {

struct Flags {
  std::optional<std::string> address;
  bool plain = false;
  bool is_same_server = false;
  bool opens_to_lan = false;
  PlayOptions choice;
  std::string player;
  BotLimits limits;
  AccountFlags account;
  HistoryFlags history;
  ClubQuery club;
  GatewayFlags gateway;
  std::string format;
  draw::Size size = draw::min_screen_size;
};

CLI::App& add_command(CLI::App& app, const char* name, const char* description, Flags& flags) {
  CLI::App& command = *app.add_subcommand(name, description);
  command.add_option(
      "ADDRESS", flags.address,
      "The server, as HOST or HOST:PORT, or an invite or its link (default: your own on this "
      "machine, or else " +
          to_string(Address{}) + ")");
  return command;
}

Destination checked_for_tls(Destination destination, const Flags& flags) {
  if (flags.plain && !destination.plain)
    throw UsageError("that invite is to a server with TLS, so leave out --plain");
  if (destination.plain && !is_loopback(destination.address)) {
    std::cerr << "warren: warning: TLS is off, so anybody on the way can read your game and steal "
                 "your name\n";
  }
  return destination;
}

Destination destination_of(const Flags& flags) {
  if (!flags.address) return flags.plain ? Destination{.plain = true} : default_destination();
  return checked_for_tls(looks_like_invite(*flags.address) || has_name_link(*flags.address)
                             ? parse_invite(*flags.address).destination
                             : Destination{parse_pasted_address(*flags.address), flags.plain},
                         flags);
}

ClientStateFile load_local_state() {
  return ClientStateFile(xdg_folder("XDG_STATE_HOME", ".local/state") / "notebook");
}

// A link stands for the address, the name and the code. Given as --code, it leaves the address free
// to be another one, but the server there must still be the link's.
std::string log_in(const Flags& flags) {
  AccountFlags account = flags.account;
  ClientStateFile state = load_local_state();
  const bool is_link_code = has_name_link(account.code);
  if (!is_link_code && !has_name_link(flags.address.value_or(""))) {
    if (account.name.empty())
      throw UsageError("give --name, or else the link that your other device shows");
    return run_login(destination_of(flags), account, state);
  }
  if (!is_link_code && !account.code.empty())
    throw UsageError("a link has its code in it, so leave out --code");
  NameTransfer transfer = parse_name_link(is_link_code ? account.code : flags.address.value_or(""));
  if (!account.name.empty() && fold_name(account.name) != fold_name(transfer.name))
    throw UsageError("that link is for the name " + transfer.name + ", so leave out --name");
  if (is_link_code && flags.address)
    transfer.destination.address = parse_pasted_address(*flags.address);
  account.name = transfer.name;
  account.code = transfer.code;
  return run_login(checked_for_tls(transfer.destination, flags), account, state);
}

PlayOptions play_options_of(const Flags& flags) {
  PlayOptions choice = flags.choice;
  if (!flags.address || !looks_like_invite(*flags.address)) return choice;
  if (!choice.world.empty()) throw UsageError("an invite names its world, so leave out --world");
  const Invite invite = parse_invite(*flags.address);
  choice.world = invite.world;
  choice.invite = invite.code;
  choice.must_exist = true;
  return choice;
}

Navigation first_screen(const PlayOptions& choice) {
  const bool has_place = !choice.world.empty() || !choice.event.empty();
  if (!choice.name.empty() && has_place && !choice.role.empty()) return ToPlay{choice};
  return ToLobby{choice};
}

Profile load_profile() {
  Profile profile{load_preferences(), load_local_state()};
  const char* const user = std::getenv("USER");
  if (profile.preferences.name.empty() && user != nullptr && !name_problem(user))
    profile.preferences.name = user;
  return profile;
}

void print(const std::string& text) {
  if (!text.empty()) std::cout << text << '\n';
}

void show_screens(const Destination& destination, const Navigation& first) {
  Profile profile = load_profile();
  print(run_screens(profile, destination, first));
}

void play_on_own_server(const Flags& flags) {
  Profile profile = load_profile();
  print(run_on_own_server(profile, flags.opens_to_lan));
}

void replay(const Flags& flags) {
  Profile profile{load_preferences(), ClientStateFile()};
  print(run_replay(profile, open_recording(flags.history.file)));
}

void export_file(const Flags& flags) {
  const auto source = open_recording(flags.history.file);
  if (isatty(STDOUT_FILENO) != 0)
    throw UsageError("this writes to standard output, so send that to a file: add > FILE");
  Profile profile{load_preferences(), ClientStateFile()};
  export_recording(*source, profile,
                   flags.format == "ttyrec" ? ExportFormat::ttyrec : ExportFormat::asciicast,
                   flags.size, std::cout);
  if (!std::cout.flush()) throw std::runtime_error("cannot write the output");
  if (const std::string& warning = source->file().warning; !warning.empty())
    std::cerr << "warren: warning: " << warning << '\n';
}

void print_local_server(const Flags& flags) {
  const std::optional<Destination> server =
      flags.address ? local_server_at(parse_pasted_address(*flags.address))
                    : find_local_server(load_preferences().local);
  if (!server)
    throw std::runtime_error(flags.address
                                 ? "your own server is not listening there."
                                 : "your own server is not running. Bare `warren` starts it.");
  print(to_string(server->address));
}

void print_config() {
  const std::string settings = to_toml(load_preferences());
  std::cout << "# The settings in effect. To change any, put its line in\n# " << preferences_path()
            << "\n\n"
            << settings;
}

const CLI::Validator is_name(
    [](const std::string& name) { return name_problem(name).value_or(""); }, "");
const CLI::Validator is_text(
    [](const std::string& text) {
      return printable(text) == text ? "" : "That is not plain text.";
    },
    "");
const CLI::Validator is_game([](const std::string& id) { return game_id_problem(id).value_or(""); },
                             "");

void add_world_options(CLI::App& command, PlayOptions& choice) {
  command.add_flag("--open", choice.is_open,
                   "For a new world on somebody else's server: anybody may join, with no invite");
  command.add_option("--quest", choice.quest, "For a new world: short, or classic (the default)")
      ->type_name("KEY")
      ->check(is_text);
  command
      .add_option("--challenge", choice.challenges,
                  "For a new world, such as gentle or darkness; repeat it, or use commas")
      ->type_name("KEY")
      ->delimiter(',')
      ->allow_extra_args(false)  // So that an address may follow.
      ->check(is_text);
  command.add_option("--event", choice.event, "Play for an event that `warren events` lists")
      ->type_name("KEY")
      ->check(is_text)
      ->check(CLI::Validator(
          [](const std::string& key) { return key.empty() ? "The key is empty." : ""; }, ""))
      ->excludes("--quest", "--challenge", "--seed");
}

// The commands that query a server sign in with the name last used there, unless --name is given.
void add_history_commands(CLI::App& app, Flags& flags) {
  HistoryFlags& history = flags.history;
  const auto add = [&](const char* name, const char* description, auto run_command) -> CLI::App& {
    CLI::App& command = add_command(app, name, description, flags);
    command.add_option("--name", history.name, "Yours, for games that not everybody may see")
        ->check(is_name);
    command.add_flag("--plain", flags.plain, "No TLS, for a server that runs with --plain");
    command.callback([&flags, run_command] {
      const Destination destination = destination_of(flags);
      flags.history.state = load_local_state();
      print(run_command(destination, flags.history));
    });
    return command;
  };
  CLI::App& scores = add("scores", "List finished games, with their ids", run_scores);
  scores.add_option("--table", history.table, "Which")
      ->transform(CLI::IsMember(wire::score_tables(), CLI::ignore_case))
      ->capture_default_str();
  scores.add_option("--day", history.day, "A daily table of another day")
      ->type_name("YYYY-MM-DD")
      ->check(is_text);
  scores
      .add_option("--quest", history.quest,
                  "Only this quest's games (default: classic for solo and party, or else all)")
      ->type_name("KEY")
      ->check(is_text);
  scores.add_flag("--bots", history.bots, "The table of bots, in place of that of people");
  CLI::App& summary = add("summary", "Print the summary of a finished game", run_summary);
  CLI::App& download = add("download", "Save a game's recording as a file", run_download);
  download.add_option("-o,--output", history.file, "The file (default: GAME.warren)");
  download.add_flag("--force", history.force, "Replace the file if it exists");
  for (CLI::App* command : {&summary, &download}) {
    command->validate_positionals();  // So that the address may be left out.
    command->get_option("ADDRESS")->check(CLI::Validator(
        [](const std::string& text) {
          return recording::could_be_recording_id(text) ? "That is a game." : "";
        },
        ""));
    command->add_option("GAME", history.recording, "Its id, as `warren scores` lists it")
        ->required();
  }

  CLI::App& replaying = *app.add_subcommand("replay", "Play a recording's file");
  replaying.callback([&flags] { replay(flags); });
  CLI::App& exporting =
      *app.add_subcommand("export", "Convert a recording's file, to standard output");
  exporting.add_option("--format", flags.format, "For ttyplay, or for asciinema")
      ->required()
      ->transform(CLI::IsMember({"ttyrec", "asciicast"}, CLI::ignore_case));
  exporting.add_option("--columns", flags.size.columns)
      ->check(CLI::Range(draw::min_screen_size.columns, 500))
      ->capture_default_str();
  exporting.add_option("--rows", flags.size.rows)
      ->check(CLI::Range(draw::min_screen_size.rows, 200))
      ->capture_default_str();
  exporting.callback([&flags] { export_file(flags); });
  for (CLI::App* command : {&replaying, &exporting})
    command->add_option("FILE", history.file, "From `warren download`, or the web page")
        ->required();
}

// A lone word is taken for a server only if it looks like one, or has been met as one.
bool is_meant_as_address(const std::string& word, const ClientStateFile& state) {
  return word.find_first_of(".:/") != std::string::npos || fold_name(word) == "localhost" ||
         std::ranges::any_of(state.servers(), [&](const KnownServer& server) {
           return fold_name(server.destination.address.host) == fold_name(word);
         });
}

void add_club_commands(CLI::App& app, Flags& flags) {
  const auto add = [&](const char* name, const char* description, auto run_command) -> CLI::App& {
    CLI::App& command = add_command(app, name, description, flags);
    command.add_option("--name", flags.club.name, "Yours (default: the one last used there)")
        ->check(is_name);
    command.add_flag("--plain", flags.plain, "No TLS, for a server that runs with --plain");
    command.callback([&flags, run_command] {
      const ClientStateFile state = load_local_state();
      if (flags.club.subject.empty() && flags.address &&
          !is_meant_as_address(*flags.address, state))
        flags.club.subject = *std::exchange(flags.address, std::nullopt);
      print(run_command(destination_of(flags), flags.club, state));
    });
    return command;
  };
  CLI::App& profile = add("profile", "Print a player's games, bests and achievements", run_profile);
  profile.add_option("PLAYER,--player", flags.club.subject, "Whose (default: yours)");
  profile.add_flag("--all", flags.club.is_whole, "Every game, monster and achievement");
  CLI::App& events = add("events", "List the events, or print one's rules and boards", run_events);
  events.add_option("KEY", flags.club.subject, "An event, as it is listed");
  events.add_flag("--all", flags.club.is_whole, "Older events too, or the whole of each board");
}

void run(CLI::App& app, int argc, char** argv) {
  Flags flags;
  CLI::App& play =
      add_command(app, "play", "Play; without a name, world and role, ask first", flags);
  play.add_option("--name", flags.choice.name, "Yours; its first use registers it")->check(is_name);
  play.add_option("--world", flags.choice.world, "To found, join or resume")->check(is_name);
  play.add_option("--role", flags.choice.role, "For a new hero, such as fighter, healer or wizard")
      ->check(is_text);
  play.add_option("--seed", flags.choice.seed, "For a new world: one seed, one dungeon")
      ->check(is_text);
  add_world_options(play, flags.choice);

  CLI::App& watch = add_command(app, "watch", "Watch a player, or the best game now", flags);
  watch.add_option("PLAYER", flags.player, "Whom to watch")->check(is_name);
  watch
      .add_option("--game", flags.history.recording,
                  "An id: live if it is being played, or else replayed")
      ->check(is_game)
      ->excludes("PLAYER");
  watch.add_option("--name", flags.choice.name, "Yours, to chat and for games that need one")
      ->check(is_name);
  add_history_commands(app, flags);
  add_club_commands(app, flags);

  CLI::App& pipe = add_command(app, "pipe", "Speak the protocol as JSON lines", flags);
  pipe.add_option("--name", flags.choice.name, "Sign in with this name first")->check(is_name);
  pipe.add_flag("--bot", flags.account.is_bot, "A program plays, so rank its heroes with the bots");

  CLI::App& bot = add_command(app, "bot", "Play by itself, from the view alone", flags);
  bot.add_option("--name", flags.choice.name, "The bot's")->required()->check(is_name);
  bot.add_option("--world", flags.choice.world, "To found, join or resume (default: its name)")
      ->check(is_name);
  bot.add_option("--role", flags.choice.role, "For a new hero")->check(is_text);
  bot.add_option("--seed", flags.choice.seed, "For a new world")->check(is_text);
  add_world_options(bot, flags.choice);
  bot.add_option("--moves", flags.limits.moves, "Save and leave after so many")
      ->check(CLI::Range(0, INT_MAX));
  bot.add_option("--pace", flags.limits.pace_ms,
                 "Milliseconds a move (default 100; 0 with --moves)")
      ->check(CLI::Range(0, 60'000));

  CLI::App& pin = add_command(app, "trust", "Accept a server whose identity has changed", flags);
  pin.add_flag("--same-server", flags.is_same_server,
               "Give it your keys to the server that was there before");
  pin.callback([&flags] { print(trust(destination_of(flags).address, flags.is_same_server)); });
  CLI::App& local =
      *app.add_subcommand("local", "Print where your own server on this machine listens");
  local.add_option("ADDRESS", flags.address, "Look only here");
  local.callback([&flags] { print_local_server(flags); });

  CLI::App& code = add_command(
      app, "code", "Make a code and link that add a browser or machine to your name", flags);
  CLI::App& password = add_command(app, "password", "Set a password that does the same", flags);
  password.add_flag("--remove", flags.account.remove_password, "Have no password");
  CLI::App& recovery =
      add_command(app, "recovery", "Make a code to keep, in case you lose this machine", flags);
  recovery.callback([&flags] {
    ClientStateFile state = load_local_state();
    print(run_recovery(destination_of(flags), flags.account, state));
  });
  CLI::App& login = add_command(
      app, "login", "Add this machine to your name, by a link, password or code", flags);
  login.get_option("ADDRESS")->description(
      "The link that a browser or `warren code` shows, or else the server as HOST or HOST:PORT");
  login.add_option("--name", flags.account.name, "Yours, unless you give a link")->check(is_name);
  login
      .add_option("--code", flags.account.code,
                  "From a browser, `warren code` or `warren recovery`")
      ->check(is_text);
  login.add_option("--label", flags.account.label, "What `warren keys` is to call this machine")
      ->check(is_text);
  login.add_flag("--bot", flags.account.is_bot, "The name is for a bot");
  CLI::App& keys =
      add_command(app, "keys", "List the machines that have your name, or revoke one", flags);
  keys.add_option("--revoke", flags.account.revoke, "A key, as it is listed")->check(is_text);
  for (CLI::App* command : {&code, &password, &recovery, &keys}) {
    command->add_option("--name", flags.account.name, "Yours")->required()->check(is_name);
  }

  CLI::App& gateway =
      add_command(app, "gateway", "For hosts: serve one visitor, as sshd's ForceCommand", flags);
  gateway
      .add_option("--secret", flags.gateway.secret_file,
                  "The file that the server has as gateway_secret")
      ->required();
  gateway.add_option("--state", flags.gateway.state_folder, "A folder for visitors' notebooks")
      ->required();
  gateway.add_flag("--guest", flags.gateway.is_guest,
                   "Know visitors by a code, and not by their ssh key");
  gateway.callback([&flags] { run_gateway(destination_of(flags), flags.gateway); });

  for (CLI::App* command :
       {&play, &watch, &pipe, &bot, &code, &password, &recovery, &login, &keys, &gateway}) {
    command->add_flag("--plain", flags.plain, "No TLS, for a server that runs with --plain");
  }
  const CLI::App& config =
      *app.add_subcommand("config", "Print your settings and keys, as a config.toml");
  app.add_flag("--lan", flags.opens_to_lan,
               "Open your own server and its web page to the local network");
  app.parse_complete_callback([&] {
    if (flags.opens_to_lan && !app.get_subcommands().empty())
      throw UsageError("--lan is for your own server, so it takes no subcommand");
  });
  app.require_subcommand(0, 1);
  app.footer(
      "With no subcommand it plays on your own server on this machine, and starts that if need "
      "be.");
  app.parse(argc, argv);

  if (app.get_subcommands().empty()) play_on_own_server(flags);
  if (config.parsed()) print_config();
  if (play.parsed()) show_screens(destination_of(flags), first_screen(play_options_of(flags)));
  if (watch.parsed())
    show_screens(destination_of(flags), ToWatch{.player = flags.player,
                                                .world = play_options_of(flags).world,
                                                .name = flags.choice.name,
                                                .recording = flags.history.recording});
  if (code.parsed()) std::cout << run_code(destination_of(flags), flags.account) << '\n';
  if (password.parsed()) std::cout << run_password(destination_of(flags), flags.account) << '\n';
  if (login.parsed()) std::cout << log_in(flags) << '\n';
  if (keys.parsed()) std::cout << run_keys(destination_of(flags), flags.account) << '\n';
  if (bot.parsed()) {
    RemoteServer remote(destination_of(flags), RemoteServer::IfLost::reconnect);
    std::cout << run_bot(remote, play_options_of(flags), flags.limits) << '\n';
  }
  if (pipe.parsed()) {
    RemoteServer remote(destination_of(flags), RemoteServer::IfLost::give_up);
    if (flags.account.is_bot) remote.declare_bot();
    run_pipe(remote, flags.choice.name);
  }
}

}  // namespace
}  // namespace warren::client

int main(int argc, char** argv) {
  return warren::run_program("warren", "Warren, a dungeon crawl that friends play together.",
                             [&](CLI::App& app) { warren::client::run(app, argc, argv); });
}
