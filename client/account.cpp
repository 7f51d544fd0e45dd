#include "account.hpp"

#include <fmt/core.h>

#include "asking.hpp"
#include "core/errors.hpp"
#include "core/text.hpp"
#include "core/time.hpp"
#include "link/remote.hpp"
#include "terminal/secret_input.hpp"

namespace warren {
namespace {

v1::ServerMessage ask_as(const Destination& destination, const std::string& name,
                         const v1::ClientMessage& request) {
  expect_key(destination, name);
  Remote remote(destination, Remote::IfLost::give_up);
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

std::string login_command(const Destination& destination, const std::string& name) {
  return fmt::format("warren login {}{} --name {}",
                     is_loopback(destination.address)
                         ? "HOST:" + std::to_string(destination.address.port)
                         : to_string(destination.address),
                     destination.plain ? " --plain" : "", name);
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
  expect_key(destination, flags.name);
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

// The key is always a new one, since an old one may have been revoked for being stolen.
std::string run_login(const Destination& destination, const AccountFlags& flags) {
  v1::ClientMessage request;
  v1::SignIn& sign_in = *request.mutable_sign_in();
  sign_in.set_name(flags.name);
  sign_in.set_key(Keyring(destination).new_key_for(flags.name));
  sign_in.set_label(flags.label);
  if (flags.code.empty()) {
    sign_in.set_password(
        printable_password(read_secret(fmt::format("The password of {}:", flags.name))));
  } else {
    sign_in.set_code(flags.code);
  }
  Remote remote(destination, Remote::IfLost::give_up);
  remote.send(request);
  const std::string name = await_reply(remote).signed_in().name();
  Keyring(destination).replace_key(flags.name, sign_in.key());
  if (destination.voucher) return printable(fmt::format("You can now play as {}.", name));
  return printable(
      fmt::format("This machine can now play as {} on {}.", name, to_string(destination.address)));
}

}  // namespace warren
