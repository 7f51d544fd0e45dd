#include "maintenance/backup_damage.hpp"

#include <functional>
#include <memory>

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include "recording/segments.hpp"
#include "save/journal.hpp"

namespace warren::maintenance {
namespace {

template <auto Free, class Object>
auto owned(Object* object) {
  return std::unique_ptr<Object, decltype(Free)>(object, Free);
}

// Checks that the private and public keys match each other and the certificate, and that a
// self-signed certificate's signature is valid.
bool is_intact_certificate(const std::string& pem) {
  const auto text = [&] {
    return owned<BIO_free>(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())));
  };
  const auto no_password = [](char*, int, int, void*) { return -1; };
  const auto key =
      owned<EVP_PKEY_free>(PEM_read_bio_PrivateKey(text().get(), nullptr, no_password, nullptr));
  const auto certificate =
      owned<X509_free>(PEM_read_bio_X509(text().get(), nullptr, no_password, nullptr));
  bool is_intact = key && certificate && X509_check_private_key(certificate.get(), key.get()) == 1;
  if (is_intact) {
    const auto check = owned<EVP_PKEY_CTX_free>(EVP_PKEY_CTX_new(key.get(), nullptr));
    const bool is_self_signed = X509_NAME_cmp(X509_get_subject_name(certificate.get()),
                                              X509_get_issuer_name(certificate.get())) == 0;
    is_intact = EVP_PKEY_pairwise_check(check.get()) == 1 &&
                (!is_self_signed || X509_verify(certificate.get(), key.get()) == 1);
  }
  ERR_clear_error();
  return is_intact;
}

bool is_intact_segment(const std::string& bytes) {
  try {
    v1::Segment segment;
    wire::decode_payload(bytes, segment);
    return !recording::decode_segment(segment).empty();
  } catch (const wire::WireError&) {
    return false;
  }
}

bool all_pass(store::Database& backup, std::string_view select,
              const std::function<bool(const std::string&)>& is_intact) {
  bool passes = true;
  backup.run(select, {},
             [&](const store::Database::Row& row) { passes = passes && is_intact(row[0].bytes); });
  return passes;
}

}  // namespace

std::optional<std::string> find_damage(store::Database& backup, const store::OpenedBackup& opened) {
  using Checksum = store::OpenedBackup::Checksum;
  if (opened.checksum == Checksum::right) return std::nullopt;
  const std::string& certificate = opened.metadata.certificate;
  if (!certificate.empty() && !is_intact_certificate(certificate))
    return "its certificate is corrupt";
  if (!all_pass(backup, "SELECT bytes FROM snapshots",
                [](const std::string& bytes) { return save::parse_checkpoint(bytes).has_value(); }))
    return "a snapshot is corrupt";
  if (!all_pass(backup, "SELECT bytes FROM journal UNION ALL SELECT bytes FROM leftovers",
                [](const std::string& bytes) { return save::parse_record(bytes).has_value(); }))
    return "a journal record is corrupt";
  if (!all_pass(backup, "SELECT bytes FROM segments", is_intact_segment))
    return "a recording is corrupt";
  if (opened.checksum == Checksum::wrong) return "its checksum is wrong";
  return std::nullopt;
}

}  // namespace warren::maintenance
