#include "app/admin_commands.hpp"

#include <map>
#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/text.hpp"

namespace warren::app {
namespace {

struct Words {
  std::string target;
  std::string reason;
  std::string term;
  std::vector<std::string> text;
  std::uint32_t wait = 0;
  bool is_for_all = false;
};

std::int64_t seconds_in(const std::string& term) {
  if (term.empty()) return 0;
  static const std::map<std::string, std::int64_t> units{
      {"s", 1}, {"m", 60}, {"h", 3'600}, {"d", 86'400}, {"w", 604'800}};
  const std::size_t digits = std::min(term.find_first_not_of("0123456789"), term.size());
  const auto unit = units.find(term.substr(digits));
  if (digits == 0 || digits > 9 || unit == units.end() || std::stoll(term) == 0)
    throw UsageError("--for takes a number and s, m, h, d or w, as in 30m or 7d");
  return std::stoll(term) * unit->second;
}

// A name may have full stops in it, but needs more than those and digits to be taken for one.
template <class Order>
void aim(Order& order, const std::string& target) {
  const bool is_address = target.find_first_of(":/") != std::string::npos ||
                          (target.find('.') != std::string::npos &&
                           target.find_first_not_of("0123456789.") == std::string::npos);
  is_address ? order.set_range(target) : order.set_name(target);
}

void fill(v1::AdminRequest::Sanction& sanction, const Words& words, bool mutes) {
  mutes ? sanction.set_name(words.target) : aim(sanction, words.target);
  sanction.set_mutes(mutes);
  sanction.set_seconds(seconds_in(words.term));
  sanction.set_reason(words.reason);
}

const CLI::Validator is_text(
    [](const std::string& text) {
      return printable(text) == text ? "" : "That is not plain text.";
    },
    "");

}  // namespace

void add_admin_commands(CLI::App& admin, v1::AdminRequest& order) {
  const auto kept = std::make_shared<Words>();
  Words& words = *kept;
  const auto add = [&](const char* name, const char* description, const char* target,
                       const std::function<void()>& write) -> CLI::App& {
    CLI::App& command = *admin.add_subcommand(name, description)->fallthrough();
    if (target != nullptr) command.add_option(target, words.target)->required()->check(is_text);
    return *command.callback([kept, write] { write(); });
  };
  constexpr const char* anybody = "NAME_OR_ADDRESSES";

  add("who", "List this server's connections", nullptr, [&] { order.mutable_who(); });
  add("announce", "Tell every player and watcher", nullptr,
      [&] { order.set_announce(fmt::format("{}", fmt::join(words.text, " "))); })
      .add_option("TEXT", words.text)
      ->required()
      ->check(is_text);
  CLI::App& kick = add(
      "kick", "Close the connections of a name, or of a range such as 192.0.2.0/24", anybody, [&] {
        aim(*order.mutable_kick(), words.target);
        order.mutable_kick()->set_reason(words.reason);
      });
  CLI::App& ban = add("ban", "The same, and keep them out", anybody,
                      [&] { fill(*order.mutable_impose(), words, false); });
  add("unban", "Lift a ban", anybody, [&] { fill(*order.mutable_lift(), words, false); });
  CLI::App& mute = add("mute", "Refuse a name's chat, pings and notes", "NAME",
                       [&] { fill(*order.mutable_impose(), words, true); });
  add("unmute", "Lift a mute", "NAME", [&] { fill(*order.mutable_lift(), words, true); });
  add("bans", "List the bans and mutes in force", nullptr, [&] { order.mutable_list_sanctions(); });
  add("reserve", "Make a name, and print a code that claims it", "NAME",
      [&] { order.set_reserve(words.target); });
  add("reset", "Revoke a name's keys and password, and print a code that claims it", "NAME",
      [&] { order.set_reset(words.target); });
  add("delete-account", "Delete a name, with its heroes, scores and recordings", "NAME",
      [&] { order.set_delete_account(words.target); });
  add("delete-world", "Delete a world, with its heroes", "WORLD",
      [&] { order.set_delete_world(words.target); });
  add("held", "List the worlds that cannot be opened, and what to do about each", nullptr,
      [&] { order.mutable_list_held(); });
  add("rewind", "Open a held world at its last snapshot, and lose the turns since", "WORLD",
      [&] { order.set_rewind(words.target); });
  CLI::App& update = add("update-mods", "Give a world the server's present mods", nullptr, [&] {
    if (words.target.empty() != words.is_for_all)
      throw UsageError("Name one world, or give --all.");
    order.set_update_mods(words.target);
  });
  update.add_option("WORLD", words.target)->check(is_text);
  update.add_flag("--all", words.is_for_all, "Give them to every world");
  add("drain", "Store every world and close every connection, ready to be stopped", nullptr,
      [&] { order.set_drain(words.wait); })
      .add_option("--wait", words.wait, "First fail /readyz for so long, for a balancer to notice")
      ->type_name("SECONDS")
      ->check(CLI::Range(0, 3'600));

  for (CLI::App* command : {&kick, &ban, &mute})
    command->add_option("--reason", words.reason, "What they are told")->check(is_text);
  for (CLI::App* command : {&ban, &mute})
    command->add_option("--for", words.term, "Such as 30m, 12h or 7d (default: for good)")
        ->type_name("TERM");
  admin.require_subcommand(1);
}

}  // namespace warren::app
