#include "connection/recovery_code.hpp"

#include <fmt/core.h>

#include "connection/checked_code.hpp"
#include "core/text.hpp"
#include "transport/shared_secret.hpp"

namespace warren::client {
namespace {

constexpr std::size_t secret_letters = 24;
constexpr const char* label = "recovery code";

// Codes that players have written down depend on this derivation, so it must never change.
std::string key_from(const std::string& code, const std::string& name) {
  return transport::hmac(code, "recovery key " + fold_name(name));
}

v1::ServerMessage throw_if_refused(v1::ServerMessage reply) {
  if (reply.has_refusal()) throw std::runtime_error(printable(reply.refusal().text()));
  return reply;
}

std::string ask_for_login_code(RemoteServer& remote) {
  remote.ask(&v1::ClientMessage::mutable_make_code);
  return throw_if_refused(remote.await_reply()).code().code();
}

v1::ServerMessage sign_in_by(RemoteServer& remote, const std::string& name,
                             const std::string& recovery_code, const std::string& login_code) {
  v1::SignIn request;
  request.set_name(name);
  request.set_key(key_from(recovery_code, name));
  request.set_code(login_code);
  request.set_label(label);
  remote.ask(&v1::ClientMessage::mutable_sign_in, request);
  return remote.await_reply();
}

void revoke_earlier_codes(RemoteServer& remote, const v1::KeyList& earlier) {
  for (const v1::KeyList::Key& key : earlier.keys()) {
    if (key.label() != label || key.in_use()) continue;
    v1::RevokeKey request;
    request.set_id(key.id());
    remote.ask(&v1::ClientMessage::mutable_revoke_key, request);
    throw_if_refused(remote.await_reply());
  }
}

}  // namespace

RecoveryCode register_recovery_code(RemoteServer& remote, const std::string& name) {
  remote.sign_in(name);
  throw_if_refused(remote.await_reply());
  remote.ask(&v1::ClientMessage::mutable_list_keys);
  const v1::KeyList earlier = throw_if_refused(remote.await_reply()).key_list();

  const std::string code = make_checked_code(random_key(), secret_letters);
  throw_if_refused(sign_in_by(remote, name, code, ask_for_login_code(remote)));
  try {
    revoke_earlier_codes(remote, earlier);
  } catch (const std::runtime_error& error) {
    // The earlier code may be gone, so the player must be shown the new one whatever happens.
    return {code, fmt::format("An earlier code may still work too: {}", error.what())};
  }
  return {code};
}

std::optional<std::string> read_recovery_code(const std::string& typed) {
  return read_checked_code(typed, secret_letters);
}

std::string redeem_recovery_code(RemoteServer& remote, const std::string& name,
                                 const std::string& code) {
  const v1::ServerMessage reply = remote.try_key(name, key_from(code, name));
  if (reply.refusal().reason() == v1::Refusal::WRONG_PROOF) {
    throw std::runtime_error(fmt::format(
        "that is not the recovery code of {} here. It may have been revoked or replaced.", name));
  }
  throw_if_refused(reply);
  return ask_for_login_code(remote);
}

}  // namespace warren::client
