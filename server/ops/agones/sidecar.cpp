#include "server/ops/agones/sidecar.hpp"

#include <fmt/core.h>
#include <httplib.h>

#include <charconv>
#include <nlohmann/json.hpp>

namespace nightshift::ops::agones {
namespace {

using nlohmann::json;

constexpr std::chrono::seconds patience{1};
constexpr const char* json_type = "application/json";
constexpr const char* counter_name = "sessions";
constexpr const char* counter_path = "/v1beta1/counters/sessions";

const std::string& body_of(const httplib::Result& result, std::string_view path) {
  if (!result)
    throw SidecarError(fmt::format("{}: no answer ({})", path, httplib::to_string(result.error())));
  if (result->status != 200)
    throw SidecarError(fmt::format("{}: status {}: {:.200}", path, result->status, result->body));
  return result->body;
}

json object_in(const httplib::Result& result, std::string_view path) {
  json object = json::parse(body_of(result, path), nullptr, false);
  if (!object.is_object()) throw SidecarError(fmt::format("{}: not a JSON object", path));
  return object;
}

std::string text_at(const json& object, const char* pointer) {
  const json::json_pointer place(pointer);
  return object.contains(place) && object[place].is_string() ? object[place].get<std::string>()
                                                             : "";
}

// Protobuf's JSON writes a 64-bit number as a string, and may leave out a zero.
std::int64_t number_at(const json& object, const char* key) {
  const auto found = object.find(key);
  if (found == object.end()) return 0;
  const std::string text = found->is_string() ? found->get<std::string>() : found->dump();
  std::int64_t number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc() || stop != end || number < 0)
    throw SidecarError(fmt::format("{}: '{:.40}' is no {}", counter_path, text, key));
  return number;
}

}  // namespace

struct Sidecar::Http : httplib::Client {
  using Client::Client;
};

Sidecar::Sidecar(std::uint16_t port) : http_(std::make_unique<Http>("127.0.0.1", port)) {
  http_->set_connection_timeout(patience);
  http_->set_read_timeout(patience);
  http_->set_write_timeout(patience);
}

Sidecar::~Sidecar() = default;

void Sidecar::post(const std::string& path) { body_of(http_->Post(path, "{}", json_type), path); }

GameServer Sidecar::game_server() {
  const json found = object_in(http_->Get("/gameserver"), "/gameserver");
  return {.state = text_at(found, "/status/state"),
          .last_allocated = text_at(found, "/object_meta/annotations/agones.dev~1last-allocated"),
          .has_counter = found.contains(json::json_pointer("/status/counters") / counter_name)};
}

Counter Sidecar::counter() {
  const json found = object_in(http_->Get(counter_path), counter_path);
  return {number_at(found, "count"), number_at(found, "capacity")};
}

void Sidecar::add_to_counter(std::int64_t difference) {
  const std::string change = fmt::format(R"({{"countDiff": "{}"}})", difference);
  body_of(http_->Patch(counter_path, change, json_type), counter_path);
}

}  // namespace nightshift::ops::agones
