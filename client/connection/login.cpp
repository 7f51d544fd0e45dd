#include "connection/login.hpp"

#include <algorithm>

#include "connection/recovery_code.hpp"
#include "core/errors.hpp"
#include "session/player_session.hpp"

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

}  // namespace

// The key is always a new one, since an old one may have been revoked for being stolen.
std::string log_in_with(RemoteServer& remote, const Login& login) {
  v1::SignIn sign_in;
  sign_in.set_name(login.name);
  sign_in.set_key(remote.keyring().new_key_for(login.name));
  sign_in.set_label(login.label);
  add_proof(sign_in, login, remote);
  remote.ask(&v1::ClientMessage::mutable_sign_in, sign_in);

  const v1::ServerMessage reply = remote.await_reply();
  if (reply.refusal().reason() == v1::Refusal::WRONG_PROOF &&
      is_mistyped_recovery_code(login.proof))
    throw UsageError(
        "that recovery code has a mistake in it. It is seven groups of four letters and digits.");
  if (reply.has_refusal()) throw_refusal(reply.refusal());
  remote.keyring().add_key(login.name, sign_in.key());
  return reply.signed_in().name();
}

}  // namespace warren::client
