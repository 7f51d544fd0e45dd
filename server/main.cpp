// warren-server: hosts worlds, backs them up, and runs scenarios.
#include <iostream>

#include "content/loader.hpp"
#include "content/tables.hpp"
#include "core/files.hpp"
#include "core/program.hpp"
#include "net/server.hpp"
#include "save/snapshot.hpp"
#include "scenario/scenario.hpp"
#include "settings/settings.hpp"
#include "store/backup.hpp"

namespace warren {
namespace {

struct Flags {
  std::string file;
  std::optional<std::string> listen;
  std::optional<std::string> public_address;
  std::optional<std::string> http;
  std::optional<int> idle_seconds;
  std::string data;
  std::string content;
  std::string backup;
  bool plain = false;
  bool force = false;
};

// Flags win over the file, and the file over the defaults.
Settings settings_in_effect(const Flags& flags) {
  Settings settings = flags.file.empty() ? Settings{} : read_settings(read_source_file(flags.file));
  if (flags.listen) settings.listen = parse_address(*flags.listen);
  if (flags.public_address) settings.public_address = parse_public_address(*flags.public_address);
  if (flags.http) settings.http = parse_http_address(*flags.http);
  if (flags.idle_seconds) settings.stop_when_idle = std::chrono::seconds(*flags.idle_seconds);
  if (!flags.data.empty()) settings.data = flags.data;
  if (settings.data.empty()) settings.data = xdg_folder("XDG_DATA_HOME", ".local/share");
  if (!flags.content.empty()) settings.content = flags.content;
  settings.plain |= flags.plain;
  return settings;
}

void run(CLI::App& app, int argc, char** argv) {
  Flags flags;
  CLI::App& serve = *app.add_subcommand("serve", "Host games until SIGINT or SIGTERM");
  serve.add_option("--listen", flags.listen, "Where to listen; port 0 picks a free one")
      ->type_name("HOST:PORT")
      ->default_str(to_string(Address{}));
  serve
      .add_option("--public-address", flags.public_address,
                  "What invites tell friends to connect to")
      ->type_name("HOST:PORT");
  serve.add_option("--http", flags.http, "Where to serve the page for watching in a browser")
      ->type_name("HOST:PORT");
  serve.add_option("--stop-when-idle", flags.idle_seconds, "Stop after so long with no connection")
      ->type_name("SECONDS")
      ->check(CLI::Range(1, 86'400));
  serve.add_flag("--plain", flags.plain, "Turn TLS off; clients then need --plain too");

  CLI::App& backup =
      *app.add_subcommand("backup", "Copy a server's data to one file, even while it runs");
  backup.add_option("FILE", flags.backup, "The file to make")->required();
  backup.add_flag("--force", flags.force, "Replace the file if it exists");

  CLI::App& restoring =
      *app.add_subcommand("restore", "Put a backup in place of a stopped server's data");
  restoring.add_option("FILE", flags.backup, "A file that backup made")->required();

  for (CLI::App* command : {&serve, &backup, &restoring}) {
    command->add_option("--data", flags.data, "The server's folder (default $XDG_DATA_HOME/warren)")
        ->type_name("DIR");
    command->add_option("--config", flags.file, "A settings file")->type_name("FILE");
  }

  CLI::App& check = *app.add_subcommand("check-config", "Print the settings that a file gives");
  check.add_option("FILE", flags.file, "A settings file")->required();

  CLI::App& scenario = *app.add_subcommand("scenario", "Run a scenario, and print its events");
  scenario.add_option("FILE", flags.file, "A scenario file")->required();

  CLI::App& tables = *app.add_subcommand("tables", "Print the roles, monsters, traps and items");

  for (CLI::App* command : {&serve, &check, &scenario, &tables}) {
    command
        ->add_option("--content", flags.content,
                     "A folder of TOML files to add to the built-in ones")
        ->type_name("DIR");
  }
  app.require_subcommand(1);
  app.parse(argc, argv);

  const bool has_settings = !scenario.parsed() && !tables.parsed();
  const Settings settings =
      has_settings ? settings_in_effect(flags) : Settings{.content = flags.content};
  if (backup.parsed()) {
    std::cout << back_up(settings.data, flags.backup,
                         flags.force ? IfPresent::replace : IfPresent::keep)
              << '\n';
    return;
  }
  if (restoring.parsed()) {
    std::cout << restore(flags.backup, settings.data, rules_version) << '\n';
    return;
  }
  const Content content = load_content_with(settings.content);
  if (serve.parsed()) run_server(settings, content);
  if (check.parsed()) std::cout << to_toml(settings);
  if (tables.parsed()) std::cout << content_tables(content);
  if (scenario.parsed()) {
    Scenario loaded = read_scenario(read_source_file(flags.file), content);
    run_scenario(loaded, std::cout);
  }
  if (!serve.parsed() && !std::cout.flush()) throw std::runtime_error("cannot write the output");
}

}  // namespace
}  // namespace warren

int main(int argc, char** argv) {
  return warren::run_program("warren-server", "The server of Warren, a dungeon crawl for friends.",
                             [&](CLI::App& app) { warren::run(app, argc, argv); });
}
