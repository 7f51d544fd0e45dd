// warren: the terminal client.
#include <climits>
#include <cstdlib>
#include <iostream>

#include "account.hpp"
#include "bot_runner.hpp"
#include "core/files.hpp"
#include "core/program.hpp"
#include "core/text.hpp"
#include "pipe.hpp"
#include "terminal/main_loop.hpp"

namespace warren {
namespace {

struct Flags {
  std::string address = to_string(Address{});
  bool plain = false;
  Choice choice;
  std::string player;
  BotLimits limits;
  AccountFlags account;
};

CLI::App& add_command(CLI::App& app, const char* name, const char* description, Flags& flags) {
  CLI::App& command = *app.add_subcommand(name, description);
  command.add_option("ADDRESS", flags.address, "The server, as HOST or HOST:PORT, or an invite")
      ->capture_default_str();
  return command;
}

Destination destination_of(const Flags& flags) {
  Destination destination = looks_like_invite(flags.address)
                                ? parse_invite(flags.address).destination
                                : Destination{parse_address(flags.address), flags.plain};
  if (flags.plain && !destination.plain)
    throw UsageError("that invite is to a server with TLS, so leave out --plain");
  if (destination.plain && !is_loopback(destination.address)) {
    std::cerr << "warren: warning: TLS is off, so anybody on the way can read your game and steal "
                 "your name\n";
  }
  return destination;
}

Choice choice_of(const Flags& flags) {
  Choice choice = flags.choice;
  if (!looks_like_invite(flags.address)) return choice;
  if (!choice.world.empty()) throw UsageError("an invite names its world, so leave out --world");
  const Invite invite = parse_invite(flags.address);
  choice.world = invite.world;
  choice.invite = invite.code;
  choice.must_exist = true;
  return choice;
}

Next first_screen(const Choice& choice) {
  if (!choice.name.empty() && !choice.world.empty() && !choice.role.empty()) return ToPlay{choice};
  return ToLobby{choice};
}

void show_screens(const std::optional<Destination>& destination, const Next& first) {
  Profile profile{load_preferences(),
                  Notebook(xdg_folder("XDG_STATE_HOME", ".local/state") / "notebook")};
  const char* const user = std::getenv("USER");
  if (profile.preferences.name.empty() && user != nullptr && !name_problem(user))
    profile.preferences.name = user;
  const std::string farewell = run_screens(profile, destination, first);
  if (!farewell.empty()) std::cout << farewell << '\n';
}

void print_config() {
  const std::string settings = to_toml(load_preferences());
  std::cout << "# The settings in effect. To change any, put its line in\n# " << preferences_path()
            << "\n\n"
            << settings;
}

void run(CLI::App& app, int argc, char** argv) {
  Flags flags;
  const CLI::Validator is_name(
      [](const std::string& name) { return name_problem(name).value_or(""); }, "");
  const CLI::Validator is_text(
      [](const std::string& text) {
        return printable(text) == text ? "" : "That is not plain text.";
      },
      "");

  CLI::App& play =
      add_command(app, "play", "Play; without a name, world and role, ask first", flags);
  play.add_option("--name", flags.choice.name, "Yours; its first use registers it")->check(is_name);
  play.add_option("--world", flags.choice.world, "To found, join or resume")->check(is_name);
  play.add_option("--role", flags.choice.role, "For a new hero: fighter, ranger, rogue or wizard")
      ->check(is_text);
  play.add_option("--seed", flags.choice.seed, "For a new world: one seed, one dungeon")
      ->check(is_text);

  CLI::App& watch = add_command(app, "watch", "Watch a player, or anybody", flags);
  watch.add_option("PLAYER", flags.player, "Whom to watch")->check(is_name);

  CLI::App& pipe = add_command(app, "pipe", "Speak the protocol as JSON lines", flags);
  pipe.add_option("--name", flags.choice.name, "Sign in with this name first")->check(is_name);

  CLI::App& bot = add_command(app, "bot", "Play by itself, from the view alone", flags);
  bot.add_option("--name", flags.choice.name, "The bot's")->required()->check(is_name);
  bot.add_option("--world", flags.choice.world, "To found, join or resume (default: its name)")
      ->check(is_name);
  bot.add_option("--role", flags.choice.role, "For a new hero")->check(is_text);
  bot.add_option("--seed", flags.choice.seed, "For a new world")->check(is_text);
  bot.add_option("--moves", flags.limits.moves, "Save and leave after so many")
      ->check(CLI::Range(0, INT_MAX));
  bot.add_option("--pace", flags.limits.pace_ms,
                 "Milliseconds a move (default 100; 0 with --moves)")
      ->check(CLI::Range(0, 60'000));

  const CLI::App& pin = add_command(app, "trust", "Accept a server's changed certificate", flags);

  CLI::App& code =
      add_command(app, "code", "Make a code that adds another machine to your name", flags);
  CLI::App& password = add_command(app, "password", "Set a password that does the same", flags);
  password.add_flag("--remove", flags.account.remove_password, "Have no password");
  CLI::App& login =
      add_command(app, "login", "Add this machine to your name, by password or code", flags);
  login.add_option("--code", flags.account.code, "From `warren code`")->check(is_text);
  login.add_option("--label", flags.account.label, "What `warren keys` is to call this machine")
      ->check(is_text);
  CLI::App& keys =
      add_command(app, "keys", "List the machines that have your name, or revoke one", flags);
  keys.add_option("--revoke", flags.account.revoke, "A key, as it is listed")->check(is_text);
  for (CLI::App* command : {&code, &password, &login, &keys}) {
    command->add_option("--name", flags.account.name, "Yours")->required()->check(is_name);
  }

  for (CLI::App* command : {&play, &watch, &pipe, &bot, &code, &password, &login, &keys}) {
    command->add_flag("--plain", flags.plain, "No TLS, for a server that runs with --plain");
  }
  const CLI::App& config =
      *app.add_subcommand("config", "Print your settings and keys, as a config.toml");
  app.require_subcommand(0, 1);
  app.footer(
      "With no subcommand it plays on this machine, and starts a server if none is running.");
  app.parse(argc, argv);

  if (app.get_subcommands().empty()) show_screens(std::nullopt, ToLobby{});
  if (config.parsed()) print_config();
  if (play.parsed()) show_screens(destination_of(flags), first_screen(choice_of(flags)));
  if (watch.parsed())
    show_screens(destination_of(flags), ToWatch{flags.player, choice_of(flags).world});
  if (pin.parsed()) std::cout << trust(destination_of(flags).address) << '\n';
  if (code.parsed()) std::cout << run_code(destination_of(flags), flags.account) << '\n';
  if (password.parsed()) std::cout << run_password(destination_of(flags), flags.account) << '\n';
  if (login.parsed()) std::cout << run_login(destination_of(flags), flags.account) << '\n';
  if (keys.parsed()) std::cout << run_keys(destination_of(flags), flags.account) << '\n';
  if (bot.parsed()) {
    Remote remote(destination_of(flags), Remote::IfLost::reconnect);
    std::cout << run_bot(remote, choice_of(flags), flags.limits) << '\n';
  }
  if (pipe.parsed()) {
    Remote remote(destination_of(flags), Remote::IfLost::give_up);
    run_pipe(remote, flags.choice.name);
  }
}

}  // namespace
}  // namespace warren

int main(int argc, char** argv) {
  return warren::run_program("warren", "Warren, a dungeon crawl that friends play together.",
                             [&](CLI::App& app) { warren::run(app, argc, argv); });
}
