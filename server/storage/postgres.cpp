#include "storage/postgres.hpp"

#include <fmt/core.h>
#include <libpq-fe.h>

#include <algorithm>
#include <array>
#include <map>
#include <thread>
#include <utility>

#include "storage/postgres_text.hpp"
#include "support/crypto.hpp"

namespace tickhall::storage {
namespace {

using Answer = std::unique_ptr<PGresult, void (*)(PGresult*)>;
using Socket = std::unique_ptr<PGconn, void (*)(PGconn*)>;
/// The names of prepared statements, by their SQL.
using Statements = std::map<std::string, std::string, std::less<>>;

// From the catalogue pg_type, whose numbers are fixed.
constexpr Oid any_type = 0;
constexpr Oid bigint_type = 20;
constexpr Oid text_type = 25;
constexpr std::array<Oid, 4> number_types{bigint_type, 21, 23, 1700};

/// A server that froze or vanished must lose its locks well before its lease, and others wait a little longer than
/// that. Keepalives do not run while an answer is on its way, which is what the last setting is for.
/// The default cost of a page is that of a spinning disk, at which a few hundred rows are found by reading a whole
/// table.
constexpr const char* settings = R"(
  SET idle_in_transaction_session_timeout = '3s'; SET lock_timeout = '4s'; SET jit = off;
  SET random_page_cost = 1.1;
  SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 1; SET tcp_keepalives_count = 3;
  SET tcp_user_timeout = 5000)";

std::string first_line(std::string_view text) {
  text = text.substr(0, text.find('\n'));
  return std::string(text.substr(0, text.find_last_not_of(". ") + 1));
}

std::string without_quotations(std::string text) {
  const std::size_t first = text.find(" \"");
  if (first != std::string::npos) text.erase(first, text.rfind('"') + 1 - first);
  return text;
}

/// libpq quotes the parts of a URL, and in a mistyped one any part may be the password.
std::string why_not_connected(std::string_view text) {
  for (const std::string_view mark : {"FATAL:  ", " failed: "}) {
    if (const std::size_t at = text.find(mark); at != std::string_view::npos) {
      return without_quotations(first_line(text.substr(at + mark.size())));
    }
  }
  return text.find("host name") != std::string_view::npos ? "its host is not known" : "its URL is not well formed";
}

Socket connect(const std::string& url) {
  const std::size_t at = url.rfind('@');
  if (at != std::string::npos && url.find_first_of("@/", url.find("//") + 2) != at) {
    throw Failure("in its URL, write @ as %40 and / as %2F wherever they are part of a name or the password");
  }
  // The URL comes last, so that it can set these too.
  const std::array<const char*, 9> names{
      "connect_timeout",      "tcp_user_timeout",          "keepalives_idle", "keepalives_interval",
      "target_session_attrs", "fallback_application_name", "client_encoding", "dbname"};
  const std::array<const char*, 9> values{"2", "5000", "5", "1", "primary", "tickhall", "UTF8", url.c_str()};
  Socket socket(PQconnectdbParams(names.data(), values.data(), 1), PQfinish);
  if (PQstatus(socket.get()) != CONNECTION_OK) throw Failure(why_not_connected(PQerrorMessage(socket.get())));
  PQsetNoticeProcessor(socket.get(), [](void*, const char*) {}, nullptr);
  return socket;
}

Rows read_rows(const PGresult* answer) {
  const auto names = std::make_shared<std::vector<std::string>>();
  for (int column = 0; column < PQnfields(answer); ++column) names->emplace_back(PQfname(answer, column));
  Rows rows;
  for (int row = 0; row < PQntuples(answer); ++row) {
    std::vector<Row::Value> values;
    for (int column = 0; column < PQnfields(answer); ++column) {
      const char* text = PQgetvalue(answer, row, column);
      if (PQgetisnull(answer, row, column) != 0) {
        values.emplace_back(nullptr);
      } else if (std::ranges::count(number_types, PQftype(answer, column)) > 0) {
        values.emplace_back(std::int64_t{std::stoll(text)});
      } else {
        values.emplace_back(from_postgres_text(text));
      }
    }
    rows.emplace_back(names, std::move(values));
  }
  return rows;
}

Oid type_of(const Parameter& parameter) {
  if (std::holds_alternative<std::int64_t>(parameter)) return bigint_type;
  return std::holds_alternative<std::string_view>(parameter) ? text_type : any_type;
}

std::string text_of(const Parameter& parameter) {
  if (const auto* number = std::get_if<std::int64_t>(&parameter)) return std::to_string(*number);
  const auto* text = std::get_if<std::string_view>(&parameter);
  return text != nullptr ? to_postgres_text(*text) : "";
}

class PostgresConnection final : public Connection {
 public:
  explicit PostgresConnection(PostgresOptions options) : options_(std::move(options)) { reconnect(); }

  Rows run_with(std::string_view sql, std::span<const Parameter> parameters) override {
    if (sql.starts_with("BEGIN")) {
      begin(sql);
    } else if (sql == "COMMIT") {
      commit();
    } else if (sql == "ROLLBACK") {
      in_transaction_ = false;
      receive_answers();  // One that failed would make PostgreSQL skip what follows it.
      if (connected()) execute(sql);
    } else {
      require_connection();
      return execute(sql, parameters);
    }
    return {};
  }

  void send_with(std::string_view sql, std::span<const Parameter> parameters) override {
    require_connection();
    enqueue(sql, parameters);
    if (!in_transaction_) check_answers();
  }

  std::vector<Rows> run_for_each(std::string_view sql, std::size_t width, std::span<const Parameter> values) override {
    if (values.empty()) return {};
    require_connection();
    const std::size_t count = values.size() / width;
    for (std::size_t run = 0; run < count; ++run) enqueue(sql, values.subspan(run * width, width));
    const std::vector<Answer> answers = check_answers();
    std::vector<Rows> all;
    for (const Answer& answer : std::span(answers).last(count)) all.push_back(read_rows(answer.get()));
    return all;
  }

  void run_script(const std::string& sql) override {
    require_connection();
    check_answers();
    require_success(PQexec(socket_.get(), sql.c_str()));
  }

 private:
  [[nodiscard]] bool connected() const { return PQstatus(socket_.get()) == CONNECTION_OK; }

  void require_connection() {
    if (connected()) return;
    if (in_transaction_) throw Failure("the connection was lost");
    reconnect();
  }

  void reconnect() {
    preparing_.clear();
    statements_.clear();
    unanswered_ = 0;
    socket_ = connect(options_.url);
    try {
      require_success(PQexec(socket_.get(), settings));
      if (options_.on_connect) options_.on_connect(*this);
    } catch (...) {
      socket_.reset();
      throw;
    }
  }

  /// A connection that broke while it was idle shows that only now.
  void begin(std::string_view sql) {
    require_connection();
    // PostgreSQL would only warn, and then commit the two as one.
    if (unanswered_ > 0 || PQtransactionStatus(socket_.get()) != PQTRANS_IDLE) {
      throw Failure("an earlier transaction is still open");
    }
    try {
      execute(sql);
    } catch (const Failure&) {
      if (connected()) throw;
      reconnect();
      execute(sql);
    }
    in_transaction_ = true;
  }

  void commit() {
    if (options_.stop_asking != nullptr) {
      run(R"(INSERT INTO commits (writer, serial) VALUES ($1, $2)
             ON CONFLICT (writer) DO UPDATE SET serial = $2, written_at = now())",
          {writer_, ++serial_});
    }
    in_transaction_ = false;
    try {
      // Not by execute(), whose rows take memory: once it is committed, nothing may fail.
      enqueue("COMMIT", {});
      check_answers();
    } catch (const Failure&) {
      if (connected() || options_.stop_asking == nullptr || !was_committed()) throw;
    }
  }

  /// Writing the row waits for the transaction in question, if that is still under way.
  bool was_committed() {
    for (; !*options_.stop_asking; std::this_thread::sleep_for(std::chrono::milliseconds(250))) {
      try {
        return serial_ == integer(R"(INSERT INTO commits (writer, serial) VALUES ($1, 0)
                                     ON CONFLICT (writer) DO UPDATE SET written_at = now() RETURNING serial)",
                                  {writer_});
      } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): it is still away.
      }
    }
    return false;
  }

  Rows execute(std::string_view sql, std::span<const Parameter> parameters = {}) {
    enqueue(sql, parameters);
    return read_rows(check_answers().back().get());
  }

  /// libpq reads answers whenever it cannot write, so a pipeline of any length cannot block both ends.
  void enqueue(std::string_view sql, std::span<const Parameter> parameters) {
    const std::string& name = prepared(sql, parameters);
    std::vector<std::string> texts;
    std::vector<const char*> values;
    texts.reserve(parameters.size());
    for (const Parameter& parameter : parameters) {
      values.push_back(type_of(parameter) == any_type ? nullptr : texts.emplace_back(text_of(parameter)).c_str());
    }
    const auto count = static_cast<int>(values.size());
    if (PQenterPipelineMode(socket_.get()) == 0 ||
        PQsendQueryPrepared(socket_.get(), name.c_str(), count, values.data(), nullptr, nullptr, 0) == 0) {
      fail_to_send();
    }
    ++unanswered_;
  }

  [[noreturn]] void fail_to_send() {
    const std::string why = first_line(PQerrorMessage(socket_.get()));
    socket_.reset();
    throw Failure(why);
  }

  /// One for each preparation and statement of the pipeline, which this ends. It is null where the connection broke
  /// before it.
  std::vector<Answer> receive_answers() {
    std::vector<Answer> answers;
    answers.reserve(unanswered_);
    const std::size_t count = std::exchange(unanswered_, 0);
    if (count == 0) return answers;
    PGconn* socket = socket_.get();
    const bool synced = PQpipelineSync(socket) != 0;
    const auto next = [&] { return Answer(synced && connected() ? PQgetResult(socket) : nullptr, PQclear); };
    while (answers.size() < count) {
      answers.push_back(next());
      next();  // A null follows each.
    }
    if (PQresultStatus(next().get()) != PGRES_PIPELINE_SYNC || PQexitPipelineMode(socket) == 0) socket_.reset();
    // A preparation is skipped after any failure in its pipeline, so the next use must try again.
    for (const auto& [place, statement] : std::exchange(preparing_, {})) {
      if (PQresultStatus(answers[place].get()) != PGRES_COMMAND_OK) statements_.erase(statement);
    }
    return answers;
  }

  std::vector<Answer> check_answers() {
    std::vector<Answer> answers = receive_answers();
    for (const Answer& answer : answers) check(answer.get());
    return answers;
  }

  /// Preparing joins the pipeline, so a statement's first use takes no more round trips than its later ones.
  const std::string& prepared(std::string_view sql, std::span<const Parameter> parameters) {
    if (const auto found = statements_.find(sql); found != statements_.end()) return found->second;
    std::vector<Oid> types;
    std::ranges::transform(parameters, std::back_inserter(types), type_of);
    std::string name = fmt::format("s{}", ++names_given_);
    const std::string text(sql);
    const auto count = static_cast<int>(types.size());
    preparing_.reserve(preparing_.size() + 1);
    if (PQenterPipelineMode(socket_.get()) == 0 ||
        PQsendPrepare(socket_.get(), name.c_str(), text.c_str(), count, types.data()) == 0) {
      fail_to_send();
    }
    const std::size_t place = unanswered_++;
    const auto statement = statements_.emplace(text, std::move(name)).first;
    preparing_.emplace_back(place, statement);
    return statement->second;
  }

  /// Takes the result over.
  static void require_success(PGresult* result) { check(Answer(result, PQclear).get()); }

  static void check(const PGresult* result) {
    if (result == nullptr) throw Failure("the connection was lost");
    const ExecStatusType status = PQresultStatus(result);
    if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK) return;
    const char* state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
    if (state == nullptr) throw Failure(first_line(PQresultErrorMessage(result)));
    const std::string why = first_line(PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY));
    // Bad data, a broken constraint, and a value that is too large.
    const std::string_view kind(state, 2);
    if (kind == "22" || kind == "23" || kind == "54") throw Violation(why);
    throw Failure(why);
  }

  PostgresOptions options_;
  Socket socket_{nullptr, PQfinish};
  Statements statements_;
  /// Those whose preparation is not answered yet, each with its place in the pipeline.
  std::vector<std::pair<std::size_t, Statements::iterator>> preparing_;
  /// A statement can be prepared and then not kept, for want of memory, and its name is taken all the same.
  std::size_t names_given_ = 0;
  bool in_transaction_ = false;
  std::size_t unanswered_ = 0;
  std::string writer_ = random_id();
  std::int64_t serial_ = 0;
};

}  // namespace

std::unique_ptr<Connection> open_postgres(PostgresOptions options) {
  return std::make_unique<PostgresConnection>(std::move(options));
}

}  // namespace tickhall::storage
