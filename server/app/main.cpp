// warren-server: serves games, sends admin requests, makes and restores backups, and tries out
// mods.
#include <algorithm>
#include <array>
#include <iostream>

#include <fmt/ranges.h>
#include <unistd.h>

#include "app/admin_commands.hpp"
#include "app/content_commands.hpp"
#include "content/loader.hpp"
#include "core/files.hpp"
#include "core/program.hpp"
#include "maintenance/backup.hpp"
#include "maintenance/folding.hpp"
#include "net/server.hpp"
#include "ops/admin_client.hpp"
#include "ops/credentials.hpp"
#include "service/base/rulesets.hpp"
#include "settings/settings.hpp"

namespace warren::app {
namespace {

struct Flags {
  std::string file;
  std::map<std::string, std::string> settings;  // Keyed by the name of the setting.
  std::optional<int> idle_seconds;
  std::string backup;
  std::string old_program;
  IfPresent if_present = IfPresent::keep;
  maintenance::IfDamaged if_damaged = maintenance::IfDamaged::refuse;
};

std::map<std::string, std::string> environment() {
  std::map<std::string, std::string> variables;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    if (const std::size_t end = text.find('='); end != std::string_view::npos)
      variables.emplace(text.substr(0, end), text.substr(end + 1));
  }
  return variables;
}

std::string default_settings_file(const std::map<std::string, std::string>& variables) {
  if (variables.contains("WARREN_CONFIG")) return variables.at("WARREN_CONFIG");
  if (!variables.contains("HOME") && !variables.contains("XDG_CONFIG_HOME")) return "";
  const std::filesystem::path usual = xdg_folder("XDG_CONFIG_HOME", ".config") / "server.toml";
  std::error_code unreadable;
  return std::filesystem::exists(usual, unreadable) ? usual : "";
}

settings::Settings settings_in_effect(const Flags& flags) {
  settings::SettingsSources sources{flags.file, environment(), flags.settings};
  if (sources.file.empty()) sources.file = default_settings_file(sources.variables);
  settings::Settings settings = settings::settings_from(sources);
  if (flags.idle_seconds) settings.stop_when_idle = std::chrono::seconds(*flags.idle_seconds);
  return settings;
}

void add_setting(CLI::App& command, Flags& flags, const std::string& key, const char* type,
                 const char* description) {
  command
      .add_option_function<std::string>(
          settings::flag_for(key),
          [&flags, key](const std::string& value) { flags.settings[key] = value; }, description)
      ->type_name(type);
}

CLI::App& add_serve(CLI::App& app, Flags& flags) {
  CLI::App& serve = *app.add_subcommand(
      "serve", "Host games until SIGINT or SIGTERM; SIGHUP reloads the settings");
  add_setting(serve, flags, "listen", "HOST:PORT",
              "Where to listen (default 127.0.0.1:9277); port 0 picks a free one");
  add_setting(serve, flags, "public_address", "HOST:PORT",
              "What invites tell friends to connect to");
  add_setting(serve, flags, "http", "HOST:PORT",
              "Where to serve the page for playing in a browser");
  add_setting(serve, flags, "public_url", "URL",
              "The page's address as friends see it, behind a proxy or tunnel");
  serve.add_flag_callback(
      "--lan", [&flags] { flags.settings["lan"] = "true"; },
      "Open the game and its page to the local network");
  add_setting(serve, flags, "metrics", "[HOST:]PORT",
              "Where to serve /healthz, /readyz and /metrics");
  serve.add_option("--stop-when-idle", flags.idle_seconds, "Stop after so long with no connection")
      ->type_name("SECONDS")
      ->check(CLI::Range(1, 86'400));
  serve.add_flag_callback(
      "--plain", [&flags] { flags.settings["plain"] = "true"; },
      "Turn TLS off; clients then need --plain too");
  return serve;
}

// Checks the files that the settings name, and returns the settings as TOML.
std::string check_config(const settings::Settings& settings) {
  static_cast<void>(ops::own_certificate(settings));
  static_cast<void>(ops::gateway_secret(settings));
  static_cast<void>(content::load_content(content::content_files_with(settings.content)));
  return settings::to_toml(settings);
}

void run(CLI::App& app, int argc, char** argv) {
  Flags flags;
  CLI::App& serve = add_serve(app, flags);

  v1::AdminRequest request;
  CLI::App& admin = *app.add_subcommand("admin", "Send a command to a running server");
  add_admin_commands(admin, request);

  CLI::App& backup =
      *app.add_subcommand("backup", "Copy a server's data to one file, even while it runs");
  backup.add_option("FILE", flags.backup, "The file to make")->required();
  backup.add_flag_callback(
      "--force", [&flags] { flags.if_present = IfPresent::replace; },
      "Replace the file if it exists");

  CLI::App& restore =
      *app.add_subcommand("restore", "Put a backup in place of a stopped server's data");
  restore.add_option("FILE", flags.backup, "A file that backup made")->required();
  restore.add_flag_callback(
      "--force", [&flags] { flags.if_damaged = maintenance::IfDamaged::restore; },
      "Restore it even if it is damaged");

  CLI::App& fold = *app.add_subcommand(
      "fold-journals", "Have an earlier release turn the journals that it wrote into snapshots");
  fold.add_option("OLD", flags.old_program, "The path of that release's warren-server")->required();

  CLI::App& check =
      *app.add_subcommand("check-config", "Print the settings in effect, or a mistake");
  check.add_option("FILE", flags.file, "A settings file");

  add_content_commands(app);

  for (CLI::App* command : {&serve, &admin, &backup, &restore, &fold}) {
    add_setting(*command, flags, "data", "DIR",
                "The server's folder (default $XDG_DATA_HOME/warren)");
    command
        ->add_option("--config", flags.file,
                     "A settings file (default $XDG_CONFIG_HOME/warren/server.toml)")
        ->type_name("FILE");
  }
  for (CLI::App* command : {&serve, &backup, &restore, &fold})
    add_setting(*command, flags, "store", "URL",
                "postgresql://..., in place of SQLite in the folder");
  for (CLI::App* command : {&serve, &fold, &check})
    add_setting(*command, flags, "content", "DIR",
                "A folder of TOML files, or one file, to add to the built-in ones");
  app.require_subcommand(1);
  app.parse(argc, argv);

  // The content commands have done their work by now, and they read no settings.
  if (std::ranges::any_of(std::array{&serve, &admin, &backup, &restore, &fold, &check},
                          &CLI::App::parsed)) {
    const settings::Settings settings = settings_in_effect(flags);
    if (serve.parsed()) {
      service::Rulesets rulesets(content::content_files_with(settings.content));
      return net::run_server(
          settings, [&flags] { return settings_in_effect(flags); }, rulesets);
    }
    if (admin.parsed())
      std::cout << fmt::format("{}\n",
                               fmt::join(ops::send_admin_request(settings.data, request), "\n"));
    if (backup.parsed())
      std::cout << maintenance::back_up(settings, flags.backup, flags.if_present) << '\n';
    if (restore.parsed())
      std::cout << maintenance::restore(flags.backup, settings, flags.if_damaged) << '\n';
    if (fold.parsed())
      std::cout << maintenance::fold_journals_with(flags.old_program, settings) << '\n';
    if (check.parsed()) std::cout << check_config(settings);
  }
  if (!std::cout.flush()) throw std::runtime_error("cannot write the output");
}

}  // namespace
}  // namespace warren::app

int main(int argc, char** argv) {
  return warren::run_program("warren-server", "The server of Warren, a dungeon crawl for friends.",
                             [&](CLI::App& app) { warren::app::run(app, argc, argv); });
}
