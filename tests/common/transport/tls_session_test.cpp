// TLS with no socket.
#include "transport/tls_session.hpp"

#include <openssl/ssl.h>

#include "support/properties.hpp"
#include "support/temp_home.hpp"

namespace warren::transport {
namespace {

struct Conversation {
  // Carries bytes both ways, in pieces of this size, until neither end has more to send.
  void carry(std::size_t piece = SIZE_MAX) {
    while (!to_server.empty() || !to_client.empty()) {
      heard_by_server += server.decrypt(take(to_server, piece));
      heard_by_client += client.decrypt(take(to_client, piece));
    }
  }

  static std::string take(std::string& bytes, std::size_t most) {
    std::string front = bytes.substr(0, most);
    bytes.erase(0, most);
    return front;
  }

  TempHome home;
  TlsContext certificate = server_tls(home.path() / "server.pem");
  std::string to_server;
  std::string to_client;
  TlsSession server{certificate, TlsRole::server, to_client};
  TlsSession client{TlsContext(SSL_CTX_new(TLS_client_method()), SSL_CTX_free), TlsRole::client,
                    to_server};
  std::string heard_by_server;
  std::string heard_by_client;
};

RC_GTEST_PROP(TlsSessions, CarryTextWholeHoweverTheBytesAreCut, ()) {
  Conversation talk;
  talk.carry(any(1, 2'000));
  RC_ASSERT(talk.client.peer().fingerprint == fingerprint_of(talk.certificate));
  const std::string long_text(any(1, 40'000), 'x');
  talk.client.encrypt("a secret");
  talk.client.encrypt(", and more");
  talk.server.encrypt(long_text);
  RC_ASSERT(talk.to_server.find("secret") == std::string::npos);
  talk.carry(any(1, 20'000));
  RC_ASSERT(talk.heard_by_server == "a secret, and more");
  RC_ASSERT(talk.heard_by_client == long_text);
}

TEST(TlsSessions, SendNoTextBeforeTheHandshake) {
  Conversation talk;
  const std::string greeting = talk.to_server;
  EXPECT_THROW(talk.client.encrypt("a secret"), TlsError);
  EXPECT_EQ(talk.to_server, greeting);
}

TEST(TlsSessions, RefuseBytesThatAreNotTls) {
  EXPECT_THROW(static_cast<void>(Conversation().server.decrypt("GET / HTTP/1.1\r\n")), TlsError);
}

TEST(TlsSessions, GiveWhatCameBeforeAnAlteredRecordAndNothingAfter) {
  Conversation talk;
  talk.carry();
  talk.client.encrypt("first");
  talk.client.encrypt("second");
  talk.to_server.back() ^= 1;
  EXPECT_EQ(talk.server.decrypt(talk.to_server), "first");
  EXPECT_THROW(static_cast<void>(talk.server.decrypt("more")), TlsError);
}

}  // namespace
}  // namespace warren::transport
