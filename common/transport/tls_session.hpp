// One end of a TLS connection, with no socket: bytes in, bytes out. It holds no buffer between
// records, where Asio's stream keeps four for each connection.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include <openssl/bio.h>

#include "transport/tls.hpp"

namespace warren::transport {

class TlsError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class TlsSession {
 public:
  // What is to go to the peer is added to `outgoing`: a client's greeting at once, and an alert
  // before any TlsError is thrown.
  TlsSession(const TlsContext& context, TlsRole side, std::string& outgoing);
  TlsSession(const TlsSession&) = delete;
  TlsSession& operator=(const TlsSession&) = delete;

  [[nodiscard]] bool is_established() const { return is_established_; }
  // Takes the peer's bytes, however they are cut, and gives the text of the records that they end.
  [[nodiscard]] std::string decrypt(std::string_view incoming);
  // These two are for once it is established.
  void encrypt(std::string_view text);
  [[nodiscard]] PeerCertificate peer() const { return peer_of(*connection_); }

 private:
  static const BIO_METHOD* transport();
  void expect_progress(int result) const;

  std::string_view incoming_;
  std::string& output_;
  std::unique_ptr<SSL, void (*)(SSL*)> connection_;
  bool is_established_ = false;
};

}  // namespace warren::transport
