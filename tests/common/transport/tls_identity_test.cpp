// What a client learns of a server in the handshake, and what the server learns of the client.
#include "transport/tls_identity.hpp"

#include <gmock/gmock.h>
#include <openssl/ssl.h>

#include "transport/tls_session.hpp"

namespace warren::transport {
namespace {

TlsContext new_certificate() { return server_tls(make_key_and_certificate(), "a test"); }

// Returns a context that does not know the identity extension, like that of release 0.1.0.
TlsContext bare_context(TlsRole side) {
  return {SSL_CTX_new(side == TlsRole::server ? TLS_server_method() : TLS_client_method()),
          SSL_CTX_free};
}

TlsContext bare_server(const TlsContext& certificate) {
  TlsContext context = bare_context(TlsRole::server);
  SSL_CTX_use_certificate(context.get(), SSL_CTX_get0_certificate(certificate.get()));
  SSL_CTX_use_PrivateKey(context.get(), SSL_CTX_get0_privatekey(certificate.get()));
  return context;
}

PeerCertificate handshake(const TlsContext& server_context,
                          const TlsContext& client_context = client_tls("example.org")) {
  std::string to_server;
  std::string to_client;
  TlsSession server(server_context, TlsRole::server, to_client);
  TlsSession client(client_context, TlsRole::client, to_server);
  while (!to_server.empty()) {
    static_cast<void>(server.decrypt(std::exchange(to_server, {})));
    static_cast<void>(client.decrypt(std::exchange(to_client, {})));
  }
  return client.peer();
}

constexpr unsigned messages = SSL_EXT_CLIENT_HELLO | SSL_EXT_TLS1_3_ENCRYPTED_EXTENSIONS;

std::string proof_sent_by(const TlsContext& server) {
  std::string proof;
  const TlsContext client = bare_context(TlsRole::client);
  const auto keep = [](SSL*, unsigned, unsigned, const unsigned char* bytes, std::size_t size,
                       X509*, std::size_t, int*, void* kept) {
    static_cast<std::string*>(kept)->assign(bytes, bytes + size);
    return 1;
  };
  SSL_CTX_add_custom_ext(client.get(), identity_extension, messages, nullptr, nullptr, nullptr,
                         keep, &proof);
  handshake(server, client);
  return proof;
}

PeerCertificate handshake_with_proof(const TlsContext& certificate, std::string proof) {
  const TlsContext server = bare_server(certificate);
  const auto send = [](SSL*, unsigned, unsigned, const unsigned char** bytes, std::size_t* size,
                       X509*, std::size_t, int*, void* sent) {
    const std::string& text = *static_cast<std::string*>(sent);
    *bytes = reinterpret_cast<const unsigned char*>(text.data());
    *size = text.size();
    return 1;
  };
  SSL_CTX_add_custom_ext(server.get(), identity_extension, messages, send, nullptr, &proof, nullptr,
                         nullptr);
  return handshake(server);
}

std::string server_name_sent_for(const std::string& host) {
  std::string name;
  const TlsContext server = new_certificate();
  SSL_CTX_set_cert_cb(
      server.get(),
      [](SSL* connection, void* kept) {
        const char* const sent = SSL_get_servername(connection, TLSEXT_NAMETYPE_host_name);
        *static_cast<std::string*>(kept) = sent == nullptr ? "(none)" : sent;
        return 1;
      },
      &name);
  handshake(server, client_tls(host));
  return name;
}

class TlsIdentity : public testing::Test {
 protected:
  TlsIdentity() { set_identity(shown, identity); }

  TlsContext identity = new_certificate();
  TlsContext shown = new_certificate();
};

TEST_F(TlsIdentity, IsTheSameWhicheverCertificateIsShown) {
  EXPECT_EQ(handshake(identity).identity, fingerprint_of(identity));
  EXPECT_EQ(handshake(shown).identity, fingerprint_of(identity));
  EXPECT_EQ(handshake(shown).fingerprint, fingerprint_of(shown));
}

TEST_F(TlsIdentity, AnEndThatDoesNotKnowTheExtensionStillConnects) {
  EXPECT_EQ(handshake(shown, bare_context(TlsRole::client)).fingerprint, fingerprint_of(shown));
  const PeerCertificate old_server = handshake(bare_server(shown));
  EXPECT_EQ(old_server.fingerprint, fingerprint_of(shown));
  EXPECT_EQ(old_server.identity, "");
}

TEST_F(TlsIdentity, AProofIsWorthNothingOnAnotherConnection) {
  const std::string proof = proof_sent_by(shown);
  ASSERT_FALSE(proof.empty());
  const auto is_refused =
      testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("cannot prove"));
  EXPECT_THAT([&] { return handshake_with_proof(new_certificate(), proof); }, is_refused);
  EXPECT_THAT([&] { return handshake_with_proof(shown, proof); }, is_refused);
  EXPECT_THAT([&] { return handshake_with_proof(shown, "garbled"); }, is_refused);
}

TEST(ServerName, IsSentForAHostNameAndNotForAnIpAddress) {
  EXPECT_EQ(server_name_sent_for("games.example.org"), "games.example.org");
  EXPECT_EQ(server_name_sent_for("games.example.org."), "games.example.org");
  EXPECT_EQ(server_name_sent_for("192.0.2.1"), "(none)");
  EXPECT_EQ(server_name_sent_for("2001:db8::1"), "(none)");
}

}  // namespace
}  // namespace warren::transport
