#include "config/state_file.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/ranges.h>

#include "core/errors.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

namespace warren::client {
namespace {

std::string server_line(const Destination& destination) {
  return fmt::format("server {} {} ", to_string(destination.address),
                     destination.plain ? "plain" : "tls");
}
std::string hint_line(std::string_view hint) { return fmt::format("hint {} ", hint); }
std::string mute_line(const std::string& name) { return fmt::format("mute {} ", fold_name(name)); }

}  // namespace

ClientStateFile::ClientStateFile(std::filesystem::path file) : file_(std::move(file)) { read(); }

std::vector<KnownServer> ClientStateFile::servers() const {
  std::vector<KnownServer> servers;
  for (const std::string& line : lines_) {
    std::string kind;
    std::string address;
    std::string security;
    std::string name;
    std::string fingerprint;
    std::istringstream(line) >> kind >> address >> security >> name >> fingerprint;
    if (kind != "server" || name_problem(name)) continue;
    try {
      servers.push_back({{parse_address(address), security == "plain", fingerprint}, name});
    } catch (const UsageError&) {
      continue;  // Skip a damaged line; the others may be sound.
    }
  }
  return servers;
}

std::string ClientStateFile::name_on(const Destination& destination) const {
  const std::vector<KnownServer> known = servers();
  for (const KnownServer& server : known) {
    const std::string& fingerprint = server.destination.fingerprint;
    if (!fingerprint.empty() && fingerprint == destination.fingerprint) return server.name;
  }
  for (const KnownServer& server : known) {
    if (server_line(server.destination) == server_line(destination)) return server.name;
  }
  return "";
}

void ClientStateFile::remember(const KnownServer& server) {
  const std::string prefix = server_line(server.destination);
  const std::string& fingerprint = server.destination.fingerprint;
  const std::string line =
      prefix + server.name + ' ' + (fingerprint.empty() ? "" : fingerprint + ' ');
  if (!name_problem(server.name) && (lines_.empty() || lines_.front() != line))
    replace(prefix, line);
}

void ClientStateFile::forget(const Destination& destination) {
  replace(server_line(destination), "");
}

bool ClientStateFile::has_shown_hint(std::string_view hint) const { return has(hint_line(hint)); }
void ClientStateFile::mark_hint_shown(std::string_view hint) {
  replace(hint_line(hint), hint_line(hint));
}

bool ClientStateFile::is_muted(const std::string& name) const { return has(mute_line(name)); }
void ClientStateFile::set_muted(const std::string& name, bool is_muted) {
  replace(mute_line(name), is_muted ? mute_line(name) : "");
}

void ClientStateFile::read() {
  if (file_.empty()) return;
  try {
    std::istringstream text(read_file(file_).value_or(""));
    lines_.clear();
    for (std::string line; std::getline(text, line);)
      lines_.push_back(line.erase(line.find_last_not_of(" \r") + 1) + ' ');
  } catch (const std::exception&) {
    file_.clear();
  }
}

bool ClientStateFile::has(const std::string& line) const {
  return std::ranges::find(lines_, line) != lines_.end();
}

// The file is read again first, since another client may have written it.
void ClientStateFile::replace(const std::string& prefix, const std::string& line) {
  read();
  std::erase_if(lines_, [&](const std::string& old) { return old.starts_with(prefix); });
  if (!line.empty()) lines_.insert(lines_.begin(), line);
  if (file_.empty()) return;
  try {
    write_private_file(file_, fmt::format("{}\n", fmt::join(lines_, "\n")), IfPresent::replace);
  } catch (const std::system_error&) {
    file_.clear();  // Failing to save this state must not end a game.
  }
}

}  // namespace warren::client
