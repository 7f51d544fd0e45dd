#include "cli/gateway.hpp"

#include <csignal>
#include <cstdlib>
#include <iostream>
#include <sstream>

#include <fmt/core.h>
#include <unistd.h>

#include "cli/account_commands.hpp"
#include "cli/club_commands.hpp"
#include "connection/remote_server.hpp"
#include "core/errors.hpp"
#include "core/files.hpp"
#include "core/network.hpp"
#include "core/text.hpp"
#include "gateway/ssh_request.hpp"
#include "terminal/main_loop.hpp"
#include "transport/shared_secret.hpp"

namespace warren::client {
namespace {

std::string environment_variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

struct SshConnection {
  std::string visitor;
  Address gateway;
};

// All that the gateway knows of its visitor comes from its environment, which `su` would let any
// user of this machine choose. sshd starts a session's command from a process that it has already
// given to the session's user, whereas `su`, `sudo` and `login` stay root's or their caller's. The
// null signal asks the kernel whether the parent is our own user's.
void expect_start_by_sshd() {
  if (const pid_t parent = getppid(); parent <= 1 || kill(parent, 0) != 0)
    throw UsageError("a gateway is for sshd to run. Connect with ssh.");
}

SshConnection ssh_connection() {
  SshConnection connection;
  int visitor_port = 0;
  std::istringstream(environment_variable("SSH_CONNECTION")) >> connection.visitor >>
      visitor_port >> connection.gateway.host >> connection.gateway.port;
  connection.visitor.erase(
      // Drop the interface suffix of an IPv6 address, as in "%eth0".
      std::min(connection.visitor.find('%'), connection.visitor.size()));
  if (!parse_ip_address(connection.visitor))
    throw UsageError("a gateway is for sshd to run, as its ForceCommand");
  return connection;
}

std::string visitor_ssh_key() {
  const std::string file = environment_variable("SSH_USER_AUTH");
  if (const auto key = public_key_in(file.empty() ? "" : read_file(file).value_or(""))) return *key;
  throw std::runtime_error(
      "sshd did not say which key you have. Tell the host that it needs `ExposeAuthInfo yes`.");
}

std::string make_reconnect_command(const Destination& destination, const Address& gateway_address,
                                   const std::string& code) {
  const std::string announced =
      RemoteServer(destination, RemoteServer::IfLost::give_up).welcome().ssh_address();
  return printable(fmt::format(
      "{} resume {}", ssh_as_guest(announced.empty() ? gateway_address : parse_address(announced)),
      code));
}

// All visitors share one user account on this machine, so each needs a separate state file.
Profile profile_of(const GatewayCredentials& credentials, const std::filesystem::path& folder) {
  return {load_preferences(),
          ClientStateFile(folder / to_hex(transport::hmac(credentials.visitor_key, "a notebook")))};
}

std::string run_ssh_request(const SshRequest& request, const Destination& destination,
                            Profile& profile) {
  const AccountFlags account{.name = request.name, .code = request.code, .label = "ssh"};
  if (request.kind == SshRequest::Kind::code) return run_code(destination, account);
  if (request.kind == SshRequest::Kind::login)
    return run_login(destination, account, profile.state);
  if (request.kind == SshRequest::Kind::profile)
    return run_profile(destination, {.subject = request.name}, profile.state);
  if (request.kind == SshRequest::Kind::events)
    return run_events(destination, {.subject = request.event}, profile.state);
  if (isatty(STDIN_FILENO) == 0)
    throw UsageError("the game needs a terminal. Connect with `ssh -t`.");
  if (request.kind == SshRequest::Kind::watch)
    return run_screens(profile, destination, ToWatch{.player = request.name});
  const auto& invite = request.invite;
  return run_screens(
      profile, destination,
      ToLobby{invite
                  ? PlayOptions{.world = invite->world, .invite = invite->code, .must_exist = true}
                  : PlayOptions{}});
}

}  // namespace

void run_gateway(Destination destination, const GatewayFlags& flags) {
  expect_start_by_sshd();
  const SshConnection connection = ssh_connection();
  const SshRequest request = parse_ssh_request(environment_variable("SSH_ORIGINAL_COMMAND"));
  const bool is_guest = flags.is_guest || !request.guest_code.empty();
  const std::string code =
      request.guest_code.empty() ? make_guest_code(random_key()) : request.guest_code;
  const std::string secret = transport::read_secret_file(flags.secret_file);
  GatewayCredentials& credentials = destination.credentials.emplace(GatewayCredentials{
      secret, connection.visitor,
      transport::hmac(secret, is_guest ? "guest " + code : "key " + visitor_ssh_key())});
  if (!request.fingerprint.empty()) destination.fingerprint = request.fingerprint;

  // The reminder is also printed before the game, since a dropped connection leaves no chance
  // after.
  std::string reminder;
  if (is_guest && !request.only_reads()) {
    credentials.reconnect_command = make_reconnect_command(destination, connection.gateway, code);
    reminder = fmt::format("To come back to your name and heroes, keep this to yourself:\n  {}\n",
                           credentials.reconnect_command);
    if (request.kind == SshRequest::Kind::play) std::cout << reminder << std::flush;
  }
  Profile profile = profile_of(credentials, flags.state_folder);
  const std::string farewell = run_ssh_request(request, destination, profile);
  std::cout << farewell << (farewell.empty() ? "" : "\n") << reminder;
}

}  // namespace warren::client
