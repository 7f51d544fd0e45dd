#include "app/admin_commands.hpp"

#include <map>
#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/ranges.h>

#include "core/errors.hpp"
#include "core/text.hpp"

namespace warren::app {
namespace {

struct Arguments {
  std::string target;
  std::string reason;
  std::string term;
  std::vector<std::string> text;
  std::uint32_t wait = 0;
  bool is_for_all = false;
};

std::int64_t parse_term(const std::string& term) {
  if (term.empty()) return 0;
  static const std::map<std::string, std::int64_t> units{
      {"s", 1}, {"m", 60}, {"h", 3'600}, {"d", 86'400}, {"w", 604'800}};
  const std::size_t digits = std::min(term.find_first_not_of("0123456789"), term.size());
  const auto unit = units.find(term.substr(digits));
  if (digits == 0 || digits > 9 || unit == units.end() || std::stoll(term) == 0)
    throw UsageError("--for takes a number and s, m, h, d or w, as in 30m or 7d");
  return std::stoll(term) * unit->second;
}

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
  sanction.set_seconds(parse_term(arguments.term));
  sanction.set_reason(arguments.reason);
}

const CLI::Validator is_text(
    [](const std::string& text) {
      return printable(text) == text ? "" : "That is not plain text.";
    },
    "");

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
  add("reserve", "Make a name, and print a code that claims it", "NAME",
      [&] { request.set_reserve(arguments.target); });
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
  admin.require_subcommand(1);
}

}  // namespace warren::app
