#include "app/admin_commands.hpp"

#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/ranges.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "core/time.hpp"
#include "ops/dates.hpp"
#include "ops/event_options.hpp"
#include "ops/name_list.hpp"

namespace warren::app {
namespace {

struct Arguments {
  std::string target;
  std::string second;
  std::string file;
  std::string reason;
  std::string term;
  std::vector<std::string> text;
  std::uint32_t wait = 0;
  bool is_for_all = false;
};

// Sets either the name or the address range. A name may contain full stops, but a target made only
// of full stops and digits is taken for an address.
template <class Request>
void set_target(Request& request, const std::string& target) {
  const bool is_address = target.find_first_of(":/") != std::string::npos ||
                          (target.find('.') != std::string::npos &&
                           target.find_first_not_of("0123456789.") == std::string::npos);
  is_address ? request.set_range(target) : request.set_name(target);
}

void fill_sanction(v1::AdminRequest::Sanction& sanction, const Arguments& arguments, bool mutes) {
  mutes ? sanction.set_name(arguments.target) : set_target(sanction, arguments.target);
  sanction.set_mutes(mutes);
  if (!arguments.term.empty()) sanction.set_seconds(ops::parse_term(arguments.term));
  sanction.set_reason(arguments.reason);
}

const CLI::Validator is_text(
    [](const std::string& text) {
      return printable(text) == text ? "" : "That is not plain text.";
    },
    "");

void fill_reservation(v1::AdminRequest& request, const Arguments& arguments) {
  if (arguments.text.empty() == arguments.file.empty())
    throw UsageError("Give one or more names, or else --file.");
  for (const std::string& name : arguments.text) {
    if (name.ends_with(".txt") || name.ends_with(".csv"))
      throw UsageError(fmt::format("To reserve the names in a file, give --file {}.", name));
  }
  const std::vector<std::string> names =
      arguments.file.empty() ? ops::split_list(fmt::format("{}", fmt::join(arguments.text, " ")))
                             : ops::read_name_list(toml::read_source_file(arguments.file));
  if (names.size() == 1 && arguments.file.empty()) return request.set_reserve(names.front());
  request.mutable_reserve_all()->mutable_names()->Assign(names.begin(), names.end());
}

void fill_mark(v1::AdminRequest::Mark& mark, const Arguments& arguments, bool is_set) {
  mark.set_name(arguments.target);
  mark.set_game(arguments.second);
  mark.set_is_set(is_set);
}

struct EventArguments {
  std::string event;
  std::string file;
  ops::EventOptions flags;
};

// Both create-event and change-event take these.
void add_event_flags(CLI::App& command, ops::EventOptions& flags) {
  v1::AdminRequest::EventSettings& settings = flags.settings;
  const auto add = [&](const char* name, const char* type, const char* description,
                       const std::function<void(const std::string&)>& set) {
    return command.add_option_function<std::string>(name, set, description)
        ->type_name(type)
        ->check(is_text);
  };
  add("--about", "TEXT", "What its page says", [&](const auto& text) { settings.set_about(text); });
  add("--starts", "DATE", R"(Such as "2027-01-08 18:00" or "friday 6pm" (default: now))",
      [&](const auto& text) {
        flags.starts = toml::Token{text, "--starts"};
      });
  CLI::Option* const ends =
      add("--ends", "DATE", "A day with no time is included to its end", [&](const auto& text) {
        flags.ends = toml::Token{text, "--ends"};
      });
  add("--for", "TERM", "In place of --ends: a length such as 3h or 2d", [&](const auto& text) {
    settings.set_seconds(ops::parse_term(text));
  })->excludes(ends);
  add("--zone", "ZONE", "The dates' time zone, such as Europe/Berlin or +01:00 (default: UTC)",
      [&](const auto& text) { flags.zone = text; });
  add("--quest", "KEY", "(default: short)", [&](const auto& text) { settings.set_quest(text); });
  add("--challenge,--challenges", "KEYS", "Such as darkness,famine, or none",
      [&](const auto& text) {
        v1::AdminRequest::Names& keys = *settings.mutable_challenges();
        for (const std::string& key : ops::split_list(text)) {
          if (key != "none") keys.add_names(key);
        }
      })
      ->multi_option_policy(CLI::MultiOptionPolicy::Join);
  command.add_flag_function(
      "--shared-seed,!--no-shared-seed",
      [&](std::int64_t votes) { settings.set_has_shared_seed(votes > 0); },
      "Give every game the same secret dungeon");
  command.add_option_function<int>(
      "--tries", [&](int count) { settings.set_tries(count); },
      "How many heroes each name may start (default: 0, for any number)");
  command.add_option_function<int>(
      "--party-size", [&](int count) { settings.set_party_size(count); },
      "The most players in one world (default: 1)");
  command.add_flag_function(
      "--bots,!--no-bots", [&](std::int64_t votes) { settings.set_allows_bots(votes > 0); },
      "Let bots enter, to be ranked apart (default: yes)");
  command
      .add_option_function<std::vector<std::string>>(
          "--team",
          [&](const std::vector<std::string>& teams) {
            for (const std::string& team : teams)
              *settings.add_changed_teams() = ops::parse_team(team);
          },
          "Give it once for each team. With no members, it removes the team")
      ->type_name("TEAM=NAME,...")
      ->allow_extra_args(false)
      ->check(is_text);
}

v1::AdminRequest::EventSettings settings_of(const EventArguments& arguments) {
  if (arguments.event.ends_with(".toml"))
    throw UsageError(fmt::format("To read a file, give --file {}.", arguments.event));
  return ops::merge_event_options(
      arguments.file.empty() ? ops::EventOptions{}
                             : ops::read_event_file(toml::read_source_file(arguments.file)),
      arguments.flags, to_unix_seconds(std::chrono::system_clock::now()));
}

void add_event_commands(CLI::App& admin, v1::AdminRequest& request) {
  const auto arguments = std::make_shared<EventArguments>();
  v1::AdminRequest::EventSettings& flagged = arguments->flags.settings;
  const auto add = [&](const char* name, const char* description) -> CLI::App& {
    return *admin.add_subcommand(name, description)->fallthrough();
  };
  add("events", "List the events").callback([&request] { request.mutable_list_events(); });

  CLI::App& show = add("event", "Print an event's settings, teams and boards");
  show.callback([arguments, &request] { request.set_show_event(arguments->event); });

  CLI::App& create = add("create-event", "Make an event, from flags or a TOML file");
  create.add_option("NAME", arguments->event, R"(Such as "Winter Cup")")->check(is_text);
  create
      .add_option_function<std::string>(
          "--key", [&flagged](const std::string& key) { flagged.set_key(key); },
          "What links and commands call it (default: made from its name)")
      ->check(is_text);
  create.callback([arguments, &request] {
    *request.mutable_create_event() = settings_of(*arguments);
    if (!arguments->event.empty()) request.mutable_create_event()->set_name(arguments->event);
  });

  CLI::App& change = add("change-event", "Change the settings given, and keep the event's results");
  change.add_option("EVENT", arguments->event, "Its key or name, unless the file has it")
      ->check(is_text);
  change
      .add_option_function<std::string>(
          "--name", [&flagged](const std::string& name) { flagged.set_name(name); }, "A new name")
      ->check(is_text);
  change.callback([arguments, &request] {
    *request.mutable_change_event() = settings_of(*arguments);
    if (!arguments->event.empty()) request.mutable_change_event()->set_key(arguments->event);
  });

  CLI::App& cancel = add("cancel-event", "End an event now, and keep any results");
  cancel.callback([arguments, &request] { request.set_cancel_event(arguments->event); });

  for (CLI::App* command : {&show, &cancel})
    command->add_option("EVENT", arguments->event, "Its key or name")->required()->check(is_text);
  for (CLI::App* command : {&create, &change}) {
    command->add_option("--file", arguments->file, "A TOML file, or - for standard input")
        ->type_name("FILE");
    add_event_flags(*command, arguments->flags);
  }
}

}  // namespace

void add_admin_commands(CLI::App& admin, v1::AdminRequest& request) {
  const auto shared_arguments = std::make_shared<Arguments>();
  Arguments& arguments = *shared_arguments;
  const auto add = [&](const char* name, const char* description, const char* target,
                       const std::function<void()>& write) -> CLI::App& {
    CLI::App& command = *admin.add_subcommand(name, description)->fallthrough();
    if (target != nullptr) command.add_option(target, arguments.target)->required()->check(is_text);
    return *command.callback([shared_arguments, write] { write(); });
  };
  constexpr const char* anybody = "NAME_OR_ADDRESSES";

  add("who", "List this server's connections", nullptr, [&] { request.mutable_who(); });
  add("announce", "Tell every player and watcher", nullptr,
      [&] { request.set_announce(fmt::format("{}", fmt::join(arguments.text, " "))); })
      .add_option("TEXT", arguments.text)
      ->required()
      ->check(is_text);
  CLI::App& kick = add(
      "kick", "Close the connections of a name, or of a range such as 192.0.2.0/24", anybody, [&] {
        set_target(*request.mutable_kick(), arguments.target);
        request.mutable_kick()->set_reason(arguments.reason);
      });
  CLI::App& ban = add("ban", "The same, and keep them out", anybody,
                      [&] { fill_sanction(*request.mutable_impose(), arguments, false); });
  add("unban", "Lift a ban", anybody,
      [&] { fill_sanction(*request.mutable_lift(), arguments, false); });
  CLI::App& mute = add("mute", "Refuse a name's chat, pings and notes", "NAME",
                       [&] { fill_sanction(*request.mutable_impose(), arguments, true); });
  add("unmute", "Lift a mute", "NAME",
      [&] { fill_sanction(*request.mutable_lift(), arguments, true); });
  add("bans", "List the bans and mutes in force", nullptr,
      [&] { request.mutable_list_sanctions(); });
  CLI::App& accounts = add("accounts", "List the registered names", nullptr,
                           [&] { request.set_list_accounts(arguments.target); });
  CLI::App& codes = add("codes", "List the names that wait to be claimed with a code", nullptr,
                        [&] { request.set_list_unclaimed(arguments.target); });
  CLI::App& worlds = add("worlds", "List the worlds, with their players", nullptr,
                         [&] { request.set_list_worlds(arguments.target); });
  CLI::App& reserve = add("reserve", "Make names, and print a code that claims each", nullptr,
                          [&] { fill_reservation(request, arguments); });
  reserve.add_option("NAME", arguments.text)->check(is_text);
  reserve.add_option("--file", arguments.file, "A list of names, or - for standard input")
      ->type_name("FILE");
  add("rename", "Give a name's keys, heroes, scores and all else to a new name", "NAME",
      [&] {
        request.mutable_rename()->set_name(arguments.target);
        request.mutable_rename()->set_new_name(arguments.second);
      })
      .add_option("NEW_NAME", arguments.second)
      ->required()
      ->check(is_text);
  add("mark-bot", "Rank a name and all of its games with the bots", "NAME",
      [&] { fill_mark(*request.mutable_mark_bot(), arguments, true); });
  add("unmark-bot", "Rank a name and all of its games with the people", "NAME",
      [&] { fill_mark(*request.mutable_mark_bot(), arguments, false); });
  add("games", "List a name's finished games", "NAME",
      [&] { request.set_list_games(arguments.target); });
  CLI::App& strike = add("strike", "Take a game's score out of every table and board", "NAME",
                         [&] { fill_mark(*request.mutable_strike(), arguments, true); });
  CLI::App& unstrike = add("unstrike", "Restore a score that was struck", "NAME",
                           [&] { fill_mark(*request.mutable_strike(), arguments, false); });
  add_event_commands(admin, request);
  add("reset", "Revoke a name's keys and password, and print a code that claims it", "NAME",
      [&] { request.set_reset(arguments.target); });
  add("delete-account", "Delete a name, with its heroes, scores and recordings", "NAME",
      [&] { request.set_delete_account(arguments.target); });
  add("delete-world", "Delete a world, with its heroes", "WORLD",
      [&] { request.set_delete_world(arguments.target); });
  add("held", "List the worlds that cannot be opened, and what to do about each", nullptr,
      [&] { request.mutable_list_held(); });
  add("rewind", "Open a held world at its last snapshot, and lose the turns since", "WORLD",
      [&] { request.set_rewind(arguments.target); });
  CLI::App& update = add("update-mods", "Give a world the server's present mods", nullptr, [&] {
    if (arguments.target.empty() != arguments.is_for_all)
      throw UsageError("Name one world, or give --all.");
    request.set_update_mods(arguments.target);
  });
  update.add_option("WORLD", arguments.target)->check(is_text);
  update.add_flag("--all", arguments.is_for_all, "Give them to every world");
  add("drain", "Store every world and close every connection, ready to be stopped", nullptr,
      [&] { request.set_drain(arguments.wait); })
      .add_option("--wait", arguments.wait,
                  "First fail /readyz for so long, for a balancer to notice")
      ->type_name("SECONDS")
      ->check(CLI::Range(0, 3'600));

  for (CLI::App* command : {&kick, &ban, &mute})
    command->add_option("--reason", arguments.reason, "What they are told")->check(is_text);
  for (CLI::App* command : {&ban, &mute})
    command->add_option("--for", arguments.term, "Such as 30m, 12h or 7d (default: for good)")
        ->type_name("TERM");
  for (CLI::App* command : {&accounts, &codes, &worlds}) {
    command->add_option("--after", arguments.target, "Go on from this name, in a long list")
        ->type_name("NAME")
        ->check(is_text);
  }
  for (CLI::App* command : {&strike, &unstrike}) {
    command->add_option("GAME", arguments.second, "The game's id, which `games` prints")
        ->required()
        ->check(is_text);
  }
  admin.require_subcommand(1);
}

}  // namespace warren::app
