#include "link/keyring.hpp"

#include <fmt/core.h>
#include <openssl/rand.h>

#include "core/files.hpp"
#include "core/text.hpp"
#include "wire/frames.hpp"
#include "wire/vouching.hpp"

namespace warren {
namespace {

// Plain connections have keys of their own, since anybody on the way can read those.
std::string folder_name(const Destination& destination) {
  const std::string& host = destination.address.host;
  // However this machine is spelt, a player must find the key to their name.
  const bool is_this_machine = host == "127.0.0.1" || host == "::1";
  return fmt::format("{}_{}{}", is_this_machine ? "localhost" : host, destination.address.port,
                     destination.plain ? "_plain" : "");
}

}  // namespace

std::string random_key() {
  std::string key(name_key_bytes, '\0');
  if (RAND_priv_bytes(reinterpret_cast<unsigned char*>(key.data()), name_key_bytes) != 1) {
    throw std::runtime_error("cannot make a random key");
  }
  return key;
}

Keyring::Keyring(const Destination& destination)
    : destination_(destination),
      folder_(xdg_folder("XDG_STATE_HOME", ".local/state") / "servers" / folder_name(destination)) {
}

void Keyring::check(const Peer& peer) const {
  const std::string& expected = destination_.fingerprint;
  if (!expected.empty() && expected != short_fingerprint(peer.fingerprint)) {
    throw std::runtime_error(
        fmt::format("{} is not the server that this invite was made on, so nothing was sent to it. "
                    "Ask for the invite again.",
                    to_string(destination_.address)));
  }
  if (destination_.voucher) return;
  const auto pinned = pin();
  if (pinned == peer.fingerprint) return;
  // One that the system trusts is pinned all the same, or a self-made one could take its place.
  if (!pinned || peer.trusted_by_system) return replace_pin(peer.fingerprint);
  throw std::runtime_error(
      fmt::format("the certificate of {0} has changed, so nothing was sent to it.\n"
                  "  pinned: {1}\n"
                  "  now:    {2}\n"
                  "Its host may have set it up anew, or somebody may be posing as it. If the host\n"
                  "confirms the new fingerprint, which the server logs as it starts, run:\n"
                  "  warren trust {0}",
                  to_string(destination_.address), printable(*pinned), peer.fingerprint));
}

std::optional<std::string> Keyring::pin() const {
  const auto text = read_file(folder_ / "pin");
  if (!text) return std::nullopt;
  return text->substr(0, text->find_first_of("\r\n"));
}

void Keyring::replace_pin(const std::string& fingerprint) const {
  write_private_file(folder_ / "pin", fingerprint + '\n', IfPresent::replace);
}

std::string Keyring::new_key_for(const std::string& name) const {
  const auto& voucher = destination_.voucher;
  return voucher ? keyed_hash(voucher->visitors_key, folded(name)) : random_key();
}

std::string Keyring::key_for(const std::string& name) const {
  if (destination_.voucher) return new_key_for(name);
  const auto path = key_file(name);
  if (!read_file(path)) write_private_file(path, random_key(), IfPresent::keep);
  std::string key = read_file(path).value_or("");
  if (key.size() != name_key_bytes) {
    throw std::runtime_error(fmt::format(
        "the key in {} is damaged. Restore it, or replace it with `warren login`.", path.string()));
  }
  return key;
}

bool Keyring::has_key_for(const std::string& name) const {
  return destination_.voucher || read_file(key_file(name));
}

void Keyring::replace_key(const std::string& name, const std::string& key) const {
  if (!destination_.voucher) write_private_file(key_file(name), key, IfPresent::replace);
}

std::filesystem::path Keyring::key_file(const std::string& name) const {
  constexpr std::size_t max_file_name_bytes = 200;
  return folder_ / "keys" / to_hex(folded(name)).substr(0, max_file_name_bytes);
}

}  // namespace warren
