#include "connection/login.hpp"

#include <algorithm>

#include "connection/recovery_code.hpp"
#include "core/errors.hpp"
#include "core/text.hpp"

namespace warren::client {
namespace {

// A recovery code is told from a password or a login code by its checksum.
void add_proof(v1::SignIn& sign_in, const Login& login, RemoteServer& remote) {
  if (const auto recovery_code = read_recovery_code(login.proof)) {
    sign_in.set_code(redeem_recovery_code(remote, login.name, *recovery_code));
  } else if (login.is_password) {
    sign_in.set_password(login.proof);
  } else {
    sign_in.set_code(login.proof);
  }
}

bool is_mistyped_recovery_code(const std::string& typed) {
  return std::ranges::count(typed, '-') == 6 && !read_recovery_code(typed);
}

// Whether the server has said for certain that it does not have the key.
bool is_final_refusal(const v1::ServerMessage& reply) {
  const v1::Refusal::Reason reason = reply.refusal().reason();
  return reply.has_refusal() && reason != v1::Refusal::UNAVAILABLE;
}

v1::ServerMessage send_new_key(RemoteServer& remote, const v1::SignIn& sign_in) {
  // The key is on disk before it is sent, since the server may spend the code and then lose
  // contact.
  remote.keyring().set_pending_key(sign_in.name(), sign_in.key());
  remote.ask(&v1::ClientMessage::mutable_sign_in, sign_in);
  try {
    return remote.await_reply();
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(std::string(error.what()) +
                             " The new key is kept here, so try the same again.");
  }
}

void file_key(const RemoteServer& remote, const std::string& name, const std::string& key,
              const v1::SignedIn& signed_in) {
  remote.keyring().add_key(name, key);
  if (fold_name(signed_in.name()) != fold_name(name) && !name_problem(signed_in.name()))
    remote.keyring().add_key(signed_in.name(), key);
}

}  // namespace

// A proof is only ever sent with a new key, since an old one may have been revoked for being
// stolen.
v1::ServerMessage log_in_with(RemoteServer& remote, const Login& login) {
  if (const auto pending = remote.keyring().pending_key_for(login.name)) {
    v1::ServerMessage reply = remote.try_key(login.name, *pending);
    if (reply.has_signed_in()) file_key(remote, login.name, *pending, reply.signed_in());
    if (!is_final_refusal(reply) || reply.refusal().reason() == v1::Refusal::TOO_FAST) return reply;
  }

  v1::SignIn sign_in;
  sign_in.set_name(login.name);
  sign_in.set_key(remote.keyring().new_key_for(login.name));
  sign_in.set_label(login.label);
  add_proof(sign_in, login, remote);

  v1::ServerMessage reply = send_new_key(remote, sign_in);
  if (reply.has_signed_in()) file_key(remote, login.name, sign_in.key(), reply.signed_in());
  if (is_final_refusal(reply)) remote.keyring().drop_pending_key(login.name);
  if (reply.refusal().reason() == v1::Refusal::WRONG_PROOF &&
      is_mistyped_recovery_code(login.proof))
    throw UsageError(
        "that recovery code has a mistake in it. It is seven groups of four letters and digits.");
  return reply;
}

}  // namespace warren::client
