// PostgreSQL's client library, which is loaded only when it is first used. It brings some twenty
// other libraries with it, which would cost every server on SQLite over 2 MB of memory.
#pragma once

#include <libpq-fe.h>

namespace warren::store {

class Libpq {
  // Both throw DatabaseError on failure.
  [[nodiscard]] static void* open_library();
  [[nodiscard]] void* find(const char* name) const;

  template <class Function>
  [[nodiscard]] Function* load(const char* name) const {
    return reinterpret_cast<Function*>(find(name));
  }

  void* library_ = open_library();

 public:
  decltype(PQclear)* clear = load<decltype(PQclear)>("PQclear");
  decltype(PQcmdTuples)* cmd_tuples = load<decltype(PQcmdTuples)>("PQcmdTuples");
  decltype(PQconnectdbParams)* connectdb_params =
      load<decltype(PQconnectdbParams)>("PQconnectdbParams");
  decltype(PQconninfoFree)* conninfo_free = load<decltype(PQconninfoFree)>("PQconninfoFree");
  decltype(PQconninfoParse)* conninfo_parse = load<decltype(PQconninfoParse)>("PQconninfoParse");
  decltype(PQerrorMessage)* error_message = load<decltype(PQerrorMessage)>("PQerrorMessage");
  decltype(PQexec)* exec = load<decltype(PQexec)>("PQexec");
  decltype(PQfinish)* finish = load<decltype(PQfinish)>("PQfinish");
  decltype(PQftype)* ftype = load<decltype(PQftype)>("PQftype");
  decltype(PQgetResult)* get_result = load<decltype(PQgetResult)>("PQgetResult");
  decltype(PQgetlength)* getlength = load<decltype(PQgetlength)>("PQgetlength");
  decltype(PQgetvalue)* getvalue = load<decltype(PQgetvalue)>("PQgetvalue");
  decltype(PQnfields)* nfields = load<decltype(PQnfields)>("PQnfields");
  decltype(PQprepare)* prepare = load<decltype(PQprepare)>("PQprepare");
  decltype(PQresultErrorField)* result_error_field =
      load<decltype(PQresultErrorField)>("PQresultErrorField");
  decltype(PQresultStatus)* result_status = load<decltype(PQresultStatus)>("PQresultStatus");
  decltype(PQsendQueryPrepared)* send_query_prepared =
      load<decltype(PQsendQueryPrepared)>("PQsendQueryPrepared");
  decltype(PQsetNoticeProcessor)* set_notice_processor =
      load<decltype(PQsetNoticeProcessor)>("PQsetNoticeProcessor");
  decltype(PQsetSingleRowMode)* set_single_row_mode =
      load<decltype(PQsetSingleRowMode)>("PQsetSingleRowMode");
  decltype(PQstatus)* status = load<decltype(PQstatus)>("PQstatus");
};

// Throws DatabaseError if the library cannot be loaded.
[[nodiscard]] const Libpq& libpq();

}  // namespace warren::store
