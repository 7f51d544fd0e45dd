// Helpers for the files that call OpenSSL directly.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include <openssl/types.h>

namespace warren::transport::openssl {

template <class Object, void (*release)(Object*)>
struct Releaser {
  void operator()(Object* object) const { release(object); }
};
template <class Object, void (*release)(Object*)>
using Owned = std::unique_ptr<Object, Releaser<Object, release>>;

// Throws "cannot TASK", with OpenSSL's reason, unless the call succeeded.
void expect(bool succeeded, std::string_view task);

// The SHA-256 of the certificate's public key, in hexadecimal.
[[nodiscard]] std::string key_fingerprint(const X509* certificate);

}  // namespace warren::transport::openssl
