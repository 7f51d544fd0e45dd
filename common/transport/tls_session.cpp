#include "transport/tls_session.hpp"

#include <array>

#include <openssl/err.h>
#include <openssl/ssl.h>

namespace warren::transport {
namespace {

[[noreturn]] void fail(const char* otherwise) { throw TlsError(take_tls_error(otherwise)); }

// SNI lets a proxy choose among the servers on one address. It may carry a host name, without a
// final dot, and never an IP address, for which client_tls() sets no host.
void send_server_name(SSL* connection) {
  const char* const host = X509_VERIFY_PARAM_get0_host(SSL_get0_param(connection), 0);
  if (host == nullptr) return;
  std::string name = host;
  if (name.ends_with('.')) name.pop_back();
  if (SSL_set_tlsext_host_name(connection, name.data()) != 1) fail("cannot set up TLS");
}

}  // namespace

// The BIO through which OpenSSL reads `incoming_` and writes `outgoing_`.
const BIO_METHOD* TlsSession::bio_method() {
  static const BIO_METHOD* const method = [] {
    BIO_METHOD* const made = BIO_meth_new(BIO_TYPE_SOURCE_SINK, "session");
    BIO_meth_set_read(made, [](BIO* bio, char* bytes, int capacity) {
      std::string_view& incoming = static_cast<TlsSession*>(BIO_get_data(bio))->incoming_;
      const std::size_t size = incoming.copy(bytes, capacity);
      incoming.remove_prefix(size);
      BIO_clear_retry_flags(bio);
      if (size == 0) BIO_set_retry_read(bio);
      return size == 0 ? -1 : static_cast<int>(size);
    });
    BIO_meth_set_write(made, [](BIO* bio, const char* bytes, int size) {
      static_cast<TlsSession*>(BIO_get_data(bio))->outgoing_.append(bytes, size);
      return size;
    });
    BIO_meth_set_ctrl(
        made, [](BIO*, int request, long, void*) { return request == BIO_CTRL_FLUSH ? 1L : 0L; });
    return made;
  }();
  return method;
}

TlsSession::TlsSession(const TlsContext& context, TlsRole role, std::string& outgoing)
    : outgoing_(outgoing), connection_(SSL_new(context.get()), SSL_free) {
  BIO* const bio = connection_ ? BIO_new(bio_method()) : nullptr;
  if (bio == nullptr) fail("cannot set up TLS");
  BIO_set_data(bio, this);
  BIO_set_init(bio, 1);
  SSL_set_bio(connection_.get(), bio, bio);
  SSL_set_mode(connection_.get(), SSL_MODE_RELEASE_BUFFERS);
  if (role == TlsRole::server) {
    SSL_set_accept_state(connection_.get());
  } else {
    send_server_name(connection_.get());
    expect_progress(SSL_connect(connection_.get()));
  }
}

bool TlsSession::has_input_ended() const {
  return (SSL_get_shutdown(connection_.get()) & SSL_RECEIVED_SHUTDOWN) != 0;
}

std::string TlsSession::decrypt(std::string_view incoming) {
  incoming_ = incoming;
  if (!is_established_) {
    expect_progress(SSL_do_handshake(connection_.get()));
    is_established_ = SSL_is_init_finished(connection_.get()) == 1;
  }
  std::string text;
  while (is_established_ && !incoming_.empty()) {
    std::array<char, SSL3_RT_MAX_PLAIN_LENGTH> record;
    const int size = SSL_read(connection_.get(), record.data(), record.size());
    // Return the text that was decrypted before a failure. The failure will recur on a later call.
    if (size <= 0 && !text.empty()) {
      ERR_clear_error();
      break;
    }
    expect_progress(size);
    if (size > 0) text.append(record.data(), size);
  }
  incoming_ = {};
  return text;
}

void TlsSession::encrypt(std::string_view text) {
  std::size_t written = 0;
  if (!is_established_ || SSL_write_ex(connection_.get(), text.data(), text.size(), &written) != 1)
    fail("TLS is not ready");
}

void TlsSession::expect_progress(int result) const {
  if (result <= 0 && SSL_get_error(connection_.get(), result) != SSL_ERROR_WANT_READ)
    fail("closed by the other end");
}

}  // namespace warren::transport
