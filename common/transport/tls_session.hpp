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
  // The session appends all bytes for the peer to `outgoing`. A client's first handshake message is
  // appended at once, and an alert is appended before any TlsError is thrown.
  TlsSession(const TlsContext& context, TlsRole role, std::string& outgoing);
  TlsSession(const TlsSession&) = delete;
  TlsSession& operator=(const TlsSession&) = delete;

  [[nodiscard]] bool is_established() const { return is_established_; }
  // True once the peer has said that it will send no more. decrypt() then throws.
  [[nodiscard]] bool has_input_ended() const;
  // Takes bytes from the peer, split anywhere, and returns the plain text of the records that they
  // complete.
  [[nodiscard]] std::string decrypt(std::string_view incoming);
  // encrypt() and peer() may be called only once the session is established.
  void encrypt(std::string_view text);
  [[nodiscard]] PeerCertificate peer() const { return peer_of(*connection_); }

 private:
  static const BIO_METHOD* bio_method();
  void expect_progress(int result) const;

  std::string_view incoming_;
  std::string& outgoing_;
  std::unique_ptr<SSL, void (*)(SSL*)> connection_;
  bool is_established_ = false;
};

}  // namespace warren::transport
