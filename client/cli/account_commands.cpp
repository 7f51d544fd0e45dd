#include "cli/account_commands.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cli/requests.hpp"
#include "connection/recovery_code.hpp"
#include "connection/remote_server.hpp"
#include "core/errors.hpp"
#include "core/text.hpp"
#include "core/time.hpp"
#include "session/player_session.hpp"
#include "session/recovery_offer.hpp"
#include "terminal/secret_input.hpp"

namespace warren::client {
namespace {

v1::ServerMessage ask_as(const Destination& destination, const std::string& name,
                         const v1::ClientMessage& request) {
  RemoteServer remote(destination, RemoteServer::IfLost::give_up);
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

// A recovery code is told from a password or a login code by its checksum.
void add_proof(v1::SignIn& sign_in, const std::string& typed, bool is_code, RemoteServer& remote) {
  if (const auto recovery_code = read_recovery_code(typed)) {
    sign_in.set_code(redeem_recovery_code(remote, sign_in.name(), *recovery_code));
  } else if (is_code) {
    sign_in.set_code(typed);
  } else {
    sign_in.set_password(typed);
  }
}

bool is_mistyped_recovery_code(const std::string& typed) {
  return std::ranges::count(typed, '-') == 6 && !read_recovery_code(typed);
}

}  // namespace

std::string run_keys(const Destination& destination, const AccountFlags& flags) {
  v1::ClientMessage request;
  if (flags.revoke.empty()) {
    request.mutable_list_keys();
  } else {
    request.mutable_revoke_key()->set_id(flags.revoke);
  }
  const v1::KeyList list = ask_as(destination, flags.name, request).key_list();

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
  if (!ask_as(destination, flags.name, request).key_list().has_password())
    return fmt::format("{} now has no password.", flags.name);
  return fmt::format("The password is set. To play from another machine, run this there:\n  {}",
                     login_command(destination, flags.name));
}

std::string run_code(const Destination& destination, const AccountFlags& flags) {
  v1::ClientMessage request;
  request.mutable_make_code();
  const v1::Code code = ask_as(destination, flags.name, request).code();
  return fmt::format("Run this on the other machine, within {}. It works once.\n  {} --code {}",
                     duration_text(std::chrono::seconds(code.valid_seconds())),
                     login_command(destination, flags.name), printable(code.code()));
}

std::string run_recovery(const Destination& destination, const AccountFlags& flags,
                         ClientStateFile& state) {
  RemoteServer remote(destination, RemoteServer::IfLost::give_up);
  expect_key(remote, flags.name);
  const std::string code = register_recovery_code(remote, flags.name);
  mark_recovery_offered(state, remote.destination(), flags.name);
  return fmt::format(
      "This is the recovery code of {0}. It replaces any earlier one.\n  {1}\n"
      "Write it down, away from this machine. Whoever has it can play as {0}.\n"
      "On a new machine, run this and type the code:\n  {2}",
      flags.name, code, login_command(remote.destination(), flags.name));
}

// The key is always a new one, since an old one may have been revoked for being stolen.
std::string run_login(const Destination& destination, const AccountFlags& flags) {
  const bool is_code = !flags.code.empty();
  const std::string typed =
      is_code ? flags.code
              : printable_password(read_secret(fmt::format(
                    "If {0} has no password or recovery code, press Ctrl-C and run `warren code` "
                    "on a machine that has the name.\nThe password or recovery code of {0}:",
                    flags.name)));
  RemoteServer remote(destination, RemoteServer::IfLost::give_up);
  v1::SignIn sign_in;
  sign_in.set_name(flags.name);
  sign_in.set_key(remote.keyring().new_key_for(flags.name));
  sign_in.set_label(flags.label);
  add_proof(sign_in, typed, is_code, remote);
  remote.ask(&v1::ClientMessage::mutable_sign_in, sign_in);

  const v1::ServerMessage reply = remote.await_reply();
  if (reply.refusal().reason() == v1::Refusal::WRONG_PROOF && is_mistyped_recovery_code(typed))
    throw UsageError(
        "that recovery code has a mistake in it. It is seven groups of four letters and digits.");
  if (reply.has_refusal()) throw_refusal(reply.refusal());
  remote.keyring().add_key(flags.name, sign_in.key());
  const std::string& name = reply.signed_in().name();
  if (destination.credentials) return printable(fmt::format("You can now play as {}.", name));
  return printable(
      fmt::format("This machine can now play as {} on {}.", name, to_string(destination.address)));
}

}  // namespace warren::client
