#include "connection/keyring.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <openssl/rand.h>

#include "core/files.hpp"
#include "core/text.hpp"
#include "transport/shared_secret.hpp"
#include "wire/frames.hpp"

namespace warren::client {
namespace {

namespace fs = std::filesystem;

std::string file_name_for(const std::string& name) {
  constexpr std::size_t max_file_name_bytes = 200;
  return to_hex(fold_name(name)).substr(0, max_file_name_bytes);
}

// A key file holds keys end to end. A missing or damaged file gives no keys.
std::vector<std::string> keys_in(const fs::path& file) {
  const std::string bytes = read_file(file).value_or("");
  std::vector<std::string> keys;
  if (bytes.size() % wire::name_key_bytes != 0) return keys;
  for (std::size_t at = 0; at < bytes.size(); at += wire::name_key_bytes)
    keys.push_back(bytes.substr(at, wire::name_key_bytes));
  return keys;
}

bool has_any(const std::vector<fs::path>& files) {
  return std::ranges::any_of(files, [](const fs::path& file) { return exists(file); });
}

std::string hash_of(const std::string& key) { return to_hex(transport::hmac(key, "accepted")); }

}  // namespace

std::string random_key() {
  std::string key(wire::name_key_bytes, '\0');
  if (RAND_priv_bytes(reinterpret_cast<unsigned char*>(key.data()), wire::name_key_bytes) != 1) {
    throw std::runtime_error("cannot make a random key");
  }
  return key;
}

Keyring::Keyring(Destination destination, ServerIdentity server)
    : destination_(std::move(destination)), server_(std::move(server)) {}

bool Keyring::has_key_for(const std::string& name) const {
  return destination_.credentials || has_any(key_files(name)) || pending_key_for(name);
}

std::vector<std::string> Keyring::keys_for(const std::string& name) const {
  if (destination_.credentials) return {new_key_for(name)};
  const std::vector<fs::path> files = key_files(name);
  if (!has_any(files)) write_private_file(files.front(), random_key(), IfPresent::keep);

  std::vector<std::string> keys = filed_keys_for(name);
  if (const auto pending = pending_key_for(name)) keys.insert(keys.begin(), *pending);
  if (!keys.empty()) return keys;
  const auto damaged =
      std::ranges::find_if(files, [](const fs::path& file) { return exists(file); });
  throw std::runtime_error(
      fmt::format("the key in {} is damaged. Restore it, or replace it with `warren login`.",
                  (damaged == files.end() ? files.front() : *damaged).string()));
}

std::vector<std::string> Keyring::filed_keys_for(const std::string& name) const {
  const std::optional<std::string> accepted = read_file(accepted_file(name));
  std::vector<std::string> keys;
  for (const fs::path& file : key_files(name)) {
    for (const std::string& key : keys_in(file)) {
      if (accepted == hash_of(key)) return {key};
      if (std::ranges::find(keys, key) == keys.end()) keys.push_back(key);
    }
  }
  return keys;
}

void Keyring::mark_accepted(const std::string& name, const std::string& key) const {
  if (pending_key_for(name) == key) return add_key(name, key);
  write_private_file(accepted_file(name), hash_of(key), IfPresent::replace);
  drop_pending_key(name);
}

std::optional<std::string> Keyring::pending_key_for(const std::string& name) const {
  if (destination_.credentials) return std::nullopt;
  const std::vector<std::string> keys = keys_in(pending_file(name));
  return keys.empty() ? std::nullopt : std::optional(keys.front());
}

void Keyring::set_pending_key(const std::string& name, const std::string& key) const {
  if (!destination_.credentials) write_private_file(pending_file(name), key, IfPresent::replace);
}

void Keyring::drop_pending_key(const std::string& name) const {
  if (!destination_.credentials) fs::remove(pending_file(name));
}

std::string Keyring::new_key_for(const std::string& name) const {
  const auto& credentials = destination_.credentials;
  return credentials ? transport::hmac(credentials->visitor_key, fold_name(name)) : random_key();
}

// Older keys are kept, since two servers that were restored from one backup have one identity, and
// each may know a different key.
void Keyring::add_key(const std::string& name, const std::string& key) const {
  if (destination_.credentials) return;
  const fs::path file = key_files(name).front();
  std::string bytes = key;
  if (!destination_.plain) {
    for (const std::string& older : keys_in(file)) {
      if (older != key) bytes += older;
    }
  }
  write_private_file(file, bytes, IfPresent::replace);
  write_private_file(accepted_file(name), hash_of(key), IfPresent::replace);
  drop_pending_key(name);
}

// Connections without TLS have separate keys, since anybody on the network path can read them.
std::vector<fs::path> Keyring::key_files(const std::string& name) const {
  std::vector<fs::path> files =
      destination_.plain ? std::vector{address_folder(destination_)} : folders_of(server_);
  for (fs::path& file : files) file = file / "keys" / file_name_for(name);
  return files;
}

fs::path Keyring::pending_file(const std::string& name) const {
  return key_files(name).front().concat(".pending");
}

fs::path Keyring::accepted_file(const std::string& name) const {
  return address_folder(destination_) / "accepted" / file_name_for(name);
}

}  // namespace warren::client
