#include "connection/own_server.hpp"

#include <cstdlib>
#include <filesystem>
#include <sstream>

#include "connection/known_servers.hpp"
#include "core/errors.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "toml/toml_table.hpp"
#include "transport/shared_secret.hpp"

namespace warren::client {
namespace {

namespace fs = std::filesystem;

bool has_variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr && *value != '\0';
}

// The settings that `warren-server serve` would read, given no flags (docs/settings.md). Throws
// std::runtime_error if there is no such file, or it has a mistake, which the server will report.
toml::Table server_settings() {
  const char* const file = std::getenv("WARREN_CONFIG");
  return toml::Table(toml::read_source_file(
      file != nullptr ? file : xdg_folder("XDG_CONFIG_HOME", ".config") / "server.toml"));
}

fs::path data_folder() {
  if (const char* const folder = std::getenv("WARREN_DATA"); folder != nullptr && *folder != '\0')
    return folder;
  std::string folder;
  try {
    folder = server_settings().text("data");
  } catch (const std::runtime_error&) {
    folder.clear();
  }
  return folder.empty() ? xdg_folder("XDG_DATA_HOME", ".local/share") : fs::path(folder);
}

// The file holds "ADDRESS FINGERPRINT".
fs::path record_file() { return own_server_file(""); }

struct Record {
  std::string address;
  std::string identity;
};

// Returns an empty record if none has been saved.
Record read_record() {
  Record record;
  try {
    std::istringstream(read_file(record_file()).value_or("")) >> record.address >> record.identity;
  } catch (const UsageError&) {
    return {};  // A user with no home folder has no server.
  }
  return record;
}

}  // namespace

// The saved record is checked as well as server.pem, since a server on PostgreSQL keeps no identity
// in its folder.
bool is_own_server(const std::string& identity) {
  if (identity.empty()) return false;
  if (read_record().identity == identity) return true;
  try {
    const std::optional<std::string> pem = read_file(data_folder() / "server.pem");
    return pem && transport::fingerprint_of(transport::server_tls(*pem, "server.pem")) == identity;
  } catch (const std::runtime_error&) {
    return false;  // This user's server cannot be running with a file that they cannot use.
  }
}

Destination remember_own_server(const Address& address, const transport::PeerCertificate& peer) {
  const std::string line = to_string(address) + ' ' + identity_of(peer) + '\n';
  const fs::path file = record_file();
  if (read_file(file) != line) write_private_file(file, line, IfPresent::replace);
  pin_server(address, peer);
  return {.address = address, .fingerprint = short_fingerprint(identity_of(peer))};
}

std::optional<Address> last_own_address() {
  try {
    const std::string address = read_record().address;
    return address.empty() ? std::nullopt : std::optional(parse_address(address));
  } catch (const UsageError&) {
    return std::nullopt;  // The record is damaged, and the next start writes it anew.
  }
}

bool has_server_setting(const char* key, const char* variable) {
  try {
    return has_variable(variable) || server_settings().key(key).has_value();
  } catch (const std::runtime_error&) {
    return false;
  }
}

// There are files for each data folder, since a user may run a server on each of several.
fs::path own_server_file(std::string_view extension) {
  const std::string folder = fs::absolute(data_folder()).lexically_normal();
  return xdg_folder("XDG_STATE_HOME", ".local/state") / "local" /
         to_hex(transport::hmac(folder, "local server")).substr(0, 16).append(extension);
}

}  // namespace warren::client
