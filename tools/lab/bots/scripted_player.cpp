#include "tools/lab/bots/scripted_player.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/unicode.hpp"

namespace nightshift::lab {
namespace {

using nlohmann::json;

// This also bounds how deeply a line can nest.
constexpr std::size_t max_line_bytes = 1024;
constexpr double largest_number = 1e9;

double number_in(const json& value, const std::string& key) {
  if (value.is_string()) throw BadInput(fmt::format("'{}' must be a number, with no quotes", key));
  if (!value.is_number() || std::abs(value.get<double>()) > largest_number) {
    throw BadInput(
        fmt::format("'{}' must be a number, of up to {:.0f} either way", key, largest_number));
  }
  return value.get<double>();
}

std::uint32_t tick_in(const json& value, const std::string& key) {
  const double tick = number_in(value, key);
  if (tick < 0 || tick != std::floor(tick))
    throw BadInput(fmt::format("'{}' must be a whole number, from 0", key));
  return static_cast<std::uint32_t>(tick);
}

void read_field(const std::string& key, const json& value, InputChange& change) {
  const std::array<std::pair<std::string_view, std::optional<float>*>, 4> numbers{
      {{"forward", &change.forward},
       {"strafe", &change.strafe},
       {"yaw", &change.yaw},
       {"pitch", &change.pitch}}};
  for (const auto& [name, field] : numbers) {
    if (key != name) continue;
    *field = static_cast<float>(number_in(value, key));
    return;
  }
  const std::array<std::pair<std::string_view, std::optional<bool>*>, 6> buttons{
      {{"light", &change.light},
       {"use", &change.use},
       {"shove", &change.shove},
       {"flash", &change.flash},
       {"throw_ball", &change.throw_ball},
       {"hold_breath", &change.hold_breath}}};
  for (const auto& [name, field] : buttons) {
    if (key != name) continue;
    if (!value.is_boolean()) {
      throw BadInput(fmt::format("'{}' must be true or false{}", key,
                                 value.is_string() ? ", with no quotes" : ""));
    }
    *field = value.get<bool>();
    return;
  }
  if (key == "tick") {
    change.tick = Ticks(tick_in(value, key));
  } else if (key == "shown") {
    change.shown = tick_in(value, key);
  } else if (key == "interact" || key == "option") {
    if (!value.is_string()) throw BadInput(fmt::format("'{}' must be text, in quotes", key));
    (key == "option" ? change.request.option : change.request.kind) = value.get<std::string>();
  } else {
    throw BadInput(
        unknown_word("key", key,
                     {"tick", "forward", "strafe", "yaw", "pitch", "light", "use", "shove", "flash",
                      "shown", "throw_ball", "hold_breath", "interact", "option"}));
  }
}

json parse_object(std::string_view line) {
  if (line.size() > max_line_bytes)
    throw BadInput(fmt::format("the limit for a line is {} bytes", max_line_bytes));
  if (!line.starts_with('{'))
    throw BadInput(R"(each line must be one JSON object, as in {"tick": 0})");
  try {
    return json::parse(line);
  } catch (const json::exception& error) {
    const auto* syntax = dynamic_cast<const json::parse_error*>(&error);
    if (syntax != nullptr && syntax->byte > line.size())
      throw BadInput("this is not JSON: the object must end on its own line, with no line break");
    const std::string_view rest = syntax != nullptr ? line.substr(syntax->byte - 1) : " ";
    if (static_cast<unsigned char>(rest[0]) > 0x7F)
      throw BadInput("this is not JSON: " + advice_on_character(first_character(rest)));
    // The library's message starts with its name for the error and a line number of 1. Both are
    // cut.
    const std::string_view message = error.what();
    const std::size_t column = message.find("column ");
    throw BadInput("this is not JSON: " +
                   plain_text(message.substr(column == std::string_view::npos ? 0 : column)));
  }
}

InputChange parse_line(std::string_view line) {
  const json object = parse_object(line);
  InputChange change;
  for (const auto& item : object.items()) read_field(item.key(), item.value(), change);
  if (!object.contains("tick")) throw BadInput("'tick' is missing");
  if (object.contains("option") && !object.contains("interact"))
    throw BadInput("'option' needs an 'interact' on the same line");
  return change;
}

}  // namespace

std::vector<InputChange> parse_inputs(const TextFile& file) {
  std::vector<InputChange> changes;
  std::string_view rest = file.text;
  for (std::size_t number = 1; !rest.empty(); ++number) {
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    rest.remove_prefix(line.size());
    rest.remove_prefix(rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest.size(), 1));
    const std::string_view object = trimmed(line);
    if (object.empty()) continue;
    try {
      const InputChange change = parse_line(object);
      if (!changes.empty() && change.tick < changes.back().tick) {
        throw BadInput(fmt::format("tick {} comes after tick {}; put the lines in order",
                                   change.tick.count(), changes.back().tick.count()));
      }
      changes.push_back(change);
    } catch (const BadInput& error) {
      throw BadInput(file.name, number, error.what());
    }
  }
  return changes;
}

Input ScriptedPlayer::play(const View& view, std::span<const Event> /*events*/) {
  if (!input_) input_ = {.yaw = find_entity(view, view.self->entity)->yaw};
  Input& input = *input_;
  for (; !changes_.empty() && changes_.front().tick <= view.tick; changes_ = changes_.subspan(1)) {
    const InputChange& change = changes_.front();
    input = {change.forward.value_or(input.forward),
             change.strafe.value_or(input.strafe),
             change.yaw.value_or(input.yaw),
             change.pitch.value_or(input.pitch),
             change.light.value_or(input.light),
             change.use.value_or(input.use),
             change.shove.value_or(input.shove),
             change.flash.value_or(input.flash),
             change.shown.value_or(input.shown),
             change.throw_ball.value_or(input.throw_ball),
             change.hold_breath.value_or(input.hold_breath)};
    if (!change.request.kind.empty()) requests_.push_back(change.request);
  }
  return input;
}

std::optional<Interaction> ScriptedPlayer::take_request() {
  if (requests_.empty()) return std::nullopt;
  Interaction request = std::move(requests_.front());
  requests_.pop_front();
  return request;
}

}  // namespace nightshift::lab
