#include "tools/lab/spectate/web/web_server.hpp"

#include <fmt/core.h>
#include <httplib.h>

#include <charconv>
#include <future>

#include "shared/process/interruption.hpp"
#include "shared/process/local_peer.hpp"
#include "shared/text/bad_input.hpp"
#include "tools/lab/spectate/web/answers.hpp"
#include "tools/lab/spectate/web/page_files.hpp"

namespace nightshift::lab::spectate {
namespace {

using httplib::Request;
using httplib::Response;

constexpr const char* loopback = "127.0.0.1";
constexpr std::chrono::milliseconds update_gap{10};
constexpr std::size_t threads = 24;  // each serves one connection, and a browser opens six

void refuse(Response& response, int status, const std::string& sentence) {
  response.status = status;
  response.set_content(sentence + "\n", "text/plain; charset=utf-8");
}

// Any site that the user has open can send requests here, even under the site's host name if that
// resolves to loopback (DNS rebinding). The port is not compared, because a tunnel may change it.
bool is_own(const Request& request) {
  static const std::regex own_host(R"((127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?)");
  const std::string host = request.get_header_value("Host");
  if (!std::regex_match(host, own_host)) return false;
  if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host)
    return false;
  const std::string site = request.get_header_value("Sec-Fetch-Site");
  return request.path == "/" || site.empty() || site == "same-origin" || site == "none";
}

void guard(httplib::Server& server) {
  server.set_default_headers({
      {"Content-Security-Policy",
       "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
       "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
       "require-trusted-types-for 'script'"},
      {"Cross-Origin-Resource-Policy", "same-origin"},
      {"X-Content-Type-Options", "nosniff"},
      {"Cache-Control", "no-store"},
  });
  server.set_pre_routing_handler([](const Request& request, Response& response) {
    if (!is_own(request)) {
      refuse(response, 403, "This is served only to its own page, at 127.0.0.1 or localhost.");
    } else if (!process::is_own_account(
                   {request.remote_addr, static_cast<std::uint16_t>(request.remote_port)},
                   {request.local_addr, static_cast<std::uint16_t>(request.local_port)})) {
      refuse(response, 403, "This is served only to the account that started it.");
    } else if (request.method != "GET" && request.method != "HEAD") {
      refuse(response, 405, "There is nothing to change here.");
    } else {
      return httplib::Server::HandlerResponse::Unhandled;
    }
    return httplib::Server::HandlerResponse::Handled;
  });
}

void serve_file(const Request& request, Response& response) {
  static const std::map<std::string, std::string> types{{"css", "text/css"},
                                                        {"html", "text/html"},
                                                        {"js", "text/javascript"},
                                                        {"svg", "image/svg+xml"}};
  const std::string name = request.path == "/" ? "index.html" : request.path.substr(1);
  try {
    response.set_content(std::string(page_file(name)),
                         types.at(name.substr(name.rfind('.') + 1)) + "; charset=utf-8");
  } catch (const std::out_of_range&) {
    refuse(response, 404, "There is no such page.");
  }
}

std::optional<std::uint32_t> number_in(const Request& request, const std::string& name) {
  if (!request.has_param(name)) return std::nullopt;
  const std::string text = request.get_param_value(name);
  std::uint32_t number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc() || stop != end) throw BadInput(name + " takes a whole number");
  return number;
}

void route(httplib::Server& server, Answers& answers, std::mutex& turn) {
  using Answer = std::function<std::optional<std::string>(const Request&)>;
  const auto add = [&](const char* path, Answer answer) {
    server.Get(path,
               [&turn, answer = std::move(answer)](const Request& request, Response& response) {
                 try {
                   const std::scoped_lock lock(turn);
                   // With no charset in the content type, httplib would compress with Brotli, which
                   // takes longer than building the answer.
                   if (const auto json = answer(request))
                     return response.set_content(*json, "application/json; charset=utf-8");
                   refuse(response, 404, "That game is no longer kept.");
                 } catch (const BadInput& error) {
                   refuse(response, 400, error.what());
                 }
               });
  };
  const auto game = [](const Request& request) { return number_in(request, "game").value_or(0); };
  add("/lobby", [&](const Request&) { return answers.lobby(); });
  add("/level", [&, game](const Request& request) { return answers.level(game(request)); });
  add("/history", [&, game](const Request& request) { return answers.history(game(request)); });
  add("/frame", [&](const Request& request) {
    const std::optional<std::uint32_t> tick = number_in(request, "tick");
    return answers.frame(request.get_param_value("session"), number_in(request, "game"),
                         tick ? std::optional(Ticks(*tick)) : std::nullopt,
                         number_in(request, "floor"));
  });
  server.Get(R"(/[a-z.]{0,32})", serve_file);
}

int bind_loopback(httplib::Server& server, std::uint16_t port) {
  // By default httplib would share a port that another program has taken.
  server.set_socket_options([](int socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  int bound = port;
  if (port == 0) bound = server.bind_to_any_port(loopback);
  if (port == 0 ? bound > 0 : server.bind_to_port(loopback, port)) return bound;
  throw std::runtime_error(
      fmt::format("cannot listen on {}:{}: {}", loopback, port, std::strerror(errno)));
}

// Runs a server on threads of its own.
class Listening {
 public:
  explicit Listening(httplib::Server& server)
      : server_(server),
        done_(std::async(std::launch::async, [&server] { server.listen_after_bind(); })) {}
  Listening(const Listening&) = delete;
  Listening& operator=(const Listening&) = delete;

  // stop() does nothing to a server that has yet to start.
  ~Listening() {
    while (!server_.is_running() && goes_on()) continue;
    server_.stop();
  }

  // Waits a moment, and returns whether the server is still running.
  bool goes_on() const { return done_.wait_for(update_gap) == std::future_status::timeout; }

 private:
  httplib::Server& server_;
  std::future<void> done_;
};

}  // namespace

void watch_on_web(Source& source, const Opening& opening, std::uint16_t port) {
  process::catch_interruptions();
  Answers answers(source, opening);
  std::mutex turn;

  httplib::Server server;
  server.new_task_queue = [] { return new httplib::ThreadPool(threads); };
  server.set_tcp_nodelay(true);
  server.set_keep_alive_max_count(100);
  // Stopping waits for every connection, so none may idle for long.
  server.set_keep_alive_timeout(1);
  server.set_read_timeout(1);
  guard(server);
  route(server, answers, turn);

  fmt::print("watching on http://{}:{}/\n", loopback, bind_loopback(server, port));
  std::fflush(stdout);
  const Listening listening(server);
  while (!process::was_interrupted()) {
    if (!listening.goes_on()) throw std::runtime_error("the page can no longer be served");
    const std::scoped_lock lock(turn);
    answers.update();
  }
}

}  // namespace nightshift::lab::spectate
