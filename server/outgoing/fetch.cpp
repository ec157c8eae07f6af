#include "outgoing/fetch.hpp"

#include <curl/curl.h>

#include <cstdlib>
#include <memory>
#include <new>

#include "support/text.hpp"

namespace tickhall::outgoing {
namespace {

constexpr long patience_ms = 8000;
constexpr std::size_t most_answer_bytes = std::size_t{1024} * 1024;

/// No exception may pass through libcurl. Taking fewer bytes than were given ends the transfer.
std::size_t take_body(char* bytes, std::size_t /*one*/, std::size_t count, std::string* body) {
  if (body->size() + count > most_answer_bytes) return 0;
  try {
    body->append(bytes, count);
    return count;
  } catch (const std::bad_alloc&) {
    return 0;
  }
}

int ask_whether_to_stop(const std::function<bool()>* stopping, curl_off_t /*unused*/, curl_off_t /*unused*/,
                        curl_off_t /*unused*/, curl_off_t /*unused*/) {
  return (*stopping)() ? 1 : 0;
}

using HeaderList = std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)>;

HeaderList list_of(const std::vector<std::string>& headers) {
  HeaderList list(nullptr, curl_slist_free_all);
  for (const std::string& header : headers) {
    curl_slist* first = curl_slist_append(list.get(), header.c_str());
    if (first == nullptr) throw std::bad_alloc();
    if (!list) list.reset(first);
  }
  return list;
}

void check(CURLcode code) {
  if (code == CURLE_WRITE_ERROR) throw NoAnswer("The answer is too large");
  if (code != CURLE_OK) throw NoAnswer(curl_easy_strerror(code));
}

/// It must come before any other call of libcurl.
void start_curl() {
  static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
  check(started);
}

template <typename Value>
void set(CURL* curl, CURLoption option, Value value) {
  check(curl_easy_setopt(curl, option, value));  // NOLINT(*-vararg): libcurl has no other way.
}

}  // namespace

Answer fetch(const Call& call, const std::function<bool()>& stopping) {
  start_curl();
  const HeaderList headers = list_of(call.headers);
  Answer answer;
  const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle(curl_easy_init(), curl_easy_cleanup);
  CURL* curl = handle.get();
  set(curl, CURLOPT_URL, call.url.c_str());
  set(curl, CURLOPT_PROTOCOLS_STR, "http,https");
  // The usual way to name a private authority, which libcurl leaves to its caller.
  const char* authorities = std::getenv("SSL_CERT_FILE");  // NOLINT(concurrency-mt-unsafe): nothing sets a variable.
  if (authorities != nullptr && *authorities != '\0') set(curl, CURLOPT_CAINFO, authorities);
  set(curl, CURLOPT_USERAGENT, "Tickhall");  // A header of the call takes its place.
  set(curl, CURLOPT_HTTPHEADER, headers.get());
  if (call.body) set(curl, CURLOPT_POSTFIELDS, call.body->c_str());
  set(curl, CURLOPT_TIMEOUT_MS, patience_ms);
  set(curl, CURLOPT_NOSIGNAL, 1L);    // libcurl then leaves SIGPIPE to the server, which ignores it.
  set(curl, CURLOPT_QUICK_EXIT, 1L);  // Otherwise a timeout still waits for a slow lookup of the name.
  set(curl, CURLOPT_WRITEFUNCTION, take_body);
  set(curl, CURLOPT_WRITEDATA, &answer.body);
  set(curl, CURLOPT_NOPROGRESS, 0L);
  set(curl, CURLOPT_XFERINFOFUNCTION, ask_whether_to_stop);
  set(curl, CURLOPT_XFERINFODATA, &stopping);
  check(curl_easy_perform(curl));

  check(curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &answer.status));  // NOLINT(*-vararg)
  curl_header* header = nullptr;
  while ((header = curl_easy_nextheader(curl, CURLH_HEADER, -1, header)) != nullptr) {
    answer.headers[ascii_lower(header->name)] = header->value;
  }
  return answer;
}

std::string percent_encoded(std::string_view text) {
  if (text.empty()) return "";  // libcurl takes a length of 0 for one that it must find out.
  start_curl();
  const std::unique_ptr<char, decltype(&curl_free)> encoded(
      curl_easy_escape(nullptr, text.data(), static_cast<int>(text.size())), curl_free);
  if (!encoded) throw std::bad_alloc();
  return encoded.get();
}

}  // namespace tickhall::outgoing
