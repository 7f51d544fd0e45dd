#include "connection/known_servers.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>

#include <fmt/ranges.h>

#include "core/errors.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

namespace warren::client {
namespace {

namespace fs = std::filesystem;

// How a pinned fingerprint was proved.
constexpr const char* by_identity = "identity";
constexpr const char* by_trusted_certificate = "trusted-certificate";
constexpr const char* by_certificate = "certificate";
constexpr const char* by_old_client = "0.1.0";

struct Pin {
  std::string fingerprint;
  std::string proof;
};

fs::path state_folder() { return xdg_folder("XDG_STATE_HOME", ".local/state"); }

std::vector<fs::path> folders_in(const fs::path& parent) {
  std::error_code missing;
  std::vector<fs::path> folders(fs::directory_iterator(parent, missing), {});
  std::erase_if(folders, [](const fs::path& path) { return !fs::is_directory(path); });
  std::ranges::sort(folders);
  return folders;
}

std::vector<std::string> words_in(const fs::path& file) {
  std::istringstream text(read_file(file).value_or(""));
  return {std::istream_iterator<std::string>(text), {}};
}

std::string first_word_in(const fs::path& file) {
  const std::vector<std::string> words = words_in(file);
  return words.empty() ? "" : words.front();
}

// Most connections change nothing, and should not wait for the disk.
void write_if_changed(const fs::path& file, const std::string& line) {
  if (read_file(file) != line + '\n') write_private_file(file, line + '\n', IfPresent::replace);
}

bool is_fingerprint(const std::string& text) {
  return text.size() == 64 && text.find_first_not_of("0123456789abcdef") == std::string::npos;
}

std::optional<Pin> read_pin(const Address& address) {
  const fs::path folder = address_folder({address});
  if (fs::exists(folder / "identity")) {
    std::vector<std::string> words = words_in(folder / "identity");
    words.resize(2);
    return Pin{words[0], words[1]};
  }
  if (fs::exists(folder / "pin")) return Pin{first_word_in(folder / "pin"), by_old_client};
  return std::nullopt;
}

void write_pin(const Address& address, const transport::PeerCertificate& peer) {
  const char* const certificate = peer.trusted_by_system ? by_trusted_certificate : by_certificate;
  write_if_changed(address_folder({address}) / "identity",
                   identity_of(peer) + ' ' + (peer.identity.empty() ? certificate : by_identity));
}

void inherit(ServerIdentity& server, const std::string& fingerprint) {
  if (!is_fingerprint(fingerprint)) return;  // It came from a damaged file.
  server.aliases.insert(fingerprint);
  for (std::string& alias : words_in(identity_folder(fingerprint) / "aliases"))
    server.aliases.insert(std::move(alias));
}

ServerIdentity look_up(const transport::PeerCertificate& peer) {
  ServerIdentity server{identity_of(peer)};
  inherit(server, server.fingerprint);
  inherit(server, peer.fingerprint);
  return server;
}

void save_aliases(const ServerIdentity& server) {
  write_if_changed(identity_folder(server.fingerprint) / "aliases",
                   fmt::format("{}", fmt::join(server.aliases, "\n")));
}

// A server of release 0.1.0 has no identity that outlasts its certificate. For such a pin, a new
// certificate that the system trusts for the hostname counts as a renewal. Returns whether the pin
// can be renewed that way, and if so adds the inherited aliases to `server`.
bool accept_as_renewal(ServerIdentity& server, const Pin& pin, const Address& address) {
  if (pin.proof == by_trusted_certificate) inherit(server, pin.fingerprint);
  // The owner of this hostname may only have been forwarding to the pinned server. So the new
  // certificate gets the keys that were made under this hostname, and not all of that server's.
  if (pin.proof == by_old_client) server.aliases.insert(address_folder({address}).filename());
  return pin.proof == by_trusted_certificate || pin.proof == by_old_client;
}

void expect_invited(const Destination& destination, const ServerIdentity& server) {
  if (destination.fingerprint.empty() || server.matches(destination.fingerprint)) return;
  throw std::runtime_error(
      fmt::format("{} is not the server that this invite was made on, so nothing was sent to it. "
                  "Ask for the invite again.",
                  to_string(destination.address)));
}

[[noreturn]] void refuse_changed(const Address& address, const Pin& pin,
                                 const transport::PeerCertificate& peer) {
  throw std::runtime_error(fmt::format(
      "the identity of the server at {0} has changed, so nothing was sent to it.\n"
      "  pinned: {1}\n"
      "  now:    {2}\n"
      "Another server may have that address now, or somebody may be posing as it. If the\n"
      "host confirms the new fingerprint, which the server logs as it starts, run:\n"
      "  warren trust {0}",
      to_string(address), printable(pin.fingerprint), identity_of(peer)));
}

}  // namespace

bool ServerIdentity::matches(const std::string& short_form) const {
  return std::ranges::any_of(aliases, [&](const std::string& alias) {
    return is_fingerprint(alias) && short_fingerprint(alias) == short_form;
  });
}

const std::string& identity_of(const transport::PeerCertificate& peer) {
  return peer.identity.empty() ? peer.fingerprint : peer.identity;
}

ServerIdentity verify_server(const Destination& destination,
                             const transport::PeerCertificate& peer) {
  if (destination.credentials) {
    ServerIdentity server{identity_of(peer), {identity_of(peer), peer.fingerprint}};
    expect_invited(destination, server);
    return server;
  }
  const Address& address = destination.address;
  ServerIdentity server = look_up(peer);
  const std::optional<Pin> pin = read_pin(address);
  const bool fits_pin = !pin || server.aliases.contains(pin->fingerprint) ||
                        (peer.trusted_by_system && accept_as_renewal(server, *pin, address));
  expect_invited(destination, server);
  if (!fits_pin && destination.fingerprint.empty()) refuse_changed(address, *pin, peer);

  save_aliases(server);
  write_if_changed(identity_folder(server.fingerprint) / "address", to_string(address));
  // Anybody can write an invite, so an invite never replaces a pin.
  if (fits_pin) write_pin(address, peer);
  return server;
}

bool pin_server(const Address& address, const transport::PeerCertificate& peer) {
  const std::optional<Pin> pin = read_pin(address);
  const bool was_pinned = pin && look_up(peer).aliases.contains(pin->fingerprint);
  if (pin && !was_pinned)
    write_if_changed(address_folder({address}) / "previous", pin->fingerprint);
  write_pin(address, peer);
  return !was_pinned;
}

std::optional<std::string> previous_server(const Address& address,
                                           const transport::PeerCertificate& peer) {
  std::string previous = first_word_in(address_folder({address}) / "previous");
  if (!is_fingerprint(previous) || look_up(peer).aliases.contains(previous)) return std::nullopt;
  return previous;
}

void merge_servers(const transport::PeerCertificate& peer, const std::string& earlier) {
  ServerIdentity server = look_up(peer);
  inherit(server, earlier);
  save_aliases(server);
}

std::optional<Address> last_address_of(const std::string& short_form) {
  std::optional<fs::path> latest;
  for (const fs::path& folder : folders_in(state_folder() / "identities")) {
    ServerIdentity server;
    inherit(server, folder.filename());
    const fs::path file = folder / "address";
    if (!server.matches(short_form) || !fs::exists(file)) continue;
    if (!latest || fs::last_write_time(file) > fs::last_write_time(*latest)) latest = file;
  }
  try {
    return latest ? std::optional(parse_address(first_word_in(*latest))) : std::nullopt;
  } catch (const UsageError&) {
    return std::nullopt;  // The file is damaged, and the next connection writes it anew.
  }
}

fs::path address_folder(const Destination& destination) {
  const std::string& host = destination.address.host;
  const bool is_this_machine = host == "127.0.0.1" || host == "::1";
  return state_folder() / "servers" /
         fmt::format("{}_{}{}", is_this_machine ? "localhost" : host, destination.address.port,
                     destination.plain ? "_plain" : "");
}

fs::path identity_folder(const std::string& fingerprint) {
  return state_folder() / "identities" / fingerprint;
}

std::vector<fs::path> folders_of(const ServerIdentity& server) {
  std::vector<fs::path> folders{identity_folder(server.fingerprint)};
  for (const std::string& alias : server.aliases) {
    if (is_fingerprint(alias) && alias != server.fingerprint)
      folders.push_back(identity_folder(alias));
  }
  for (const fs::path& folder : folders_in(state_folder() / "servers")) {
    if (server.aliases.contains(folder.filename()) ||
        server.aliases.contains(first_word_in(folder / "pin")))
      folders.push_back(folder);
  }
  return folders;
}

}  // namespace warren::client
