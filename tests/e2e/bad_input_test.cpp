#include <array>
#include <csignal>

#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <sys/socket.h>
#include <unistd.h>

#include "support/programs/daemons.hpp"
#include "support/programs/terminal_client.hpp"

namespace warren {
namespace {

using testing::AllOf;
using testing::HasSubstr;

// Sends bytes to a plain server, and returns all that comes back before it hangs up.
std::string reply_to(const Server& server, const std::string& bytes) {
  const int connection = socket(AF_INET, SOCK_STREAM, 0);
  const sockaddr_in address{.sin_family = AF_INET,
                            .sin_port = htons(static_cast<std::uint16_t>(std::stoi(server.port))),
                            .sin_addr = {htonl(INADDR_LOOPBACK)}};
  EXPECT_EQ(connect(connection, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
  EXPECT_EQ(write(connection, bytes.data(), bytes.size()), std::ssize(bytes));
  std::string reply;
  std::array<char, 256> chunk{};
  for (ssize_t size = 0; (size = read(connection, chunk.data(), chunk.size())) > 0;) {
    reply.append(chunk.data(), size);
  }
  close(connection);
  return reply;
}

std::string failure_of(TempHome& home, const Arguments& arguments, int exit_code) {
  Process process(home, arguments);
  EXPECT_EQ(process.exit_code(), exit_code);
  return process.errors();
}

TEST(BadInput, AWrongVersionGetsBothVersionsNamed) {
  TempHome home;
  const Server server(home, {"--plain"});
  EXPECT_THAT(reply_to(server, "\x04\x12\x02\x08\x63"),
              HasSubstr("protocol version 99, and the server version 1. Update the server."));
}

TEST(BadInput, ABadFrameClosesThatOneConnectionWithOneLogLine) {
  TempHome home;
  const Server server(home, {"--plain"});
  TerminalClient player(home, {"play", server.address, "--plain", "--name", "Ada", "--world", "w",
                               "--role", "fighter"});
  ASSERT_TRUE(player.shows("T:1"));

  const std::map<std::string, std::string> causes{{"\xFF\xFF\x7F", "oversized frame"},
                                                  {"\x03\xFF\xFF\xFF", "garbled frame"},
                                                  {"\x05\x22\x03\x0A\x01\xFF", "garbled frame"}};
  for (const auto& [bytes, cause] : causes) {
    const std::size_t logged = server.errors().size();
    EXPECT_THAT(reply_to(server, bytes), HasSubstr(cause));
    EXPECT_THAT(server.errors().substr(logged),
                testing::MatchesRegex("[^\n]*" + cause + "[^\n]*\n"));
  }
  player.type(".");
  EXPECT_TRUE(player.shows("T:2"));
}

TEST(BadInput, ASilentConnectionIsClosed) {
  TempHome home;
  const Server server(home, {"--plain", "--config", home.file("waits.hello_seconds = 1")});
  EXPECT_EQ(reply_to(server, ""), "");
  EXPECT_TRUE(eventually([&] { return server.errors().find("silent") != std::string::npos; }));
}

TEST(BadInput, ATakenPortSaysWhatToDo) {
  TempHome home;
  const Server server(home);
  EXPECT_THAT(failure_of(home, {WARREN_SERVER, "serve", "--listen", server.address}, 1),
              AllOf(HasSubstr("already in use"), HasSubstr("--listen")));
}

TEST(BadInput, TwoSettingsThatAskForOnePortAreNamed) {
  TempHome home;
  const std::string port = free_port();
  const std::string address = "127.0.0.1:" + port;
  for (const std::string host : {"127.0.0.1:", "0.0.0.0:", "[::]:"}) {
    EXPECT_THAT(
        failure_of(home, {WARREN_SERVER, "serve", "--listen", address, "--http", host + port}, 1),
        HasSubstr("--listen and --http both ask for port " + port));
  }
}

TEST(BadInput, AnUnreachableServerSaysWhatToDo) {
  TempHome home;
  Server server(home);
  server.signal(SIGINT);
  ASSERT_EQ(server.exit_code(), 0);
  EXPECT_THAT(failure_of(home, {WARREN_CLIENT, "watch", server.address}, 1),
              AllOf(HasSubstr("cannot reach " + server.address), HasSubstr("warren-server serve")));
}

TEST(BadInput, PlainOnOneEndOnlyIsExplained) {
  TempHome home;
  const Server server(home);
  EXPECT_THAT(failure_of(home, {WARREN_CLIENT, "pipe", server.address, "--plain"}, 1),
              HasSubstr("runs without --plain"));
}

TEST(BadInput, AChangedCertificateIsRefusedUntilItIsTrusted) {
  TempHome home;
  std::optional<Server> server(home);
  const std::string port = server->port;
  const Arguments pipe{WARREN_CLIENT, "pipe", server->address};
  EXPECT_EQ(Process(home, pipe).exit_code(), 0);

  server.reset();
  server.emplace(home, Arguments{}, port);
  EXPECT_EQ(Process(home, pipe).exit_code(), 0) << "a restart keeps the certificate";

  server.reset();
  server.emplace(home, Arguments{"--data", home.path() / "other"}, port);
  EXPECT_THAT(failure_of(home, pipe, 1),
              AllOf(HasSubstr("has changed"), HasSubstr("warren trust " + server->address)));
  EXPECT_EQ(Process(home, {WARREN_CLIENT, "trust", server->address}).exit_code(), 0);
  EXPECT_EQ(Process(home, pipe).exit_code(), 0);
}

TEST(BadInput, AUsageMistakeExitsWith2) {
  TempHome home;
  EXPECT_THAT(failure_of(home, {WARREN_CLIENT, "play", "a:b"}, 2), HasSubstr("not an address"));
  EXPECT_THAT(failure_of(home, {WARREN_CLIENT, "dance"}, 2), HasSubstr("--help"));
  EXPECT_THAT(failure_of(home, {WARREN_SERVER, "scenario", home.path() / "none"}, 2),
              HasSubstr("cannot read"));
  EXPECT_THAT(failure_of(home, {WARREN_SERVER, "check-config", home.file("threads = 'two'")}, 2),
              HasSubstr(":1: threads must be"));
}

TEST(Programs, BothHaveHelpAndAVersion) {
  TempHome home;
  for (const char* program : {WARREN_CLIENT, WARREN_SERVER}) {
    for (const auto& [flag, text] :
         {std::pair{"--help", "[OPTIONS]"}, {"--version", WARREN_VERSION}}) {
      Process process(home, {program, flag});
      EXPECT_EQ(process.exit_code(), 0);
      EXPECT_THAT(process.out(), HasSubstr(text));
    }
  }
}

}  // namespace
}  // namespace warren
