#include "cli/account_commands.hpp"

#include <fmt/core.h>

#include "cli/requests.hpp"
#include "connection/login.hpp"
#include "connection/recovery_code.hpp"
#include "connection/remote_server.hpp"
#include "core/errors.hpp"
#include "core/page_links.hpp"
#include "core/text.hpp"
#include "core/time.hpp"
#include "session/invites.hpp"
#include "session/recovery_offer.hpp"
#include "session/refusals.hpp"
#include "terminal/printed_qr_code.hpp"
#include "terminal/secret_input.hpp"

namespace warren::client {
namespace {

v1::ServerMessage ask_as(RemoteServer& remote, const std::string& name,
                         const v1::ClientMessage& request) {
  expect_key(remote, name);
  remote.sign_in(name);
  await_reply(remote);
  remote.send(request);
  return await_reply(remote);
}

std::string printable_password(std::string password) {
  if (password.empty()) throw UsageError("no password was given");
  if (printable(password) != password)
    throw UsageError("a password holds only characters that can be printed");
  return password;
}

}  // namespace

std::string run_keys(const Destination& destination, const AccountFlags& flags) {
  v1::ClientMessage request;
  if (flags.revoke.empty()) {
    request.mutable_list_keys();
  } else {
    request.mutable_revoke_key()->set_id(flags.revoke);
  }
  RemoteServer remote(destination, RemoteServer::IfLost::give_up);
  const v1::KeyList list = ask_as(remote, flags.name, request).key_list();

  std::string text = fmt::format("{:10}{:22}{:22}{}\n", "Key", "Added", "Last used", "Label");
  for (const v1::KeyList::Key& key : list.keys()) {
    const std::string label = key.label() + (key.label().empty() || !key.in_use() ? "" : " ") +
                              (key.in_use() ? "(this machine)" : "");
    text += printable(fmt::format("{:10}{:22}{:22}{}", key.id(), date_text(key.added()),
                                  date_text(key.last_used()), label)) +
            '\n';
  }
  text += fmt::format("{} has {} password.", flags.name, list.has_password() ? "a" : "no");
  if (!flags.revoke.empty() && list.has_password())
    text += " If whoever had that key could know it, change it with `warren password`.";
  return text;
}

std::string run_password(const Destination& destination, const AccountFlags& flags) {
  expect_key(RemoteServer(destination, RemoteServer::IfLost::give_up), flags.name);
  v1::ClientMessage request;
  request.mutable_set_password()->set_password(
      flags.remove_password
          ? ""
          : printable_password(read_new_secret(fmt::format("A new password for {}:", flags.name))));
  RemoteServer remote(destination, RemoteServer::IfLost::give_up);
  if (!ask_as(remote, flags.name, request).key_list().has_password())
    return fmt::format("{} now has no password.", flags.name);
  return fmt::format("The password is set. To play from another machine, run this there:\n  {}",
                     login_command(destination, flags.name));
}

// The QR code comes last, so that a small window shows all of it.
std::string run_code(const Destination& destination, const AccountFlags& flags) {
  RemoteServer remote(destination, RemoteServer::IfLost::give_up);
  v1::ClientMessage request;
  request.mutable_make_code();
  const v1::Code reply = ask_as(remote, flags.name, request).code();
  const NameTransfer transfer{destination_for_others(remote), flags.name, printable(reply.code())};
  std::string text =
      fmt::format("Run this on the other machine, within {}. It works once.\n  {} --code {}",
                  duration_text(std::chrono::seconds(reply.valid_seconds())),
                  login_command(transfer.destination, flags.name), transfer.code);
  const std::optional<WebPage> page = web_page_of(remote);
  if (!page) return text;

  const std::string link = name_link(page->url, transfer);
  text += "\nOr open this link in a browser, or give it to `warren login`:\n  " + link;
  if (page->scope == AddressScope::machine)
    return text +
           "\nThe link works only on the server's machine, unless the server runs with --lan.";
  const std::string picture = printed_qr_code(link);
  if (picture.empty()) return text;
  return fmt::format("{}\n{}Scan this with a phone, or use the link above or the code {}.", text,
                     picture, transfer.code);
}

std::string run_recovery(const Destination& destination, const AccountFlags& flags,
                         ClientStateFile& state) {
  RemoteServer remote(destination, RemoteServer::IfLost::give_up);
  expect_key(remote, flags.name);
  const auto [code, warning] = register_recovery_code(remote, flags.name);
  mark_recovery_offered(state, remote.destination(), flags.name);
  return fmt::format(
      "This is the recovery code of {0}. It replaces any earlier one.\n  {1}\n"
      "Write it down, away from this machine. Whoever has it can play as {0}.\n"
      "On a new machine, run this and type the code:\n  {2}{3}",
      flags.name, code, login_command(remote.destination(), flags.name),
      warning.empty() ? "" : '\n' + warning);
}

std::string run_login(const Destination& destination, const AccountFlags& flags,
                      ClientStateFile& state) {
  Login login{flags.name, flags.code, flags.code.empty(), flags.label};
  if (login.is_password) {
    login.proof = printable_password(read_secret(
        fmt::format("If {0} has no password or recovery code, press Ctrl-C and run `warren code` "
                    "on a machine that has the name.\nThe password or recovery code of {0}:",
                    flags.name)));
  }
  RemoteServer remote(destination, RemoteServer::IfLost::give_up);
  if (flags.is_bot) remote.declare_bot();
  const v1::ServerMessage reply = log_in_with(remote, login);
  if (reply.has_refusal()) throw_refusal(reply.refusal(), remote, flags.name);
  const std::string& name = reply.signed_in().name();
  if (!flags.is_bot) state.remember({remote.destination(), name});
  if (destination.credentials) return printable(fmt::format("You can now play as {}.", name));
  return printable(
      fmt::format("This machine can now play as {} on {}.", name, to_string(destination.address)));
}

}  // namespace warren::client
