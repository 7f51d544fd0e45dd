#include "store/postgres/postgres_database.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <sstream>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/overloaded.hpp"
#include "store/postgres/libpq.hpp"

namespace warren::store {
namespace {

// Without this pause, each of a thousand queued jobs would wait for its own connection attempt to
// time out.
constexpr std::chrono::milliseconds reconnect_interval{200};

// PostgreSQL's own numbers for its types.
constexpr Oid boolean = 16;
constexpr Oid bytea = 17;
constexpr Oid bigint = 20;
constexpr Oid integer = 23;
constexpr Oid text_type = 25;
constexpr int in_binary = 1;
constexpr std::string_view read_only_state = "25006";

std::string with_dollar_placeholders(std::string_view sql) {
  std::string text;
  int count = 0;
  for (std::size_t i = 0; i < sql.size(); ++i) {
    text += sql[i] == '?' ? '$' : sql[i];
    const bool is_numbered = i + 1 < sql.size() && std::isdigit(sql[i + 1]) != 0;
    if (sql[i] == '?' && !is_numbered) text += std::to_string(++count);
  }
  return text;
}

// Encodes a value in PostgreSQL's binary format. Text there cannot hold a NUL, so each is replaced.
// No stored text has one, but text in a client's request may.
std::string binary_form(const Database::Value& value) {
  return std::visit(Overloaded{
                        [](std::int64_t number) {
                          std::string bytes;
                          for (int shift = 56; shift >= 0; shift -= 8)
                            bytes += static_cast<char>(number >> shift);
                          return bytes;
                        },
                        [](std::string_view given) {
                          std::string text(given);
                          std::ranges::replace(text, '\0', '\1');
                          return text;
                        },
                        [](const Database::Blob& blob) { return std::string(blob.bytes); },
                    },
                    value);
}

std::int64_t number_in(std::string_view bytes) {
  std::uint64_t bits = !bytes.empty() && (bytes.front() & 0x80) != 0 ? UINT64_MAX : 0;
  for (const char byte : bytes) bits = bits << 8 | static_cast<unsigned char>(byte);
  return static_cast<std::int64_t>(bits);
}

Database::Row read_row(const PGresult* result) {
  Database::Row row(libpq().nfields(result));
  for (int column = 0; column < std::ssize(row); ++column) {
    const std::string_view bytes(libpq().getvalue(result, 0, column),
                                 libpq().getlength(result, 0, column));
    if (const Oid type = libpq().ftype(result, column);
        type == boolean || type == bigint || type == integer) {
      row[column].number = number_in(bytes);
    } else {
      row[column].bytes = bytes;
    }
  }
  return row;
}

// Checks the URL before libpq can leak its password in an error message. libpq quotes a URL that it
// cannot parse. It also quotes the host, port or database name, which receive part of the password
// if that has an unescaped @ or /. Such a part contains the @ that was meant to end the password. A
// leading @ in the host is allowed, since a socket's name may start with one.
bool is_well_formed(const std::string& url) {
  const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> parts(
      libpq().conninfo_parse(url.c_str(), nullptr), libpq().conninfo_free);
  for (const PQconninfoOption* part = parts.get(); part != nullptr && part->keyword != nullptr;
       ++part) {
    const std::string_view key = part->keyword;
    const std::string_view value = part->val == nullptr ? "" : part->val;
    if ((key == "host" || key == "port" || key == "dbname") &&
        value.find('@', key == "host" ? 1 : 0) != std::string_view::npos)
      return false;
  }
  return parts != nullptr;
}

std::string on_one_line(const char* message) {
  std::istringstream words(message);
  std::string line;
  for (std::string word; words >> word;) line += (line.empty() ? "" : " ") + word;
  return line;
}

}  // namespace

void PostgresDatabase::Deleter::operator()(pg_conn* connection) const {
  libpq().finish(connection);
}
void PostgresDatabase::Deleter::operator()(pg_result* result) const { libpq().clear(result); }

PostgresDatabase::PostgresDatabase(std::string url, std::chrono::milliseconds idle_timeout)
    : url_(std::move(url)), idle_timeout_(idle_timeout) {
  if (!is_well_formed(url_)) {
    throw DatabaseError(
        "its URL is not of the form postgresql://USER:PASSWORD@HOST:PORT/DATABASE, with any %, @ "
        "or / in the password written as %25, %40 or %2F");
  }
  connect();
}

// Parameters in the URL override the defaults listed before it. If the URL names several hosts,
// only the primary is accepted. A database host that vanishes is given up after about ten seconds,
// whether or not data is in flight.
void PostgresDatabase::connect() {
  std::vector<const char*> keys;
  std::vector<const char*> values;
  for (const auto& [key, value] : std::initializer_list<std::pair<const char*, const char*>>{
           {"application_name", "warren-server"},
           {"target_session_attrs", "read-write"},
           {"connect_timeout", "3"},
           {"tcp_user_timeout", "10000"},
           {"keepalives_idle", "4"},
           {"keepalives_interval", "2"},
           {"keepalives_count", "3"},
           {"dbname", url_.c_str()},
           {nullptr, nullptr}}) {
    keys.push_back(key);
    values.push_back(value);
  }
  statements_.clear();
  is_read_only_ = false;
  connection_.reset(libpq().connectdb_params(keys.data(), values.data(), 1));
  next_try_ = std::chrono::steady_clock::now() + reconnect_interval;
  expect(libpq().status(connection_.get()) == CONNECTION_OK);
  libpq().set_notice_processor(
      connection_.get(), [](void* /*data*/, const char* /*notice*/) {}, nullptr);
  PostgresDatabase::run_script(fmt::format(R"sql(
      SET client_encoding = 'UTF8'; SET search_path = warren; SET jit = off;
      SET default_transaction_isolation = 'read committed';
      SET idle_in_transaction_session_timeout = {})sql",
                                           idle_timeout_.count()));
}

// Reconnects if BEGIN fails, since the loss of an idle connection shows only when it is next used.
void PostgresDatabase::begin() {
  try {
    if (is_read_only_) throw DatabaseError("it has become read-only");
    run_script("BEGIN");
  } catch (const DatabaseError&) {
    if (std::chrono::steady_clock::now() < next_try_) throw;
    connect();
    run_script("BEGIN");
  }
}

// NOLINTNEXTLINE(bugprone-exception-escape): the constructor has loaded libpq.
void PostgresDatabase::roll_back() noexcept {
  libpq().clear(libpq().exec(connection_.get(), "ROLLBACK"));
}

// Rows come one at a time, so that a backup need not hold a table in memory.
std::int64_t PostgresDatabase::run(std::string_view sql, std::span<const Value> values,
                                   const RowCallback& on_row) {
  std::vector<std::string> forms(values.size());
  std::ranges::transform(values, forms.begin(), binary_form);
  std::vector<const char*> starts;
  std::vector<int> lengths;
  for (const std::string& form : forms) {
    starts.push_back(form.data());
    lengths.push_back(static_cast<int>(form.size()));
  }
  const std::vector formats(values.size(), in_binary);
  PGconn* const connection = connection_.get();
  expect(libpq().send_query_prepared(connection, prepared(sql, values).c_str(),
                                     static_cast<int>(values.size()), starts.data(), lengths.data(),
                                     formats.data(), in_binary) == 1);
  libpq().set_single_row_mode(connection);

  std::int64_t changed = 0;
  bool succeeded = true;
  while (const Result result{libpq().get_result(connection)}) {
    const ExecStatusType status = libpq().result_status(result.get());
    succeeded &= status != PGRES_FATAL_ERROR;
    const char* const state = libpq().result_error_field(result.get(), PG_DIAG_SQLSTATE);
    is_read_only_ |= state != nullptr && state == read_only_state;
    if (status == PGRES_SINGLE_TUPLE) on_row(read_row(result.get()));
    changed = parse_integer<std::int64_t>(libpq().cmd_tuples(result.get())).value_or(changed);
  }
  expect(succeeded);
  return changed;
}

void PostgresDatabase::run_script(const std::string& statements) {
  const Result result(libpq().exec(connection_.get(), statements.c_str()));
  expect(libpq().result_status(result.get()) != PGRES_FATAL_ERROR);
}

const std::string& PostgresDatabase::prepared(std::string_view sql, std::span<const Value> values) {
  if (const auto found = statements_.find(sql); found != statements_.end()) return found->second;
  std::vector<Oid> types(values.size());
  std::ranges::transform(values, types.begin(), [](const Value& value) {
    return std::array{bigint, text_type, bytea}.at(value.index());
  });
  const std::string name = std::to_string(statements_.size());
  const Result result(libpq().prepare(connection_.get(), name.c_str(),
                                      with_dollar_placeholders(sql).c_str(),
                                      static_cast<int>(types.size()), types.data()));
  expect(libpq().result_status(result.get()) == PGRES_COMMAND_OK);
  return statements_.emplace(sql, name).first->second;
}

void PostgresDatabase::expect(bool succeeded) const {
  if (!succeeded) throw DatabaseError(on_one_line(libpq().error_message(connection_.get())));
}

}  // namespace warren::store
